"""GCC's torture tests: no failure that stock GCC does not have."""

import re
import tempfile
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

from testsuite.bench import tools
from testsuite.campaigns import gcc_suite, journal, toolchain
from testsuite.campaigns.journal import Journal
from testsuite.campaigns.tally import (FAILED, PASSED, STOCK_FAILS, UNCHANGED,
                                       Outcome, Tally)
from testsuite.campaigns.toolchain import Fault, Toolchain, made

SUITES = {"execute": ["gcc.c-torture/execute/*.c",
                      "gcc.c-torture/execute/ieee/*.c",
                      "gcc.c-torture/execute/builtins/*.c"],
          "dg-torture": ["gcc.dg/torture/**/*.c", "c-c++-common/torture/*.c"],
          "vect": ["gcc.dg/vect/*.c"]}
NO_NEON = Path(__file__).resolve().with_name("no-neon.h")
# As in GCC's harness: these tests define memset and the like themselves.
BUILTINS_FLAGS = ["-fno-tree-loop-distribute-patterns", "-fno-tree-dse",
                  "-fno-tracer", "-fno-ipa-ra", "-fno-inline-functions"]
MODES: dict[str, list[str]] = {"default": [], "stress": ["stress"]}


@dataclass
class Test:
    chain: Toolchain
    source: Path
    level: str
    mode: str

    def flags(self) -> list[str]:
        flags = [self.level, "-fchecking=2",
                 *gcc_suite.options(self.source, self.chain.name)]
        if self.source.parent.name == "builtins":
            flags += BUILTINS_FLAGS
        if self.source.parent.name == "vect":
            flags += ["-include", str(NO_NEON)]
        return flags

    def companions(self) -> list[Path]:
        folder = self.source.parent
        if folder.name == "builtins":
            return [folder / f"{self.source.stem}-lib.c",
                    folder / "lib/main.c"]
        return [folder / name for name in gcc_suite.directive(
            self.source, "additional-sources", self.chain.name)]

    def is_to_run(self) -> bool:
        text = self.source.read_text(errors="replace")
        if self.source.parent.name == "vect":
            return bool(re.search(r"check_vect *\(", text))
        return bool("execute" in self.source.parts
                    or re.search(r"dg-do\s+run", text))

    def finish(self, assembly: Path) -> None:
        if self.is_to_run():
            self.chain.execute(assembly, [*self.companions(), *self.flags()])
        else:
            self.chain.assemble(assembly, self.flags())

    def stock_has(self, fault: Fault, assembly: Path) -> bool:
        try:
            self.chain.compile(self.source, self.flags(), assembly)
            self.finish(assembly)
        except Fault as stock:
            return stock.kind == fault.kind
        return False

    def check(self, work: Path) -> Outcome:
        assembly, flags = work / "test.s", self.flags()
        try:
            decisions, _ = self.chain.transform(self.source, flags,
                                                MODES[self.mode], assembly)
            if self.chain.is_unchanged(self.source, flags, assembly,
                                       decisions):
                return Outcome(UNCHANGED)
            self.finish(assembly)
            return Outcome(PASSED, made(decisions))
        except Fault as fault:
            if self.stock_has(fault, assembly):
                # A busy machine can be the cause, so these are named.
                slow = "did not finish" in fault.kind
                return Outcome(STOCK_FAILS, [],
                               f"{self.source}: {fault}" if slow else "")
            command = [*self.chain.gcc, *self.chain.with_plugin(
                flags, MODES[self.mode]), self.source]
            return Outcome(FAILED, [], f"{tools.spell(command)}\n{fault}")


def check(done: Journal, test: Test) -> Outcome:
    with tempfile.TemporaryDirectory() as work:
        return done.once([test.source, test.level, test.mode],
                         lambda: [test.check(Path(work))])[0]


def main() -> bool:
    parser = toolchain.argument_parser(__doc__)
    gcc_suite.add_selection(parser)
    journal.add_argument(parser)
    parser.add_argument("--suites", nargs="+", choices=SUITES,
                        default=["execute", "dg-torture"])
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES)
    parser.add_argument("--levels", type=str.split, default=["-O2"],
                        help="as in --levels='-O2 -Os'")
    args = parser.parse_args()
    results = []
    with tempfile.TemporaryDirectory() as work:
        chain = Toolchain(args, Path(work))
        work_on = partial(check, Journal(args, chain.gcc))
        for suite, level, mode in product(args.suites, args.levels,
                                          args.modes):
            tests = [Test(chain, source, level, mode)
                     for source in gcc_suite.select(SUITES[suite], args)]
            tally = Tally().add(tools.parallel(work_on, tests, args.jobs))
            results.append(tally.close(f"{suite} {chain.name} {level} {mode}"))
    return all(results)


if __name__ == "__main__":
    tools.exit_with(main)
