"""Measure what loopcost-tune gains within a budget, as ratios to stock GCC."""

import random
from collections import Counter
from dataclasses import replace

from testsuite.bench import tools
from testsuite.bench.corpus import meter
from testsuite.bench.corpus.program import Result, check_equal
from testsuite.bench.firmware import programs
from testsuite.bench.firmware.cores import CORES
from testsuite.bench.firmware.execution import execute
from testsuite.bench.firmware.workshop import FirmwareWorkshop

SAMPLES = 20_000
SECONDS_TO_TUNE = 3000


class TuningWorkshop(FirmwareWorkshop):
    # What the image may grow by, as a part of stock GCC's library.
    growth = 0.0

    def image_bytes(self, name: str) -> int:
        listing = tools.run([self.core.tool("size"),
                             self.work / name / "program"]).stdout
        return int(listing.splitlines()[1].split()[0])

    def tune(self, limit: int) -> Result:
        folder = self.work / "tuned"
        overrides, reports = folder / "tuned.loopcost", folder / "reports"
        plain = self.builds["plugin"]
        self.builds = {"tuned": replace(plain, compiler=[
            *plain.compiler, "-g", f"-fplugin-arg-loopcost-report={reports}/",
            f"-fplugin-arg-loopcost-overrides={overrides}"])}
        self.prepare()
        overrides.write_text("")
        script = folder / "build.sh"
        commands: list[tools.Command] = [
            ["set", "-e"], ["cd", self.program.root],
            *(self.compile_command("tuned", each) for each in self.objects),
            self.link_command("tuned", *self.link_flags)]
        script.write_text("\n".join(map(tools.spell, commands)))
        tools.run(["sh", script])
        cycles = execute(self.core, folder / "program")[2].cycles
        hits = Counter(random.Random(1).choices(
            [*cycles], [*cycles.values()], k=SAMPLES))
        (folder / "pc.txt").write_text(
            "".join(f"{at:#x} {count}\n" for at, count in hits.items()))
        tools.run([tools.ROOT / "tools/loopcost-tune", "--elf", "program",
                   "--samples", "pc.txt", "--reports", reports,
                   "--size", limit, "--build", "sh build.sh", "-o", overrides],
                  SECONDS_TO_TUNE, cwd=folder)
        if self.image_bytes("tuned") > limit:
            raise tools.Failure(f"the image is over its {limit} bytes")
        return self.examine("tuned", 0)

    def measure(self, fresh: bool) -> dict[str, Result]:
        results = super().measure(fresh)
        results["tuned"] = self.tune(self.image_bytes("stock") + int(
            self.growth * results["stock"].metrics["bytes"]))
        check_equal({name: each.checksum for name, each in results.items()})
        for each in results.values():
            del each.metrics["compile"]
        return results


def main() -> bool:
    parser = programs.argument_parser(__doc__)
    parser.add_argument("--growth", type=int, default=15, metavar="PERCENT",
                        help="of stock GCC's library (default: 15)")
    meter.add_report_options(parser, [])
    args = parser.parse_args()
    if not args.plugin:
        parser.error("--plugin is needed")
    core, chosen = CORES[args.core], programs.choose(args)
    builds = meter.choose_builds(args, core.gcc)
    TuningWorkshop.growth = args.growth / 100
    with meter.work_folder(args) as work:
        results = meter.measure_all(
            [TuningWorkshop(core, program, builds, work / program.name)
             for program in chosen], args.fresh or bool(args.keep), args.jobs)
    return meter.report(args, chosen, results)


if __name__ == "__main__":
    tools.exit_with(main)
