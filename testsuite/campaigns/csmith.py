"""Csmith programs under stress and -fchecking=2, against -O0."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from testsuite.bench import tools
from testsuite.campaigns import toolchain
from testsuite.campaigns.tally import (FAILED, PASSED, STOCK_FAILS, UNCHANGED,
                                       Outcome, Tally)
from testsuite.campaigns.toolchain import Fault, Toolchain, made

# Small programs are quick to compile, and to reduce when they fail.
SHAPE = ["--concise", "--no-argc", "--no-packed-struct", "--max-funcs", "3",
         "--max-block-depth", "4", "--max-block-size", "3",
         "--max-expr-complexity", "5", "--max-array-dim", "2",
         "--max-array-len-per-dim", "6", "--max-struct-fields", "4"]
HEADER = [f"-I{Path(__file__).resolve().parent}"]
# A Csmith program ends at once or not at all.
REFERENCE_SECONDS = 0.25
ENDLESS = "did not end at -O0"


def output_of(chain: Toolchain, source: Path, flags: list[str],
              seconds: float) -> str | None:
    """What stock GCC's build prints, if it gets that far."""
    try:
        chain.compile(source, flags, source.with_suffix(".stock.s"))
        return chain.execute(source.with_suffix(".stock.s"), seconds=seconds)
    except Fault:
        return None


def compare(chain: Toolchain, source: Path, flags: list[str]) -> Outcome:
    assembly = source.with_suffix(".s")
    decisions, _ = chain.transform(source, flags, ["stress"], assembly)
    if chain.is_unchanged(source, flags, assembly, decisions):
        return Outcome(UNCHANGED)
    expected = output_of(chain, source, ["-O0", *HEADER], REFERENCE_SECONDS)
    if expected is None:
        return Outcome(ENDLESS)
    try:
        if chain.execute(assembly) != expected:
            raise Fault("wrong checksum")
    except Fault:
        if output_of(chain, source, flags, toolchain.RUN_SECONDS) != expected:
            return Outcome(STOCK_FAILS, [], source.name)
        raise
    return Outcome(PASSED, made(decisions))


def check(chain: Toolchain, args: argparse.Namespace, seed: int) -> Outcome:
    flags = [args.levels[seed % len(args.levels)], "-fchecking=2", *HEADER]
    with tempfile.TemporaryDirectory() as work:
        source = Path(work, f"csmith-{seed}.c")
        tools.run(["csmith", *SHAPE, "--seed", seed, "-o", source], cwd=work)
        try:
            return compare(chain, source, flags)
        except Fault as fault:
            command = chain.keep(source, flags, ["stress"], args.findings)
            return Outcome(FAILED, [], f"{command}\n{fault}")


def main() -> bool:
    parser = toolchain.argument_parser(__doc__)
    add = parser.add_argument
    add("--programs", type=tools.positive, default=2000)
    add("--levels", type=str.split, default=["-O2"],
        help="the programs take these in turn, as in --levels='-O2 -Os'")
    toolchain.add_generator_arguments(parser)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.programs)
    with tempfile.TemporaryDirectory() as work:
        work_on = partial(check, Toolchain(args, Path(work)), args)
        outcomes = tools.parallel(work_on, seeds, args.jobs)
        return Tally().add(outcomes).close("csmith")


if __name__ == "__main__":
    tools.exit_with(main)
