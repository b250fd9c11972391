"""Build one program as firmware in several ways, and measure each."""

from collections import Counter
from pathlib import Path

from testsuite.bench.corpus.measure import HERE as CORPUS
from testsuite.bench.corpus.program import (Build, Program, Result, Workshop,
                                            section_bytes)
from testsuite.bench.firmware import symbols
from testsuite.bench.firmware.cores import RUNTIME, Core
from testsuite.bench.firmware.execution import execute
from testsuite.bench.firmware.programs import Kernel
from testsuite.bench.tools import RUNTIME as START_UP
from testsuite.bench.tools import digest, run


class FirmwareWorkshop(Workshop):
    def __init__(self, core: Core, program: Program, builds: dict[str, Build],
                 work: Path) -> None:
        super().__init__(program, builds, work)
        self.core, self.linker = core, core.target.gcc
        self.driver_compiler = [*core.gcc, "-O2", "-DDRIVER",
                                f"-I{CORPUS}/drivers"]
        self.link_flags = ["-O2", *core.target.flags, "-nostartfiles",
                           "-Wl,--gc-sections,-z,noexecstack",
                           *core.target.link]

    def cache_entry(self, name: str) -> Path:
        """A stored result also depends on the models and the runtime."""
        entry = super().cache_entry(name)
        inputs = [*RUNTIME.parent.glob("*.py"), *RUNTIME.iterdir(),
                  START_UP / "semihosting.h", self.program.driver]
        return entry.with_name(digest(
            entry.name, *(path.read_bytes() for path in sorted(inputs))))

    def sizes(self, objects: list[Path]) -> tuple[Counter[str], Counter[str]]:
        """The bytes of each function, and the number of its symbols."""
        sizes: Counter[str] = Counter()
        copies: Counter[str] = Counter()
        for obj in objects:
            listing = run([self.core.tool("objdump"), "-tr", "--special-syms",
                           obj]).stdout
            for symbol, size in symbols.symbol_bytes(listing).items():
                sizes[symbols.function_key(symbol, obj.stem)] += size
                copies[symbols.function_key(symbol, obj.stem)] += 1
        return sizes, copies

    def examine(self, name: str, compile_seconds: float) -> Result:
        folder = self.work / name
        objects = self.link(name, *self.link_flags, "-Xlinker",
                            f"-Map={folder}/program.map")
        checksum, code, profile = execute(self.core, folder / "program")
        origins = symbols.objects_by_address(
            (folder / "program.map").read_text())
        sizes, copies = self.sizes(objects)
        cycles: Counter[str] = Counter()
        calls, lines, function = {}, [], ""
        for at, instruction in code.instructions.items():
            if at in code.symbols:
                function = code.symbols[at]
                if origins.get(at) in objects:
                    function = symbols.function_key(function, origins[at].stem)
                # A report does not tell which clone a decision was made in.
                if copies[function] == 1:
                    calls[function] = profile.runs[at]
            if profile.runs[at]:
                cycles[function] += profile.cycles[at]
                lines.append(f"{function} {profile.runs[at]:>9} {at:x}  "
                             f"{instruction.name} {instruction.operands}\n")
        (folder / "program.lst").write_text("".join(lines))
        # A kernel is so short that its driver's checksum would swamp it.
        if isinstance(self.program, Kernel):
            cycles = Counter({function: spent for function, spent
                              in cycles.items() if function in sizes})
        metrics = {"cycles": cycles.total(),
                   "bytes": section_bytes(objects, self.core.tool("size")),
                   "compile": compile_seconds}
        return Result(checksum, metrics, dict(cycles), dict(sizes), calls)
