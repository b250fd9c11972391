#!/usr/bin/env python3
"""Run the unit, DejaGnu and command-line tests, and add up their results."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

SUITE = Path(__file__).resolve().parent
CONFIG = SUITE.parent / "config"

# The usual board, by the start of its compiler's triplet.
BOARD_OF_TARGET = {"arm-": "cortex-m55", "powerpc64le-": "power9",
                   "powerpc-": "powerpc", "aarch64-linux": "aarch64",
                   "riscv64-unknown-elf": "rv32"}
EMULATORS = {
    **dict.fromkeys(["cortex-m0", "cortex-m4", "cortex-m55"],
                    "qemu-system-arm"),
    "power9": "qemu-ppc64le", "powerpc": "qemu-ppc",
    "aarch64": "qemu-aarch64", "rv32": "qemu-system-riscv32"}
NATIVE = "unix"

PASSING = ("PASS", "XFAIL")
FAILING = ("FAIL", "XPASS", "ERROR", "UNRESOLVED")
RESULT = re.compile(rf"^({'|'.join(PASSING + FAILING)}|UNSUPPORTED): (.*)",
                    re.MULTILINE)


@dataclass
class Outcome:
    """What one process printed, and where to read more."""

    title: str
    results: list[tuple[str, str]]
    details: str = ""


Job = Callable[[], Outcome]


@dataclass
class Toolchain:
    gcc: str
    plugin: Path
    board: str

    def missing_program(self) -> str | None:
        needed = [self.gcc, EMULATORS.get(self.board, self.gcc)]
        return next((name for name in needed if not shutil.which(name)), None)


def target_of(gcc: str) -> str:
    return subprocess.check_output([gcc, "-dumpmachine"], text=True).strip()


def board_for(gcc: str) -> str:
    target = target_of(gcc)
    return next((board for prefix, board in BOARD_OF_TARGET.items()
                 if target.startswith(prefix)
                 and not target.startswith(os.uname().machine)), NATIVE)


def is_selected(test: Path, patterns: list[str]) -> bool:
    """A pattern names a test's folder, its file or the end of its path."""
    path = "/" + str(test).replace("/loopcost.dg/", "/dg/")
    path = path.removeprefix("/" + str(SUITE))
    shapes = ("*/{}", "*/{}.*", "*/{}/*", "*/test_{}.py")
    names = [re.sub(r"^(testsuite/)?(loopcost\.)?|/$", "", pattern)
             for pattern in patterns]
    return not names or any(fnmatch(path, shape.format(name))
                            for name in names for shape in shapes)


def find_tests(patterns: list[str], *globs: str) -> list[Path]:
    return sorted(test for glob in globs for test in SUITE.glob(glob)
                  if test.suffix in (".c", ".cc", ".C", ".py")
                  and ".aux." not in test.name and is_selected(test, patterns))


def run(title: str, command: list[str], folder: Path,
        environment: dict[str, str]) -> Outcome:
    """Run, in an empty FOLDER, a command that prints DejaGnu's results."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    # Tests that run make must not inherit this make's variables.
    inherited = {key: value for key, value in os.environ.items()
                 if key not in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL")}
    done = subprocess.run(
        command, cwd=folder, env=inherited | {"LC_ALL": "C"} | environment,
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT, text=True, errors="replace")
    results = RESULT.findall(done.stdout)
    failed = any(kind in FAILING for kind, _ in results)
    if not results or (done.returncode and not failed):
        results.append(("ERROR", f"{command[0]} ended with status "
                        f"{done.returncode} after {len(results)} results"))
    other_lines = RESULT.sub("", done.stdout)
    return Outcome(title, results, re.sub(r"\n\n+", "\n", other_lines).strip())


def run_dejagnu(toolchain: Toolchain, tests: list[Path], flags: str,
                folder: Path) -> Outcome:
    missing = toolchain.missing_program()
    if missing:
        return Outcome(toolchain.board, [
            ("UNSUPPORTED", f"{test.name}: {missing} is not installed")
            for test in tests])
    names = " ".join(str(test.relative_to(SUITE)) for test in tests)
    gcc = os.path.abspath(shutil.which(toolchain.gcc) or toolchain.gcc)
    command = [
        "runtest", "--all", "--tool", "loopcost", "--srcdir", str(SUITE),
        f"--target={target_of(gcc)}", f"--target_board={toolchain.board}",
        f"GCC={gcc}", f"PLUGIN={toolchain.plugin}", f"FLAGS={flags}",
        f"dg.exp={names}", f"torture.exp={names}"]
    outcome = run(toolchain.board, command, folder,
                  {"DEJAGNU": str(CONFIG / "dejagnu.exp")})
    outcome.details = f"See {folder / 'loopcost.log'}"
    return outcome


def dejagnu_jobs(args: argparse.Namespace,
                 toolchain: Toolchain) -> Iterator[Job]:
    tests = find_tests(args.tests, "torture/*", "loopcost.dg/*/*")
    for shard in range(min(args.jobs, len(tests))):
        folder = args.build / "tests" / f"{toolchain.board}-{shard}"
        yield partial(run_dejagnu, toolchain, tests[shard::args.jobs],
                      args.flags, folder)


def cli_jobs(args: argparse.Namespace, toolchain: Toolchain) -> Iterator[Job]:
    environment = {"LOOPCOST_GCC": shutil.which(toolchain.gcc) or "",
                   "LOOPCOST_PLUGIN": str(toolchain.plugin)}
    for test in find_tests(args.tests, "cli/test_*.py"):
        command = [sys.executable, "-B", str(SUITE / "lib" / "cli.py"),
                   str(test)]
        yield partial(run, "cli", command, args.build / "tests" / test.stem,
                      environment)


def all_jobs(args: argparse.Namespace) -> Iterator[Job]:
    own = Toolchain(args.gcc, args.build / "loopcost.so",
                    args.on or board_for(args.gcc))
    if find_tests(args.tests, "unit/*.cc"):
        yield partial(run, "unit", [str(args.build / "unit-tests")],
                      args.build / "tests" / "unit", {})
    yield from dejagnu_jobs(args, own)
    for board, gcc in args.board:
        if board != own.board:
            plugin = args.build / board / "loopcost.so"
            yield from dejagnu_jobs(args, Toolchain(gcc, plugin, board))
    # These tests run what they compile.
    if own.board == NATIVE:
        yield from cli_jobs(args, own)


def print_failures(outcome: Outcome) -> None:
    failures = [f"{kind}: [{outcome.title}] {name}"
                for kind, name in outcome.results if kind in FAILING]
    if failures:
        print(*failures, outcome.details, sep="\n", flush=True)


def tally(outcomes: list[Outcome]) -> tuple[int, int, int]:
    """The numbers of passed, failed and unsupported tests."""
    kinds = Counter(kind for each in outcomes for kind, _ in each.results)
    return (sum(kinds[kind] for kind in PASSING),
            sum(kinds[kind] for kind in FAILING), kinds["UNSUPPORTED"])


def print_summary(outcomes: list[Outcome]) -> None:
    for title in dict.fromkeys(outcome.title for outcome in outcomes):
        part = [outcome for outcome in outcomes if outcome.title == title]
        causes = {name.rpartition(": ")[2] for each in part
                  for kind, name in each.results
                  if kind == "UNSUPPORTED" and name.endswith("not installed")}
        passed, failed, unsupported = tally(part)
        print(f"{title + ':':12} pass {passed}, fail {failed}, "
              f"unsupported {unsupported}", *sorted(causes), sep="; ")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gcc", default="gcc")
    parser.add_argument("--build", default="build",
                        type=lambda name: Path(name).resolve())
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--flags", default="",
                        help="compiler flags for every DejaGnu test")
    parser.add_argument("--on", choices=EMULATORS,
                        help="the board for GCC, if not its usual one")
    parser.add_argument("--board", nargs=2, action="append", default=[],
                        metavar=("NAME", "GCC"),
                        help="a further board; its plugin is in BUILD/NAME")
    parser.add_argument("tests", nargs="*", help="folders or files to run")
    args = parser.parse_args()
    for pattern in args.tests:
        if not find_tests([pattern], "*/*", "loopcost.dg/*/*"):
            parser.error(f"no test matches '{pattern}'")
    if not shutil.which("runtest"):
        parser.error("DejaGnu is not installed; run 'make deps'")
    return args


def main() -> int:
    args = parse_arguments()
    outcomes = []
    with ThreadPoolExecutor(args.jobs) as pool:
        for job in [pool.submit(job) for job in all_jobs(args)]:
            outcomes.append(job.result())
            print_failures(outcomes[-1])
    print_summary(outcomes)
    passed, failed, _ = tally(outcomes)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
