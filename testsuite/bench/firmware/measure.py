"""Measure modelled cycles and bytes on a microcontroller core, as ratios to
stock GCC."""

from testsuite.bench import tools
from testsuite.bench.corpus import meter
from testsuite.bench.firmware import programs
from testsuite.bench.firmware.cores import CORES
from testsuite.bench.firmware.workshop import FirmwareWorkshop


def main() -> bool:
    parser = programs.argument_parser(__doc__)
    meter.add_report_options(parser, [*meter.GCC_PEERS, "clang"])
    parser.add_argument("--gcc", help="if not the core's usual compiler")
    args = parser.parse_args()
    core, chosen = CORES[args.core].with_gcc(args.gcc), programs.choose(args)
    builds = meter.choose_builds(args, core.gcc, args.peer, clang=core.clang)
    with meter.work_folder(args) as work:
        shops = [FirmwareWorkshop(core, program, builds, work / program.name)
                 for program in chosen]
        # The cache holds no listings for --keep to leave.
        results = meter.measure_all(shops, args.fresh or bool(args.keep),
                                    args.jobs)
    return meter.report(args, chosen, results)


if __name__ == "__main__":
    tools.exit_with(main)
