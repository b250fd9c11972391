"""What the benchmarks and the campaigns share: commands, jobs and targets."""

import argparse
import hashlib
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[2]
RUNTIME = ROOT / "testsuite/bench/hwloop/runtime"
CACHE = Path(os.environ.get("XDG_CACHE_HOME")
             or Path.home() / ".cache", "loopcost").resolve()
PEER = "clang-22"

Command = Sequence[object]
Item = TypeVar("Item")
Result = TypeVar("Result")


class Failure(Exception):
    """A command failed, or a result is wrong."""


def spell(command: Command) -> str:
    return shlex.join(map(str, command))


def attempt(command: Command, seconds: float = 300,
            **options: Any) -> subprocess.CompletedProcess[str]:
    """Run a command.  Past the time limit its status is 124."""
    # Unlike subprocess, timeout also stops the cc1 that a driver started.
    words = ["timeout", "--kill-after=5", str(seconds), *map(str, command)]
    return subprocess.run(words, stdin=subprocess.DEVNULL, errors="replace",
                          capture_output=True, text=True, **options)


def run(command: Command, seconds: float = 300,
        **options: Any) -> subprocess.CompletedProcess[str]:
    """Run a command that must succeed."""
    done = attempt(command, seconds, **options)
    if done.returncode:
        raise Failure(f"exit {done.returncode}: {spell(command)}\n"
                      f"{done.stderr[-2000:]}".rstrip())
    return done


def parallel(work: Callable[[Item], Result], items: Iterable[Item],
             jobs: int) -> Generator[Result, None, None]:
    """Results in the order of the items."""
    pool = ThreadPoolExecutor(jobs)
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def on_one_core() -> Generator[None, None, None]:
    """For timing.  Linux starts processes on its cores in turn, so each of
    two builds would keep its own core, and a virtual one can be slower."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def remember(entry: Path, content: bytes) -> None:
    """Write a file of the cache whole or not at all."""
    entry.parent.mkdir(parents=True, exist_ok=True)
    partial = entry.with_suffix(f".{time.monotonic_ns()}")
    partial.write_bytes(content)
    partial.replace(entry)


def plugin_flags(plugin: Path, *options: str) -> list[str]:
    return [f"-fplugin={plugin}",
            *(f"-fplugin-arg-loopcost-{option}" for option in options)]


def c_files(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the C files in the folders named."""
    files = [file for path in paths for file in
             (sorted(path.glob("*.c")) if path.is_dir() else [path])]
    if not files:
        raise Failure("no C file found")
    return files


def existing(name: str) -> Path:
    if not Path(name).exists():
        raise argparse.ArgumentTypeError(f"{name} does not exist")
    return Path(name).resolve()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is less than 1")
    return int(text)


def argument_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1,
                        help="commands to run at once")
    return parser


def exit_with(main: Callable[[], bool]) -> None:
    """Run a tool whose main function tells whether all went well."""
    try:
        sys.exit(0 if main() else 1)
    except (Failure, OSError) as error:
        sys.exit(f"FAILED: {error}")


@dataclass(frozen=True)
class Target:
    """How to build for a machine, and how to run a program on it."""

    gcc: str
    triple: str
    flags: tuple[str, ...] = ()
    # What a program without the C library's start-up code links with.
    link: tuple[str, ...] = ()
    emulator: tuple[str, ...] = ()
    load: tuple[str, ...] = ()

    def launch(self, program: Path, *emulator_options: str | Path) -> Command:
        return [*self.emulator, *emulator_options, *self.load, program]


TARGETS = {
    "native": Target("gcc", "x86_64-linux-gnu"),
    "m55": Target(
        "arm-none-eabi-gcc", "arm-none-eabi",
        flags=("-mcpu=cortex-m55", "-mthumb", "-mfloat-abi=hard",
               "-fshort-enums"),
        link=("-T", str(RUNTIME / "m55.ld"), "-lc"),
        emulator=("qemu-system-arm", "-M", "mps3-an547", "-nodefaults",
                  "-display", "none", "-semihosting"),
        load=("-kernel",)),
    "power9": Target(
        "powerpc64le-linux-gnu-gcc-12", "powerpc64le-linux-gnu",
        flags=("-mcpu=power9", "-fno-pie"), link=("-static",),
        emulator=("qemu-ppc64le", "-cpu", "power9")),
}
