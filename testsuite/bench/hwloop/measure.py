"""Build loops with stock GCC, the plugin and a peer, run them under QEMU, and
report hardware loops, bytes and executed instructions."""

import argparse
import json
import re
import shlex
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import geometric_mean

from testsuite.bench import tools
from testsuite.bench.tools import RUNTIME, Failure, run

HERE = Path(__file__).resolve().parent
CHECKED = (0, 1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 31, 100, 255, 256, 257)
SHOWN = (0, 1, 2, 100)
METRICS = ["bytes", *(f"n{n}" for n in SHOWN)]
LOOP_ENDS = {"m55": "le|letp", "power9": "bdn?z[a-z]*"}
OBJDUMP_FLAGS = {"m55": "-marmv8.1-m.main", "power9": "-Mpower9"}
COMPARISONS = [("plugin", "stock"), ("plugin", "peer"), ("stock", "peer")]


@dataclass
class Row:
    loop: str
    build: str
    hwloops: list[str] = field(default_factory=list)
    metrics: dict[str, float] = field(default_factory=dict)
    error: str = ""


@dataclass
class Summary:
    failures: list[str]
    hwloops: dict[str, int]
    geomean: dict[str, dict[str, float]]
    ratios: dict[str, dict[str, float]]


def tag(source: Path, name: str) -> list[str]:
    """The targets on a '// NAME: ...' line of a source file."""
    lines = re.findall(rf"^// {name}:(.*)", source.read_text(), re.M)
    return " ".join(lines).split()


class Bench:
    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        self.name, self.work = args.target, work
        self.target = tools.TARGETS[args.target]
        common = [*self.target.flags, f"-I{RUNTIME}"]
        self.gcc = [self.target.gcc, *common]
        self.builds = {"stock": [*self.gcc, *args.opt]}
        if args.plugin:
            self.builds["plugin"] = [*self.builds["stock"],
                                     *tools.plugin_flags(args.plugin),
                                     *args.plugin_flags]
        if args.peer:
            self.builds["peer"] = [args.peer, f"--target={self.target.triple}",
                                   "-nostdlibinc", *common, *args.opt]

    def build_runtime(self) -> None:
        run(["cc", "-O2", "-shared", "-fPIC", RUNTIME / "count.c",
             "-o", self.work / "count.so"])
        for part in self.name, "support", "driver":
            run([*self.gcc, "-O1", "-ffreestanding",
                 "-DTRIPS=" + ",".join(map(str, CHECKED)),
                 "-c", RUNTIME / f"{part}.c", "-o", self.work / f"{part}.o"])

    def execute(self, source: Path, compiler: list[str],
                obj: Path) -> tuple[list[str], dict[int, int]]:
        """Checksums and counts; a trap, with its own main, has none."""
        elf = obj.with_suffix(".elf")
        trap = re.search(r"^(int )?main ?\(", source.read_text(), re.M)
        parts = [self.name, "support", *([] if trap else ["driver"])]
        run([*compiler, "-c", source, "-o", obj])
        run([*self.gcc, "-nostdlib", obj,
             *(self.work / f"{part}.o" for part in parts),
             *self.target.link, "-lgcc", "-o", elf])
        done = run(self.target.launch(elf, "-plugin", self.work / "count.so"))
        sums = re.findall(r"^sum (\w+)", done.stderr, re.M)
        counts = list(map(int, re.findall(r"^insns (\d+)", done.stdout, re.M)))
        complete = len(sums) == len(counts) == len(CHECKED) and all(counts)
        if not (trap or complete):
            raise Failure("the kernel did not run for every n")
        return sums, dict(zip(CHECKED, counts))

    def inspect(self, obj: Path) -> tuple[list[str], int]:
        """The loop-end mnemonics and the size of the functions kernel*."""
        listing = run([f"{self.target.triple}-objdump", "-dt",
                       "--no-show-raw-insn", OBJDUMP_FLAGS[self.name],
                       obj]).stdout
        code = "".join(re.findall(r"^\w+ <kernel.*>:\n((?:.+\n)+)", listing,
                                  re.M))
        ends = re.findall(rf"^ *\w+:\t({LOOP_ENDS[self.name]})\b", code, re.M)
        sizes = re.findall(r" F \S+\t(\w+) (?:\S+ )?kernel", listing)
        return ends, sum(int(size, 16) for size in sizes)

    def fill(self, row: Row, source: Path, expected: list[str]) -> None:
        obj = self.work / f"{source.stem}.{row.build}.o"
        sums, counts = self.execute(source, self.builds[row.build], obj)
        row.hwloops, row.metrics["bytes"] = self.inspect(obj)
        row.metrics |= {f"n{n}": counts[n] for n in SHOWN if counts}
        if wrong := [n for n, a, b in zip(CHECKED, sums, expected) if a != b]:
            raise Failure(f"wrong checksum at n = {wrong}")
        if (row.build == "plugin" and row.hwloops
                and self.name in tag(source, "no-hwloop")):
            raise Failure("must not be a hardware loop")

    def measure(self, source: Path) -> list[Row]:
        try:
            expected, _ = self.execute(source, [*self.gcc, "-O0"],
                                       self.work / f"{source.stem}.O0.o")
        except Failure as failure:
            return [Row(source.stem, build, error=f"-O0 build: {failure}")
                    for build in self.builds]
        rows = [Row(source.stem, build) for build in self.builds]
        for row in rows:
            try:
                self.fill(row, source, expected)
            except Failure as failure:
                row.error = str(failure)
        return rows


def geometric_means(rows: list[Row]) -> dict[str, float]:
    columns = {metric: [row.metrics[metric] for row in rows
                        if row.metrics.get(metric)] for metric in METRICS}
    return {metric: geometric_mean(values)
            for metric, values in columns.items() if values}


def summarise(builds: list[str], rows: list[Row]) -> Summary:
    """The means are over the files that passed in every build."""
    failed = {row.loop for row in rows if row.error}
    means = {build: geometric_means([row for row in rows if row.build == build
                                     and row.loop not in failed])
             for build in builds}
    return Summary(
        failures=[f"{row.loop}:{row.build}" for row in rows if row.error],
        hwloops={build: sum(row.build == build for row in rows if row.hwloops)
                 for build in builds},
        geomean={build: {m: round(mean, 1) for m, mean in means[build].items()}
                 for build in builds},
        ratios={f"{a}/{b}": {m: round(means[a][m] / means[b][m], 3)
                             for m in means[a]}
                for a, b in COMPARISONS if a in builds and b in builds})


def print_table(title: str, rows: list[Row], summary: Summary) -> None:
    def line(loop: str, build: str, hwloop: str, cells: list[object],
             result: str = "") -> None:
        numbers = "".join(f"{cell!s:>9}" for cell in cells)
        text = f"{loop:<21} {build:<13} {hwloop:<9}{numbers}  {result}"
        print(text.rstrip())

    def cells(metrics: dict[str, float]) -> list[object]:
        return [metrics.get(metric, "-") for metric in METRICS]

    line("loop", "build", "hwloop", [*METRICS], "result")
    for row in rows:
        line(row.loop, row.build, ",".join(sorted(set(row.hwloops))) or "-",
             cells(row.metrics), f"FAIL {row.error}" if row.error else "ok")
    for build, means in summary.geomean.items():
        line("(geomean)", build, str(summary.hwloops[build]), cells(means))
    for comparison, ratios in summary.ratios.items():
        line("(ratio)", comparison, "", cells(ratios))
    print(f"{title}: {len({row.loop for row in rows})} files, "
          f"{len(summary.failures)} failures")


def parse_arguments() -> argparse.Namespace:
    parser = tools.argument_parser(__doc__)
    add = parser.add_argument
    add("sources", nargs="*", type=tools.existing, default=[HERE / "loops"],
        metavar="PATH", help="loops or traps, or folders of them")
    add("--target", required=True, choices=LOOP_ENDS)
    add("--opt", type=shlex.split, default=["-O2"],
        help="compiler flags for every build, as in --opt=-Os")
    add("--plugin", type=tools.existing, help="built for the target's GCC")
    add("--plugin-flags", type=shlex.split, default=[],
        help="compiler flags for the plugin's build only")
    add("--peer", help="a clang to compare with")
    add("--json", action="store_true", help="print JSON instead of a table")
    return parser.parse_args()


def main() -> bool:
    args = parse_arguments()
    sources = [source for source in tools.c_files(args.sources)
               if args.target in (tag(source, "only") or LOOP_ENDS)]
    if not sources:
        raise Failure(f"none of the files is for {args.target}")
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(args, Path(work))
        bench.build_runtime()
        groups = tools.parallel(bench.measure, sources, args.jobs)
        rows = [row for group in groups for row in group]
    summary = summarise(list(bench.builds), rows)
    if args.json:
        print(json.dumps({**asdict(summary), "rows": [*map(asdict, rows)]}))
    else:
        print_table(f"{args.target} {shlex.join(args.opt)}", rows, summary)
    return not summary.failures


if __name__ == "__main__":
    tools.exit_with(main)
