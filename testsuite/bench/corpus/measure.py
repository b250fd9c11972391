"""Measure the plugin on real C libraries, as ratios to stock GCC."""

import argparse
import json
import shlex
import sys
import tempfile
import tomllib
from pathlib import Path
from statistics import geometric_mean

from testsuite.bench import tools
from testsuite.bench.corpus import debian
from testsuite.bench.corpus.program import Build, Program, Result, Workshop

HERE = Path(__file__).resolve().parent
SETS = ["core", "tuning", "held-out"]
PEERS = ["O3", "unroll", "clang"]
ABSOLUTE = {"instructions": "{:,.0f}", "bytes": "{:,.0f}",
            "compile": "{:.2f} s", "time": "{:.3f} s"}

# By program, then by build.
Results = dict[str, dict[str, Result]]


def parse_arguments() -> argparse.Namespace:
    parser = tools.argument_parser(__doc__)
    add = parser.add_argument
    add("sets", nargs="*", default=["core"], metavar="SET",
        help=f"{', '.join(SETS)} or a manifest's path; reported together")
    add("--only", metavar="A,B", help="only these programs of the sets")
    add("--gcc", default="gcc")
    add("--plugin", type=tools.existing)
    add("--plugin-flags", type=shlex.split, default=[],
        help="compiler flags for the plugin's side only")
    add("--opt", type=shlex.split, default=["-O2"],
        help="compiler flags for both sides, as in --opt=-Os")
    add("--profile", action="store_true",
        help="train each build, and compile it with -fprofile-use")
    add("--peer", action="append", choices=PEERS, default=[],
        help="also this other way to compile; may be repeated")
    add("--peers", action="store_const", dest="peer", const=PEERS,
        help="also every peer")
    add("--time", action="store_true", help="also run time (on a quiet host)")
    add("--fresh", action="store_true",
        help="rebuild the stock side too, for a fair compile time")
    add("--functions", type=tools.positive, metavar="N",
        help="list the N hottest and the N most grown functions")
    add("--keep", type=Path, metavar="FOLDER",
        help="leave the builds in FOLDER/PROGRAM/BUILD")
    add("--json", action="store_true", help="print JSON instead of tables")
    args = parser.parse_args()
    if args.profile and "clang" in args.peer:
        parser.error("--profile works with GCC only, not with the peer clang")
    return args


def read_manifest(name: str) -> list[Program]:
    path = HERE / f"{name}.toml" if name in SETS else Path(name).resolve()
    try:
        return [Program(key, **entry | {"driver": path.parent
                                        / entry["driver"]})
                for key, entry in tomllib.loads(path.read_text()).items()]
    except (tomllib.TOMLDecodeError, TypeError, KeyError) as error:
        raise tools.Failure(f"{path}: {error!r}") from None


def choose_programs(args: argparse.Namespace) -> list[Program]:
    programs = {p.name: p for name in args.sets for p in read_manifest(name)}
    names = args.only.split(",") if args.only else list(programs)
    if unknown := [name for name in names if name not in programs]:
        raise tools.Failure(f"no program {', '.join(unknown)} in "
                            f"{', '.join(args.sets)}")
    return [programs[name] for name in names]


def choose_builds(args: argparse.Namespace) -> dict[str, Build]:
    stock = [args.gcc, *args.opt]
    compilers = {"stock": stock}
    if args.plugin:
        compilers["plugin"] = [*stock, *tools.plugin_flags(args.plugin),
                               *args.plugin_flags]
    peers = {"O3": [*stock, "-O3"], "unroll": [*stock, "-funroll-loops"],
             "clang": [tools.PEER, *args.opt]}
    compilers |= {name: peers[name] for name in args.peer}
    return {name: Build(compiler, args.profile, reusable=name != "plugin")
            for name, compiler in compilers.items()}


def measure_all(programs: list[Program], args: argparse.Namespace,
                work: Path) -> Results:
    """The results of the programs that did not fail."""
    builds = choose_builds(args)
    shops = {p.name: Workshop(p, builds, work / p.name) for p in programs}
    results: Results = {}

    def measure(name: str) -> dict[str, Result] | None:
        try:
            return shops[name].measure(args.fresh)
        except tools.Failure as failure:
            print(f"{name}: {failure}", file=sys.stderr)
            return None

    for name, result in zip(shops, tools.parallel(measure, shops, args.jobs)):
        if result:
            results[name] = result
    with tools.on_one_core():
        for name in results if args.time else []:
            shops[name].add_times(results[name])
    return results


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
    ours = builds.get("plugin", stock)

    def heat(function: str) -> int:
        return max(result.function_instructions.get(function, 0)
                   for result in (stock, ours))

    def growth(function: str) -> int:
        return (ours.function_bytes[function]
                - stock.function_bytes.get(function, 0))

    executed = stock.function_instructions | ours.function_instructions
    hottest = sorted(executed, key=heat, reverse=True)[:limit]
    grown = sorted(ours.function_bytes, key=growth, reverse=True)[:limit]
    print(f"{name + ': M instructions, bytes':<42}"
          + "".join(f"{build:>16}" for build in builds))
    for function in hottest + [f for f in grown
                               if f not in hottest and growth(f) > 0]:
        print(f"  {function:<40.40}" + "".join(
            f"{result.function_instructions.get(function, 0) / 1e6:9.1f}"
            f"{result.function_bytes.get(function, '-'):>7}"
            for result in builds.values()))
    print()


def main() -> bool:
    args = parse_arguments()
    programs = choose_programs(args)
    debian.fetch({program.package for program in programs})
    with tempfile.TemporaryDirectory() as scratch:
        work = (args.keep or Path(scratch)).resolve()
        results = measure_all(programs, args, work)
    failed = [p.name for p in programs if p.name not in results]
    summary = {build: figures(results, build)
               for build in choose_builds(args) if results}
    if args.json:
        print(json.dumps({"failed": failed, "summary": summary}))
        return not failed
    for name in results if args.functions else []:
        print_functions(name, results[name], args.functions)
    for build, table in summary.items():
        print_figures(build, table)
    print(f"FAILED: {', '.join(failed)}" if failed else "equal checksums")
    return not failed


if __name__ == "__main__":
    tools.exit_with(main)
