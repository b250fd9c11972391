"""Time each kernel with and without the plugin, beside the stock compilers.

The plugin gets table-math=on.
"""

import argparse
import json
import shlex
import shutil
import tempfile
from pathlib import Path
from statistics import geometric_mean

from testsuite.bench import tools

HERE = Path(__file__).resolve().parent
CAP = 10  # Keeps one enormous win from carrying a mean.
ROUNDS = 9
SECONDS_A_RUN = 0.008
FIRST_REPEATS = 200
OURS = ("plugin -O2", "plugin -O3")
COLUMNS = {"o2": ("-O2+plugin", "gcc -O2"),
           "peer_o2": ("best peer", "gcc -O2"),
           "o3": ("-O3+plugin", "gcc -O3"),
           "over_peer": ("-O3+plugin", "best peer")}


def parse_arguments() -> argparse.Namespace:
    parser = tools.argument_parser(__doc__)
    add = parser.add_argument
    add("sources", nargs="*", type=tools.existing, default=[HERE / "src"],
        metavar="PATH", help="kernels, or folders of them")
    add("--gcc", default="gcc")
    add("--plugin", required=True, type=tools.existing)
    add("--plugin-flags", type=shlex.split, default=[],
        help="compiler flags for the plugin's side only")
    add("--json", action="store_true", help="print JSON instead of a table")
    return parser.parse_args()


def choose_compilers(args: argparse.Namespace) -> dict[str, list[str]]:
    if not shutil.which(tools.PEER):
        raise tools.Failure(f"the peer {tools.PEER} is not installed")
    compilers: dict[str, list[str]] = {}
    for level in "-O2", "-O3":
        stock = [args.gcc, level]
        compilers |= {
            f"gcc {level}": stock,
            f"gcc {level} -funroll-loops": [*stock, "-funroll-loops"],
            f"{tools.PEER} {level}": [tools.PEER, level],
            f"plugin {level}": [
                *stock, *tools.plugin_flags(args.plugin, "table-math=on"),
                *args.plugin_flags]}
    return compilers


def build(source: Path, compilers: dict[str, list[str]], work: Path,
          jobs: int) -> dict[str, Path]:
    def build_one(name: str) -> Path:
        # Fixed alignment keeps code placement out of the comparison.
        tools.run([*compilers[name], "-ffp-contract=off",
                   "-falign-functions=64", "-I", HERE, source,
                   work / "driver.o", "-lm", "-o", work / name])
        return work / name

    return dict(zip(compilers, tools.parallel(build_one, compilers, jobs)))


def call(program: Path, repeats: int) -> tuple[str, float]:
    """The checksum, and the seconds that one call of the kernel takes."""
    checksum, seconds = tools.run([program, repeats]).stdout.split()
    return checksum, float(seconds) / repeats


def best_times(kernel: str, programs: dict[str, Path]) -> dict[str, float]:
    """Seconds a call: the least of interleaved runs."""
    best, checksums = {}, {}
    for name, program in programs.items():
        checksums[name], best[name] = call(program, FIRST_REPEATS)
        if checksums[name] != checksums["gcc -O2"]:
            raise tools.Failure(f"{kernel}: wrong result from {name}")
    for _ in range(ROUNDS):
        for name, program in programs.items():
            repeats = int(SECONDS_A_RUN / best[name]) + 1
            best[name] = min(best[name], call(program, repeats)[1])
    return best


def speed_ups(time: dict[str, float]) -> tuple[dict[str, float], str]:
    """A row of the table, and the best peer."""
    peer = min((name for name in time if name not in OURS),
               key=time.__getitem__)
    return {"o2": time["gcc -O2"] / time["plugin -O2"],
            "peer_o2": time["gcc -O2"] / time[peer],
            "o3": time["gcc -O3"] / time["plugin -O3"],
            "over_peer": time[peer] / time["plugin -O3"]}, peer


def summarise(rows: dict[str, dict[str, float]]) -> dict[str, float]:
    """Neutral kernels, which nothing should change, count in worst alone."""
    counted = [row for name, row in rows.items()
               if not name.startswith("neutral")] or list(rows.values())
    summary = {key: geometric_mean(min(row[key], CAP) for row in counted)
               for key in ("o2", "peer_o2", "over_peer")}
    summary["worst"] = min(min(row["o2"], row["o3"]) for row in rows.values())
    return {key: round(value, 2) for key, value in summary.items()}


def main() -> bool:
    args = parse_arguments()
    compilers = choose_compilers(args)
    rows, peers = {}, {}
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        tools.run([args.gcc, "-O2", "-c", HERE / "driver.c",
                   "-o", work / "driver.o"])
        for source in tools.c_files(args.sources):
            programs = build(source, compilers, work, args.jobs)
            with tools.on_one_core():
                times = best_times(source.stem, programs)
            rows[source.stem], peers[source.stem] = speed_ups(times)
    summary = summarise(rows)
    if args.json:
        print(json.dumps({**summary, "kernels": rows}))
        return True
    for title, words in zip(("speed-up", "over"), zip(*COLUMNS.values())):
        print(f"{title:18}" + "".join(f"{word:>12}" for word in words))
    for name, row in rows.items():
        print(f"{name:18}" + "".join(f"{row[key]:12.2f}" for key in COLUMNS)
              + f"  {peers[name]}")
    print("{o2}x over gcc -O2 (best peer {peer_o2}x); {over_peer}x over the "
          "best peer; worst against stock GCC {worst}x".format(**summary))
    return True


if __name__ == "__main__":
    tools.exit_with(main)
