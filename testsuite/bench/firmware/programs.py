"""The libraries and kernels that run as firmware, and how to choose them."""

import argparse
from pathlib import Path

from testsuite.bench import tools
from testsuite.bench.corpus import measure as corpus
from testsuite.bench.corpus import meter
from testsuite.bench.corpus.program import Program
from testsuite.bench.firmware.cores import CORES

KERNELS = Path(__file__).resolve().parent / "kernels"
# Entries of the corpus's manifests.
LIBRARIES = ["speex", "bcg729", "gsm", "amrwb", "aptx", "spandsp", "mad",
             "kissfft", "speexdsp", "mbedtls", "bearssl", "tommath", "fec",
             "qrencode", "lz4"]
NOT_ON = {"m0plus": ["speexdsp"], "rv32": ["speexdsp", "tommath"]}


class Kernel(Program):
    """One file, which is also its own driver."""

    @property
    def root(self) -> Path:
        return self.driver.parent


def libraries(core: str) -> list[Program]:
    entries = {program.name: program for name in corpus.SETS
               for program in corpus.read_manifest(name)}
    return [entries[name] for name in LIBRARIES
            if name not in NOT_ON.get(core, [])]


def kernels() -> list[Program]:
    return [Kernel(path.stem, package="", sources=[path.name], include=[],
                   driver=path, repeat=1) for path in tools.c_files([KERNELS])]


def argument_parser(description: str) -> argparse.ArgumentParser:
    parser = meter.argument_parser(description)
    parser.add_argument("set", nargs="?", default="libraries",
                        choices=["libraries", "kernels"])
    parser.add_argument("--core", choices=CORES, default="m4")
    return parser


def choose(args: argparse.Namespace) -> list[Program]:
    offered = kernels() if args.set == "kernels" else libraries(args.core)
    return meter.choose_programs(args.only, offered,
                                 f"the {args.set} for {args.core}")
