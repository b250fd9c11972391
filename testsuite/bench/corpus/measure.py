"""Measure the plugin on real C libraries, as ratios to stock GCC."""

import argparse
import tomllib
from pathlib import Path

from testsuite.bench import tools
from testsuite.bench.corpus import meter
from testsuite.bench.corpus.program import Program, Workshop

HERE = Path(__file__).resolve().parent
SETS = ["core", "tuning", "held-out"]


def parse_arguments() -> argparse.Namespace:
    parser = meter.argument_parser(__doc__)
    meter.add_report_options(parser, [*meter.GCC_PEERS, "clang"])
    add = parser.add_argument
    add("sets", nargs="*", default=["core"], metavar="SET",
        help=f"{', '.join(SETS)} or a manifest's path; reported together")
    add("--gcc", default="gcc")
    add("--profile", action="store_true",
        help="train each build, and compile it with -fprofile-use")
    add("--time", action="store_true", help="also run time (on a quiet host)")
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


def main() -> bool:
    args = parse_arguments()
    offered = [p for name in args.sets for p in read_manifest(name)]
    programs = meter.choose_programs(args.only, offered, ", ".join(args.sets))
    builds = meter.choose_builds(args, [args.gcc], args.peer, args.profile)
    with meter.work_folder(args) as work:
        shops = {p.name: Workshop(p, builds, work / p.name) for p in programs}
        results = meter.measure_all([*shops.values()], args.fresh, args.jobs)
        with tools.on_one_core():
            for name in results if args.time else []:
                shops[name].add_times(results[name])
    return meter.report(args, programs, results)


if __name__ == "__main__":
    tools.exit_with(main)
