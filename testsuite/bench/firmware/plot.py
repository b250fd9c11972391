"""Plot the libraries' cycles against their bytes, with loopcost, stock GCC and
clang."""

import tempfile
from pathlib import Path

from testsuite.bench import tools
from testsuite.bench.corpus import meter
from testsuite.bench.corpus.program import Build
from testsuite.bench.firmware import programs
from testsuite.bench.firmware.cores import CORES, Core
from testsuite.bench.firmware.workshop import FirmwareWorkshop

SCRIPT = Path(__file__).with_suffix(".gnuplot")
PLOTTED = ["m4", "m55"]
LEVELS = {"loopcost": ["-Os", "-O2"], "GCC": ["-Os", "-O2", "-O3"],
          "clang": ["-Os", "-O2"]}
BASELINE = "GCC -O2"


def builds(core: Core, plugin: Path) -> dict[str, Build]:
    compilers = {"loopcost": [*core.gcc, *tools.plugin_flags(plugin)],
                 "GCC": core.gcc, "clang": core.clang}
    every = {f"{name} {level}": Build([*compilers[name], level], False,
                                      reusable=name != "loopcost")
             for name, levels in LEVELS.items() for level in levels}
    return {"stock": every.pop(BASELINE), **every}


def measure(name: str, plugin: Path, work: Path, jobs: int) -> list[str]:
    """For each build: its compiler, its level, its bytes and its cycles."""
    core, chosen = CORES[name], programs.libraries(name)
    meter.choose_programs(None, chosen, name)
    ways = builds(core, plugin)
    results = meter.measure_all(
        [FirmwareWorkshop(core, program, ways, work / program.name)
         for program in chosen], False, jobs)
    if not meter.conclude(chosen, results):
        raise tools.Failure(f"not all libraries were measured on {name}")
    rows = [f"{BASELINE} 1.000 1.000"]
    for build in [*ways][1:]:
        table = meter.figures(results, build)
        rows.append(f"{build} {table['bytes']['geomean']:.3f} "
                    f"{table['cycles']['geomean']:.3f}")
    return rows


def main() -> bool:
    parser = tools.argument_parser(__doc__)
    parser.add_argument("--plugin", type=tools.existing, required=True)
    parser.add_argument("--output", type=Path, required=True, metavar="SVG")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        for core in PLOTTED:
            rows = measure(core, args.plugin, Path(work, core), args.jobs)
            print(f"== {core}: bytes, cycles", *rows, sep="\n", flush=True)
            Path(work, f"{core}.txt").write_text("\n".join(rows))
        args.output.write_text(tools.run(["gnuplot", SCRIPT], cwd=work).stdout)
    return True


if __name__ == "__main__":
    tools.exit_with(main)
