"""Measure the cost model: the bytes and cycles that it predicts for each
changed function, against those on a microcontroller core."""

from testsuite.bench import tools
from testsuite.bench.corpus import meter
from testsuite.bench.firmware import comparison, programs
from testsuite.bench.firmware.cores import CORES
from testsuite.bench.firmware.workshop import FirmwareWorkshop


def main() -> bool:
    parser = programs.argument_parser(__doc__)
    parser.add_argument("--explain", action="store_true",
                        help="show each function's remarks")
    args = parser.parse_args()
    if not args.plugin:
        parser.error("--plugin is required")
    core, chosen = CORES[args.core], programs.choose(args)
    builds = meter.choose_builds(args, core.gcc)
    with meter.work_folder(args) as work:
        builds["plugin"].compiler.append(
            f"-fplugin-arg-loopcost-report={work}/reports/")
        shops = [FirmwareWorkshop(core, program, builds, work / program.name)
                 for program in chosen]
        results = meter.measure_all(shops, bool(args.keep), args.jobs)
        changes = comparison.read_changes(work / "reports")
    rows = [row for name, result in results.items()
            for row in comparison.compare(
                name, changes.get(work / name / "plugin", {}),
                result["stock"], result["plugin"])]
    for metric in "bytes", "cycles":
        print(*comparison.table(metric, rows, args.explain), "", sep="\n")
    return meter.conclude(chosen, results)


if __name__ == "__main__":
    tools.exit_with(main)
