#!/usr/bin/env python3
"""Compile example.c with and without the plugin, and compare the two."""

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

HERE = Path(os.path.relpath(Path(__file__).parent))


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def compile_example(gcc: str, flags: list[str], product: Path) -> None:
    """Show the command, and loopcost's remarks among those of GCC."""
    command = [gcc, "-O2", *flags, "-c", str(HERE / "example.c"),
               "-o", str(product)]
    print("$", shlex.join(command))
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    for line in done.stderr.splitlines():
        if "loopcost: " in line:
            print(line.removeprefix(f"{HERE}/"))


def code_and_constants(product: Path) -> int:
    sections = [line.split() for line in output("size", "-A", product)
                .splitlines() if line.startswith((".text", ".rodata"))]
    return sum(int(section[1]) for section in sections)


def run_example(gcc: str, product: Path) -> list[list[str]]:
    """For each function: its name, its checksum and its best time."""
    program = product.with_suffix("")
    output(gcc, "-O2", HERE / "timer.c", product, "-o", program)
    runs = [map(str.split, output(program).splitlines()) for _ in range(5)]
    return [min(rows, key=lambda row: float(row[2])) for rows in zip(*runs)]


def compare_runs(gcc: str, stock: Path, ours: Path) -> bool:
    print(f"{'':16}{'checksum':>19}{'ns a call':>22}")
    print(f"{'':16}{'stock':>9}{'loopcost':>10}{'stock':>12}{'loopcost':>10}")
    equal = True
    for before, after in zip(run_example(gcc, stock), run_example(gcc, ours)):
        slow, fast = float(before[2]), float(after[2])
        print(f"{before[0]:16}{before[1]:>9}{after[1]:>10}{slow:12.1f}"
              f"{fast:10.1f}{slow / fast:8.1f}x")
        equal &= before[1] == after[1]
    print("\nThe results are equal." if equal else "\nTHE RESULTS DIFFER.")
    return equal


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gcc")
    parser.add_argument("build", type=Path)
    args = parser.parse_args()
    folder = args.build / "demo"
    folder.mkdir(exist_ok=True)
    stock, ours = folder / "stock.o", folder / "loopcost.o"
    plugin = os.path.join(args.build, "loopcost.so")

    print()
    compile_example(args.gcc, [], stock)
    compile_example(args.gcc, [f"-fplugin={plugin}", "-fopt-info-loop"], ours)
    print(f"\nCode and constants: {code_and_constants(stock)} bytes stock, "
          f"{code_and_constants(ours)} with loopcost.\n")
    if not output(args.gcc, "-dumpmachine").startswith(os.uname().machine):
        print(f"Not timed: this machine cannot run what {args.gcc} makes.")
        return 0
    return 0 if compare_runs(args.gcc, stock, ours) else 1


if __name__ == "__main__":
    sys.exit(main())
