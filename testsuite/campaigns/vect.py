"""gcc.dg/vect: no loop stops vectorising unless removed or fully unrolled."""

import re
import shlex
import tempfile
from functools import partial
from pathlib import Path

from testsuite.bench import tools
from testsuite.campaigns import gcc_suite, toolchain
from testsuite.campaigns.tally import (FAILED, PASSED, STOCK_FAILS, UNCHANGED,
                                       Outcome, Tally)
from testsuite.campaigns.toolchain import Decision, Fault, Toolchain, made

SUITE_FLAGS = ("-O2 -ftree-vectorize -fno-vect-cost-model "
               "-fno-tree-loop-distribute-patterns")
# The suite gives further flags by the start of a test's name.
NAMED_FLAGS = {
    "fast-math-": "-ffast-math", "no-math-errno-": "-fno-math-errno",
    "no-trapping-math-": "-fno-trapping-math", "wrapv-": "-fwrapv",
    "trapv-": "-ftrapv", "no-scevccp-": "-fno-tree-scev-cprop",
    "no-vfa-": "--param=vect-max-version-for-alias-checks=0", "O3-": "-O3",
    "O1-": "-O1", "Os-": "-Os"}
REMOVING = {"full-unroll", "exit-value"}


def lines_with(remark: str, messages: str) -> set[int]:
    return set(map(int, re.findall(rf":(\d+):\d+: {remark}", messages)))


def spoiled_loops(stock: str, ours: str,
                  decisions: list[Decision]) -> set[int]:
    """Lines of loops that stock GCC vectorises and that now stay scalar."""
    lost = (lines_with("optimized: loop vectorized", stock)
            - lines_with("optimized: loop vectorized", ours))
    made = [decision for decision in decisions if decision.made]
    removed = {d.line for d in made
               if d.action in REMOVING or "the loop removed" in d.text}
    # A rewritten loop may reach the vectoriser under another line.
    rewritten = {d.line for d in made}
    refused = lines_with("missed: couldn't vectorize loop", ours)
    with_outer = lines_with("missed: outer-loop already vectorized", ours)
    return lost & (refused | rewritten) - removed - with_outer


def check(chain: Toolchain, common: list[str], source: Path) -> Outcome:
    flags = [*common, *(flag for start, flag in NAMED_FLAGS.items()
                        if source.name.startswith(start)),
             *gcc_suite.options(source, chain.name),
             "-fopt-info-vec-optimized-missed"]
    name = tools.spell([source, *flags])
    with tempfile.TemporaryDirectory() as work:
        assembly = Path(work, "test.s")
        try:
            decisions, ours = chain.transform(source, flags, [], assembly)
            if not any(decision.made for decision in decisions):
                return Outcome(UNCHANGED)
            stock = chain.compile(source, flags, assembly)
        except Fault as fault:
            try:
                chain.compile(source, flags, assembly)
            except Fault as stock_fault:
                if stock_fault.kind == fault.kind:
                    return Outcome(STOCK_FAILS)
            return Outcome(FAILED, [], f"{name}\n{fault}")
    if lines := sorted(spoiled_loops(stock, ours, decisions)):
        return Outcome(FAILED, [],
                       f"{name}\nno longer vectorised: lines {lines}")
    return Outcome(PASSED, made(decisions))


def main() -> bool:
    parser = toolchain.argument_parser(__doc__)
    gcc_suite.add_selection(parser)
    parser.add_argument("--opt", type=shlex.split, default=SUITE_FLAGS,
                        help="flags for every test (default: the suite's own)")
    args = parser.parse_args()
    tests = gcc_suite.select(["gcc.dg/vect/*.c", "gcc.dg/vect/tsvc/*.c"], args)
    with tempfile.TemporaryDirectory() as work:
        work_on = partial(check, Toolchain(args, Path(work)), args.opt)
        outcomes = tools.parallel(work_on, tests, args.jobs)
        return Tally().add(outcomes).close("vect")


if __name__ == "__main__":
    tools.exit_with(main)
