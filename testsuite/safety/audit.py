"""Build one program with stock GCC and with the plugin, and find the promises
of docs/safety.md that the second build breaks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from testsuite.bench import tools
from testsuite.bench.corpus.program import section_bytes, source_function
from testsuite.bench.firmware.workshop import FirmwareWorkshop
from testsuite.campaigns.tally import FAILED, PASSED, STOCK_FAILS, Outcome
from testsuite.safety import listing

# As in input.h.
INPUTS = ["ordinary", "different", "silent", "loud", "extreme"]
MAX_STACK_GROWTH = 64
# The files that are also compiled under max-growth take these in turn.
MAX_GROWTH = [0, 100, 600]
FILES_FOR_EACH_LIMIT = 3
RUN_SECONDS = 120


@dataclass
class Run:
    checksums: list[str]
    # By function, a hash of the branches and addresses of each symbol.
    traces: dict[str, tuple[str, ...]]


def verdict(promise: str, breach: object, where: str) -> Outcome:
    if breach:
        return Outcome(FAILED, [], f"{where}: {promise}: {breach}")
    return Outcome(PASSED, [promise])


class Audit(FirmwareWorkshop):
    """Its builds are named stock and plugin."""

    def assemble(self, build: str, source: Path,
                 *extra: str) -> tuple[dict[str, listing.Function], int]:
        """The functions in a file, and the bytes of its object."""
        *command, obj = self.compile_command(build, source, *listing.FLAGS,
                                             *extra)
        assembly = Path(str(obj)).with_suffix(".s")
        tools.run([*command, assembly], cwd=self.program.root)
        tools.run([*self.builds["stock"].compiler, "-c", assembly, "-o", obj])
        return listing.read(assembly), section_bytes(
            [assembly.with_suffix(".o")], self.core.tool("size"))

    def check_growth(self, source: Path, limit: int) -> Outcome:
        # No limit keeps loopcost from mending that pass's overflows.
        flag = "-fno-tree-scev-cprop"
        option = f"-fplugin-arg-loopcost-max-growth={limit}"
        growth = (self.assemble("plugin", source, flag, option)[1]
                  - self.assemble("stock", source, flag)[1])
        return verdict("max-growth", growth > limit
                       and f"{growth} bytes, over {limit}", str(source))

    def check_file(self, number: int, source: Path) -> Iterator[Outcome]:
        turn, rest = divmod(number, FILES_FOR_EACH_LIMIT)
        if not rest:
            yield self.check_growth(source, MAX_GROWTH[turn % len(MAX_GROWTH)])
        stock = self.assemble("stock", source)[0]
        for name, ours in self.assemble("plugin", source)[0].items():
            self.functions.add(name)
            before, where = stock[name], f"{source}, {name}"
            growth = ours.frame - before.frame
            yield verdict("no new call", ours.callees - before.callees, where)
            yield verdict("frame", growth > MAX_STACK_GROWTH
                          and f"{growth} more bytes", where)
            if before.timing_nests:
                lost = before.timing_nests - ours.timing_nests
                yield verdict("timing loop", lost and
                              f"{[*lost]} became {[*ours.timing_nests]}",
                              where)

    def symbols(self, *files: Path) -> list[tuple[str, str]]:
        """The addresses and names of functions, the lowest first."""
        return re.findall(r"^(\w+) [tTW] (\S+)$", tools.run(
            [self.core.tool("nm"), "-n", *files]).stdout, re.M)

    def trace(self, build: str, tracer: Path) -> Run | None:
        """None if the program fails."""
        folder = self.work / build
        objects = self.link(build, *self.link_flags)
        own = {name for _, name
               in self.symbols(self.work / "driver.o", *objects)}
        symbols = self.symbols(folder / "program")
        (folder / "starts.txt").write_text("".join(
            f"{start} {name not in own:d}\n"
            for start, name in dict(symbols).items()))
        done = tools.attempt(
            self.core.target.launch(folder / "program", "-plugin", tracer),
            RUN_SECONDS, cwd=folder)
        if done.returncode:
            return None
        hashes = dict(zip(dict(symbols),
                          (folder / "traces.txt").read_text().split()))
        traces: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for start, symbol in symbols:
            if hashes[start] != "0":
                traces[source_function(symbol)] += (hashes[start],)
        # Semihosting writes to standard error, beside QEMU's own warnings.
        return Run(re.findall(r"^(?:\d+ )?[0-9a-f]{16}$",
                              done.stdout + done.stderr, re.M), traces)

    def check_runs(self, tracer: Path) -> Iterator[Outcome]:
        runs = []
        for kind in INPUTS:
            self.compile_driver(f"-DINPUT={kind}")
            stock, where = self.trace("stock", tracer), f"{kind} input"
            if not stock:
                yield Outcome(STOCK_FAILS, [], where)
            elif not (ours := self.trace("plugin", tracer)):
                yield verdict("result", "the program failed", where)
            else:
                runs.append((stock.traces, ours.traces))
                yield verdict(f"result on {kind} input", not ours.checksums
                              or {*ours.checksums} ^ {*stock.checksums}, where)
        for name in sorted(self.functions) if len(runs) > 1 else []:
            before, after = ({run[side][name] for run in runs}
                             for side in (0, 1))
            if len(before) == 1 and before != {()}:
                yield verdict("same trace", len(after) > 1
                              and "it depends on the data", name)

    def check(self, first_file: int, tracer: Path) -> list[Outcome]:
        self.functions: set[str] = set()
        self.prepare()
        return [*(outcome for number, source
                  in enumerate(self.objects, first_file)
                  for outcome in self.check_file(number, source)),
                *self.check_runs(tracer)]
