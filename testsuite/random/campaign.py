"""Random loop nests compiled with the plugin, against -O0 or stock GCC."""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from testsuite.bench import tools
from testsuite.campaigns import journal, toolchain
from testsuite.campaigns.journal import Journal
from testsuite.campaigns.tally import (FAILED, PASSED, STOCK_FAILS, Outcome,
                                       Tally)
from testsuite.campaigns.toolchain import Decision, Fault, Toolchain, made
from testsuite.random.families import FAMILIES, loops_by_family
from testsuite.random.function import program

HERE = Path(__file__).resolve().parent
FLAGS = ["-ffp-contract=off", f"-I{HERE}"]
SANITIZE = ["-fsanitize=undefined,bounds-strict,float-cast-overflow",
            "-fno-sanitize-recover=all"]
# A transformation hardly fires if it has under one of this many loops.
RARE = 200
# A sound file runs for a small fraction of a second.
RUN_SECONDS = 10
# GCC's own checks and the trial compilations take two thirds of the time, and
# trials only refuse changes.  So one file in so many has them.  It is prime,
# and so meets every setting.
THOROUGH = 7


@dataclass
class Batch:
    """Functions that are compiled together, under one setting."""

    seeds: list[int]
    setting: str

    @property
    def flags(self) -> list[str]:
        return [*FLAGS,
                *(word for word in self.setting.split() if word[0] == "-")]

    @property
    def options(self) -> list[str]:
        return [word for word in self.setting.split() if word[0] != "-"]


def wrong_seeds(output: str, expected: list[list[str]]) -> list[int]:
    printed = output.splitlines()
    # Of the functions without a line, only the first has run.
    return [int(lines[0].split()[0]) for lines in expected[:len(printed) + 1]
            if set(lines).isdisjoint(printed)]


class BadRun(Fault):
    """A fault of the running program, whose output names the suspects."""

    def __init__(self, fault: Fault, expected: list[list[str]]) -> None:
        super().__init__(fault.kind)
        self.seeds = wrong_seeds(fault.output, expected)


class Campaign:
    def __init__(self, args: argparse.Namespace, family: str,
                 work: Path) -> None:
        self.chain = Toolchain(args, work)
        self.family = FAMILIES[family]
        self.name = f"{family}-{args.target}"
        self.work, self.findings = work, args.findings
        self.sanitize = SANITIZE if args.sanitize else []
        self.driver = work / "driver.o"
        tools.run([*self.chain.gcc, "-O1", "-c", HERE / "driver.c",
                   "-o", self.driver])

    def text(self, batch: Batch) -> str:
        return program(self.family.function, batch.seeds)

    def stock_output(self, source: Path, flags: list[str]) -> str:
        assembly = source.with_suffix(".stock.s")
        self.chain.compile(source, flags, assembly)
        return self.chain.execute(assembly, [self.driver, *self.sanitize])

    def expected(self, source: Path, batch: Batch) -> list[list[str]]:
        """For each function, the lines that it may print."""
        try:
            outputs = [self.stock_output(source,
                                         ["-O0", *FLAGS, *self.sanitize])]
        except Fault as fault:
            raise tools.Failure(f"{source.name} at -O0: {fault}") from None
        if self.family.follows_stock:
            outputs.append(self.stock_output(source, batch.flags))
        return [list(lines) for lines in zip(*map(str.splitlines, outputs))]

    def run(self, batch: Batch, plugin: bool = True) -> list[Decision]:
        """Return the plugin's decisions, or raise the fault."""
        with tempfile.TemporaryDirectory(dir=self.work) as work:
            source = Path(work, f"seeds-from-{batch.seeds[0]}.c")
            source.write_text(self.text(batch))
            assembly = source.with_suffix(".s")
            decisions: list[Decision] = []
            if plugin:
                decisions, _ = self.chain.transform(source, batch.flags,
                                                    batch.options, assembly)
            else:
                self.chain.compile(source, batch.flags, assembly)
            self.compare(assembly, self.expected(source, batch))
        return decisions

    def compare(self, assembly: Path, expected: list[list[str]]) -> None:
        try:
            output = self.chain.execute(assembly, [self.driver], RUN_SECONDS)
            if wrong_seeds(output, expected):
                raise Fault("wrong result", output=output)
        except Fault as fault:
            if fault.kind == toolchain.LINK_ERROR:
                raise
            raise BadRun(fault, expected) from None

    def fault_of(self, batch: Batch, plugin: bool = True) -> Fault | None:
        try:
            self.run(batch, plugin)
        except Fault as fault:
            return fault
        return None

    def narrow(self, batch: Batch,
               fault: Fault) -> Iterator[tuple[Batch, Fault]]:
        """The smallest parts of a failing batch that fail by themselves."""
        seeds, half = batch.seeds, len(batch.seeds) // 2
        groups = ([[seed] for seed in fault.seeds]
                  if isinstance(fault, BadRun)
                  else [seeds[:half], seeds[half:]])
        found = False
        for group in groups if len(seeds) > 1 else []:
            part = Batch(group, batch.setting)
            if part_fault := self.fault_of(part):
                found = True
                yield from self.narrow(part, part_fault)
        if not found:
            yield batch, fault

    def leave_reproducer(self, batch: Batch) -> str:
        self.findings.mkdir(parents=True, exist_ok=True)
        source = self.findings / f"{self.name}-{batch.seeds[0]}.c"
        command = tools.spell([*self.chain.gcc, *self.chain.with_plugin(
            batch.flags, batch.options), source, HERE / "driver.c", "-lm"])
        source.write_text(f"// {command}\n{self.text(batch)}")
        return command

    def judge(self, batch: Batch, fault: Fault) -> Outcome:
        where = f"seed {', '.join(map(str, batch.seeds))} ({batch.setting})"
        stock = self.fault_of(batch, plugin=False)
        if stock and stock.kind == fault.kind:
            return Outcome(STOCK_FAILS, [], where)
        command = self.leave_reproducer(batch)
        return Outcome(FAILED, [], f"{where}: {fault}\n  {command}")

    def check(self, batch: Batch) -> list[Outcome]:
        """An outcome for each function, up to the first that fails."""
        try:
            decisions = self.run(batch)
            return [Outcome(PASSED, made(decisions)),
                    *[Outcome(PASSED)] * (len(batch.seeds) - 1)]
        except Fault as fault:
            parts = self.narrow(batch, fault)
        outcomes, rest = [], batch.seeds
        for part, part_fault in parts:
            outcomes.append(self.judge(part, part_fault))
            rest = [seed for seed in rest if seed not in part.seeds]
            if outcomes[-1].verdict == FAILED:
                return outcomes
        return outcomes + (self.check(Batch(rest, batch.setting))
                           if rest else [])


def batches(args: argparse.Namespace, name: str,
            wanted: int) -> tuple[list[Batch], int]:
    """The work, and the number of loops in it."""
    family = FAMILIES[name]
    seeds, loops = family.seeds_for(wanted, args.seed)
    settings = args.setting or family.settings_for(args.target)
    size = args.functions or family.functions_in_a_file
    if not args.all_settings:
        size = min(size, -(-len(seeds) // len(settings)))
    files = [seeds[at:at + size] for at in range(0, len(seeds), size)]
    return [Batch(file, setting + checks(args, index))
            for index, file in enumerate(files)
            for setting in (settings if args.all_settings
                            else [settings[index % len(settings)]])], loops


def checks(args: argparse.Namespace, file: int) -> str:
    """What to add to the setting of the file with this number."""
    if args.setting:
        return ""
    return " trials=off" if args.quick and file % THOROUGH else " -fchecking=2"


def rare_transformations(campaign: Campaign, tally: Tally,
                         loops: int) -> list[str]:
    chain = campaign.chain
    major = int(tools.run([*chain.gcc, "-dumpversion"]).stdout.split(".")[0])
    # From GCC 15 on, -O2 leaves loopcost only loops that may overlap.
    return [action for action in campaign.family.exercises
            if chain.board.expects(action)
            and tally.counted[action] * RARE < loops
            and not (action == "vectorize" and major >= 15)]


def argument_parser() -> argparse.ArgumentParser:
    parser = toolchain.argument_parser(__doc__)
    toolchain.add_generator_arguments(parser)
    journal.add_argument(parser)
    add = parser.add_argument
    add("--family", choices=FAMILIES, nargs="*", default=[],
        help="these in equal parts, instead of the board's usual mix")
    add("--loops", type=tools.positive, default=20000, help="in all")
    add("--functions", type=tools.positive, help="in one file")
    add("--setting", action="append",
        help="flags and options instead of the usual ones, as in "
        "--setting='-O2 stress'; may be repeated")
    add("--all-settings", action="store_true",
        help="compile every file under every setting")
    add("--quick", action="store_true",
        help=f"-fchecking=2 and trials for only one file in {THOROUGH}")
    add("--sanitize", action="store_true",
        help="check the programs themselves for undefined behaviour")
    add("--stop", action="store_true", help="stop at the first failing file")
    return parser


def run_family(args: argparse.Namespace, family: str, wanted: int) -> bool:
    work_list, loops = batches(args, family, wanted)
    tally = Tally()
    with tempfile.TemporaryDirectory() as work:
        campaign = Campaign(args, family, Path(work))
        done = Journal(args, campaign.chain.gcc)

        def check(batch: Batch) -> list[Outcome]:
            return done.once([family, batch, args.sanitize],
                             partial(campaign.check, batch))

        with closing(tools.parallel(check, work_list, args.jobs)) as files:
            for outcomes in files:
                if tally.add(outcomes).verdicts[FAILED] and args.stop:
                    break
    sound = tally.close(
        f"random {family}, {args.target}, {loops} loops; functions")
    # A setting of the user's own may well switch a transformation off.
    rare = ([] if args.setting or not sound
            else rare_transformations(campaign, tally, loops))
    if rare:
        print(f"FAILED: hardly fired: {', '.join(rare)}")
    return sound and not rare


def main() -> bool:
    args = argument_parser().parse_args()
    shares = loops_by_family(args.loops, args.family, args.target)
    return all([run_family(args, *share) for share in shares.items()])


if __name__ == "__main__":
    tools.exit_with(main)
