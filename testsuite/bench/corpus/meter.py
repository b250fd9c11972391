"""What the meters of whole libraries share: options, rounds and tables."""

import argparse
import json
import shlex
import sys
import tempfile
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import geometric_mean

from testsuite.bench import tools
from testsuite.bench.corpus import debian
from testsuite.bench.corpus.program import Build, Program, Result, Workshop

GCC_PEERS = {"O3": "-O3", "unroll": "-funroll-loops"}
ABSOLUTE = {"instructions": "{:,.0f}", "cycles": "{:,.0f}", "bytes": "{:,.0f}",
            "compile": "{:.2f} s", "time": "{:.3f} s"}

# By program, then by build.
Results = dict[str, dict[str, Result]]


def argument_parser(description: str) -> argparse.ArgumentParser:
    parser = tools.argument_parser(description)
    add = parser.add_argument
    add("--only", metavar="A,B", help="only these programs")
    add("--plugin", type=tools.existing)
    add("--plugin-flags", type=shlex.split, default=[],
        help="compiler flags for the plugin's side only")
    add("--opt", type=shlex.split, default=["-O2"],
        help="compiler flags for both sides, as in --opt=-Os")
    add("--keep", type=Path, metavar="FOLDER",
        help="leave the builds in FOLDER/PROGRAM/BUILD")
    return parser


def add_report_options(parser: argparse.ArgumentParser,
                       peers: list[str]) -> None:
    add = parser.add_argument
    add("--peer", action="append", choices=peers, default=[],
        help="also this other way to compile; may be repeated")
    add("--peers", action="store_const", dest="peer", const=peers,
        help="also every peer")
    add("--fresh", action="store_true",
        help="rebuild the stock side too, for a fair compile time")
    add("--functions", type=tools.positive, metavar="N",
        help="list the N hottest and the N most grown functions")
    add("--json", action="store_true", help="print JSON instead of tables")


def choose_programs(only: str | None, offered: list[Program],
                    origin: str) -> list[Program]:
    """Those that --only names, with their sources fetched."""
    programs = {program.name: program for program in offered}
    names = only.split(",") if only else list(programs)
    if unknown := [name for name in names if name not in programs]:
        raise tools.Failure(f"no program {', '.join(unknown)} in {origin}")
    debian.fetch({programs[name].package for name in names} - {""})
    return [programs[name] for name in names]


def choose_builds(args: argparse.Namespace, gcc: list[str],
                  peers: Sequence[str] = (),
                  profile: bool = False,
                  clang: Sequence[str] = (tools.PEER,)) -> dict[str, Build]:
    stock = [*gcc, *args.opt]
    compilers = {"stock": stock}
    if args.plugin:
        compilers["plugin"] = [*stock, *tools.plugin_flags(args.plugin),
                               *args.plugin_flags]
    for name in peers:
        compilers[name] = ([*stock, GCC_PEERS[name]] if name in GCC_PEERS
                           else [*clang, *args.opt])
    return {name: Build(compiler, profile, reusable=name != "plugin")
            for name, compiler in compilers.items()}


@contextmanager
def work_folder(args: argparse.Namespace) -> Generator[Path, None, None]:
    with tempfile.TemporaryDirectory() as scratch:
        yield (args.keep or Path(scratch)).resolve()


def measure_all(shops: Sequence[Workshop], fresh: bool, jobs: int) -> Results:
    """The results of the programs that did not fail."""
    def measure(shop: Workshop) -> dict[str, Result] | None:
        try:
            return shop.measure(fresh)
        except tools.Failure as failure:
            print(f"{shop.program.name}: {failure}", file=sys.stderr)
            return None

    return {shop.program.name: result for shop, result
            in zip(shops, tools.parallel(measure, shops, jobs)) if result}


def figures(results: Results, build: str) -> dict[str, dict[str, float]]:
    """By metric and program: stock's own figures, or the ratios to them."""
    table: dict[str, dict[str, float]] = {}
    for name, builds in results.items():
        for metric, value in builds[build].metrics.items():
            unit = 1 if build == "stock" else builds["stock"].metrics[metric]
            table.setdefault(metric, {})[name] = value / unit
    for column in table.values():
        column["worst"], column["geomean"] = (
            max(column.values()), geometric_mean(column.values()))
    return table


def print_figures(build: str, table: dict[str, dict[str, float]]) -> None:
    form = ABSOLUTE if build == "stock" else dict.fromkeys(table, "{:.3f}")
    print(f"{build:<14}" + "".join(f"{metric:>14}" for metric in table))
    for name in table["bytes"]:
        if (build, name) == ("stock", "worst"):
            continue
        print(f"  {name:<12}" + "".join(
            f"{form[metric].format(column[name]):>14}"
            for metric, column in table.items()))
    print()


def print_functions(name: str, builds: dict[str, Result], limit: int) -> None:
    stock = builds["stock"]
    unit, scale = (("k cycles", 1e3) if "cycles" in stock.metrics
                   else ("M instructions", 1e6))
    ours = builds.get("plugin", stock)

    def heat(function: str) -> int:
        return max(result.function_work.get(function, 0)
                   for result in (stock, ours))

    def growth(function: str) -> int:
        return (ours.function_bytes[function]
                - stock.function_bytes.get(function, 0))

    executed = stock.function_work | ours.function_work
    hottest = sorted(executed, key=heat, reverse=True)[:limit]
    grown = sorted(ours.function_bytes, key=growth, reverse=True)[:limit]
    print(f"{name}: {unit}, bytes".ljust(42)
          + "".join(f"{build:>16}" for build in builds))
    for function in hottest + [f for f in grown
                               if f not in hottest and growth(f) > 0]:
        print(f"  {function:<40.40}" + "".join(
            f"{result.function_work.get(function, 0) / scale:9.1f}"
            f"{result.function_bytes.get(function, '-'):>7}"
            for result in builds.values()))
    print()


def failures(programs: list[Program], results: Results) -> list[str]:
    return [p.name for p in programs if p.name not in results]


def conclude(programs: list[Program], results: Results) -> bool:
    failed = failures(programs, results)
    print(f"FAILED: {', '.join(failed)}" if failed else "equal checksums")
    return not failed


def report(args: argparse.Namespace, programs: list[Program],
           results: Results) -> bool:
    """Print the results; return whether every program has one."""
    summary = {build: figures(results, build)
               for build in next(iter(results.values()), {})}
    if args.json:
        failed = failures(programs, results)
        print(json.dumps({"failed": failed, "summary": summary}))
        return not failed
    for name in results if args.functions else []:
        print_functions(name, results[name], args.functions)
    for build, table in summary.items():
        print_figures(build, table)
    return conclude(programs, results)
