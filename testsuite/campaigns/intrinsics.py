"""Tail predication of random loops of MVE intrinsics, against stock GCC."""

import argparse
import re
import tempfile
from functools import partial
from pathlib import Path

from testsuite.bench import tools
from testsuite.campaigns import intrinsic_loops, toolchain
from testsuite.campaigns.toolchain import Fault, Toolchain

LOOPS_IN_FILE = 50
LEVELS = ["-O2", "-Os", "-O3"]
OPTIONS = ["hwloop-force"]


def traits(chain: Toolchain, assembly: Path,
           seeds: range) -> dict[int, set[str]]:
    """Each loop's digest, and its code without the numbers of labels."""
    text = re.sub(r"\.L\d+", ".L", assembly.read_text())
    code = dict(re.findall(r"^loop_(\d+):$(.*?)^\t\.size\t", text,
                           re.M | re.S))
    return {seed: {digest, code[str(seed)]} for seed, digest
            in zip(seeds, chain.execute(assembly).split(), strict=True)}


def checks_that_stock_passes(chain: Toolchain, source: Path,
                             level: str) -> list[str]:
    """GCC 14 expands some intrinsics into RTL that its own checks reject."""
    checks = ["-fchecking=2"]
    try:
        chain.compile(source, [level, *checks], source.with_suffix(".stock.s"))
    except Fault:
        return []
    return checks


def compare(chain: Toolchain, source: Path, seeds: range, level: str) -> int:
    """Return how many loops were tail-predicated."""
    assembly = source.with_suffix(".s")
    assembly_of_stock = source.with_suffix(".stock.s")
    checks = checks_that_stock_passes(chain, source, level)
    chain.transform(source, [level, *checks], OPTIONS, assembly)
    wrong = traits(chain, assembly, seeds)
    # Stock GCC has faults of its own with intrinsics, at either level.  Its
    # tail predication can read lanes that an earlier function left, so that
    # the very same code gives another digest.
    for reference in (level, "-O0"):
        if wrong:
            chain.compile(source, [reference], assembly_of_stock)
            stock = traits(chain, assembly_of_stock, seeds)
            wrong = {seed: ours for seed, ours in wrong.items()
                     if ours.isdisjoint(stock[seed])}
    if wrong:
        raise Fault(f"wrong results of loop_{min(wrong)}")
    return assembly.read_text().count("\tletp\t")


def check(chain: Toolchain, args: argparse.Namespace,
          first: int) -> int | None:
    seeds = range(first, min(first + LOOPS_IN_FILE, args.seed + args.loops))
    level = LEVELS[first // LOOPS_IN_FILE % len(LEVELS)]
    with tempfile.TemporaryDirectory() as work:
        source = Path(work, f"intrinsics-{first}.c")
        source.write_text(intrinsic_loops.program(seeds))
        try:
            return compare(chain, source, seeds, level)
        except Fault as fault:
            command = chain.keep(source, [level], OPTIONS, args.findings)
            print(f"FAILED: {command}\n{fault}", flush=True)
            return None


def main() -> bool:
    parser = toolchain.argument_parser(__doc__)
    parser.set_defaults(target="cortex-m55")
    parser.add_argument("--loops", type=tools.positive, default=2000)
    toolchain.add_generator_arguments(parser)
    args = parser.parse_args()
    firsts = range(args.seed, args.seed + args.loops, LOOPS_IN_FILE)
    with tempfile.TemporaryDirectory() as work:
        work_on = partial(check, Toolchain(args, Path(work)), args)
        counts = list(tools.parallel(work_on, firsts, args.jobs))
    predicated, failed = sum(filter(None, counts)), counts.count(None)
    print(f"{predicated} of {args.loops} loops were tail-predicated; "
          f"{failed} of {len(counts)} files failed")
    return predicated > 0 and not failed


if __name__ == "__main__":
    tools.exit_with(main)
