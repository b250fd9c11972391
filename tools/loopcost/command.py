"""What the commands share: failures, and writing for a terminal."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


class Failure(Exception):
    """Something that the user has to put right."""


@contextmanager
def blaming(file: object) -> Iterator[None]:
    """Name FILE in any failure; only opening puts a name into an OSError."""
    try:
        yield
    except OSError as cause:
        raise Failure(f"{cause.filename or file}: {cause.strerror}") from cause
    except Failure as cause:
        raise Failure(f"{file}: {cause}") from cause


def printable(text: str) -> str:
    """TEXT made harmless to a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def aligned(rows: list[list[str]], figures: int) -> list[str]:
    """The lines of a table whose first columns hold FIGURES."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return ["  " + "  ".join(
        cell.rjust(width) if column < figures else cell.ljust(width)
        for column, (cell, width) in enumerate(zip(row, widths))).rstrip()
        for row in rows]


def print_lines(lines: Iterable[str]) -> None:
    # Closed here, so that a failure to write is caught.
    with blaming("standard output"), open(
            sys.stdout.fileno(), "w", encoding=sys.stdout.encoding,
            errors="backslashreplace", closefd=False) as output:
        output.writelines(f"{line}\n" for line in lines)


def run_command(name: str, work: Callable[[], None]) -> None:
    """A signal unwinds WORK, so that it can put back what it has changed."""
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        work()
    except Failure as failure:
        if isinstance(failure.__cause__, BrokenPipeError):
            sys.exit(128 + signal.SIGPIPE)
        sys.exit(f"{name}: {failure}")
