"""The promises of docs/safety.md, on generated loops or the firmware
libraries, each run on several kinds of input."""

import argparse
import re
import shutil
import tempfile
from dataclasses import dataclass, replace
from itertools import chain, cycle
from pathlib import Path

from testsuite.bench import tools
from testsuite.bench.corpus import meter
from testsuite.bench.corpus.program import Build, Program
from testsuite.bench.firmware import programs
from testsuite.bench.firmware.cores import CORES
from testsuite.campaigns import journal, toolchain
from testsuite.campaigns.journal import Journal
from testsuite.campaigns.tally import FAILED, Outcome, Tally
from testsuite.random import campaign as generator
from testsuite.random.families import FAMILIES, loops_by_family
from testsuite.random.function import program
from testsuite.safety.audit import Audit

HERE = Path(__file__).resolve().parent
GENERATED = ["nests", "delays", "streams", "reshapes", "idioms", "vectors"]
FUNCTIONS_IN_A_FILE = 25
SETTINGS = ["-O2", "-O2 stress", "-Os", "-O2 effort=speed", "-Os stress"]


@dataclass
class Generated(Program):
    folder: Path = Path()

    @property
    def root(self) -> Path:
        return self.folder


def generate(family: str, seeds: list[int], folder: Path) -> Program:
    name = f"{family}-{seeds[0]}"
    # A directive would waive the promises.
    (folder / f"{name}.c").write_text(
        re.sub("#pragma.*", "", program(FAMILIES[family].function, seeds)))
    return Generated(name, "", [f"{name}.c"], [str(generator.HERE)],
                     generator.HERE / "driver.c", 1, folder=folder)


def subjects(args: argparse.Namespace,
             work: Path) -> list[tuple[Program, str]]:
    """Each with its setting."""
    if args.set == "libraries":
        return [(library, setting) for library in meter.choose_programs(
            args.only, programs.libraries(args.core), f"{args.core}'s set")
            for setting in args.setting or SETTINGS[:1]]
    files = []
    for family, loops in loops_by_family(args.loops, args.family, "").items():
        seeds, _ = FAMILIES[family].seeds_for(loops, args.seed)
        files += [generate(family, seeds[at:at + FUNCTIONS_IN_A_FILE], work)
                  for at in range(0, len(seeds), FUNCTIONS_IN_A_FILE)]
    return list(zip(files, cycle(args.setting or SETTINGS)))


def audit(args: argparse.Namespace, number: int, subject: Program,
          setting: str, tracer: Path) -> list[Outcome]:
    core = CORES[args.core].with_gcc(args.gcc)
    words = generator.Batch([], setting)
    stock = [*core.gcc, *words.flags]
    ours = [*stock, *tools.plugin_flags(args.plugin, *words.options),
            *args.plugin_flags]
    builds = {"stock": Build(stock, False, False),
              "plugin": Build(ours, False, False)}
    name = f"{subject.name}, {args.core}, {setting}"
    with tempfile.TemporaryDirectory() as work:
        try:
            outcomes = Audit(core, subject, builds, Path(work)).check(number,
                                                                      tracer)
        except tools.Failure as failure:
            outcomes = [Outcome(FAILED, [], str(failure))]
        if any(outcome.verdict == FAILED for outcome in outcomes):
            kept = args.findings / re.sub(r"\W+", "-", name)
            shutil.copytree(work, kept, dirs_exist_ok=True)
            if isinstance(subject, Generated):
                shutil.copy(subject.root / subject.sources[0], kept)
    return [replace(each, message=each.message and f"{name}: {each.message}")
            for each in outcomes]


def parse_arguments() -> argparse.Namespace:
    parser = toolchain.plugin_argument_parser(__doc__)
    toolchain.add_generator_arguments(parser)
    journal.add_argument(parser)
    add = parser.add_argument
    add("set", choices=["generated", "libraries"])
    add("--core", choices=CORES, default="m4")
    add("--only", metavar="A,B", help="only these libraries")
    add("--family", choices=GENERATED, nargs="+", default=GENERATED)
    add("--loops", type=tools.positive, default=1500, help="to generate")
    add("--setting", action="append", help="as in --setting='-O2 stress'")
    return parser.parse_args()


def main() -> bool:
    args = parse_arguments()
    done = Journal(args, CORES[args.core].with_gcc(args.gcc).gcc)
    with tempfile.TemporaryDirectory() as work:
        tracer = Path(work, "trace.so")
        tools.run(["cc", "-O2", "-shared", "-fPIC", HERE / "trace.c",
                   "-o", tracer])

        def check(job: tuple[int, tuple[Program, str]]) -> list[Outcome]:
            number, (subject, setting) = job
            return done.once(
                [number, subject.name, setting, args.loops],
                lambda: audit(args, number, subject, setting, tracer))

        tally = Tally().add(chain.from_iterable(tools.parallel(
            check, enumerate(subjects(args, Path(work))), args.jobs)))
    return tally.close(f"safety, {args.set}, {args.core}; checks")


if __name__ == "__main__":
    tools.exit_with(main)
