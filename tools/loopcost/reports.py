"""Read the plugin's JSON reports, whose format is in docs/report.md."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from loopcost.command import Failure, blaming, printable

FORMAT = "loopcost-report"
NEWEST_VERSION = 1
LARGEST_NUMBER = 1e19


@dataclass(frozen=True)
class Decision:
    action: str
    made: bool
    reason: str
    text: str
    cycles: float
    size: int
    pragma: str
    unmet: bool
    table_bytes: int


@dataclass(frozen=True)
class Place:
    """A loop of the source."""

    path: str
    line: int
    function: str


@dataclass
class Copy:
    """A loop of the source in one compiled function, its host."""

    place: Place
    column: int
    host: str
    decisions: list[Decision]


@dataclass
class Part:
    """A loop of the final code, or the code outside all loops."""

    parent: int
    place: Place | None
    number: int
    guessed_trips: float | None
    # In one call, by FILE:LINE and by symbol.
    cycles: dict[str, float]
    calls: dict[str, float]


@dataclass(eq=False)
class Function:
    symbol: str
    place: Place
    source: str
    stays_small: bool
    parts: list[Part]


@dataclass(frozen=True)
class Rule:
    line: int
    file: str
    function: str
    within: str
    clauses: str


@dataclass
class Unit:
    name: str
    output: str
    copies: list[Copy]
    functions: list[Function]
    overrides: str
    # Whether each has matched anything.
    rules: dict[Rule, bool]


def member(record: object, key: str, *kinds: type) -> Any:
    if not isinstance(record, dict) or key not in record:
        raise Failure(f"a record has no '{key}'")
    value = record[key]
    if type(value) not in kinds or (
            isinstance(value, (int, float))
            and not abs(value) <= LARGEST_NUMBER):
        raise Failure(f"'{key}' cannot be {json.dumps(value)[:40]}")
    return value


def newer_member(record: object, key: str, *kinds: type) -> Any:
    """Release 0.1 did not write it.  It then has its first kind's zero."""
    if isinstance(record, dict) and record.get(key) is None:
        return kinds[0]()
    return member(record, key, *kinds)


def name_in(record: object, key: str, *kinds: type) -> str:
    return printable(member(record, key, str, *kinds) or "")


def figures_in(record: object, key: str) -> dict[str, float]:
    figures = member(record, key, dict)
    return {name: member(figures, name, int, float) for name in figures}


def read_decision(record: object) -> Decision:
    return Decision(
        name_in(record, "action"), member(record, "made", bool),
        name_in(record, "reason"), name_in(record, "text"),
        member(record, "cycles_saved", int, float),
        member(record, "bytes_added", int),
        name_in(record, "pragma", type(None)),
        member(record, "unmet_request", bool),
        newer_member(record, "table_bytes", int))


def read_place(record: object, directory: str, function: str) -> Place:
    path = os.path.join(directory, member(record, "file", str))
    return Place(os.path.normpath(path), member(record, "line", int),
                 name_in(record, function))


def read_copy(record: object, directory: str) -> Copy:
    place = read_place(record, directory, "function")
    decisions = member(record, "decisions", list)
    if not decisions:
        raise Failure("a loop has no decisions")
    return Copy(place, member(record, "column", int),
                name_in(record, "inlined_into", type(None)) or place.function,
                [read_decision(each) for each in decisions])


def read_part(record: object, directory: str) -> Part:
    is_known = member(record, "file", str, type(None))
    return Part(
        member(record, "parent", int),
        read_place(record, directory, "function") if is_known else None,
        member(record, "number", int),
        member(record, "guessed_trips", int, float, type(None)),
        figures_in(record, "cycles"), figures_in(record, "calls"))


def read_function(record: object, directory: str, source: str) -> Function:
    parts = [read_part(each, directory)
             for each in member(record, "parts", list)]
    # The loops around a loop come before it.
    if any(not 0 <= part.parent < max(index, 1)
           for index, part in enumerate(parts)):
        raise Failure("a part of a function has no parent")
    return Function(member(record, "symbol", str),
                    read_place(record, directory, "name"), source,
                    member(record, "stays_small", bool), parts)


def read_rule(record: object) -> Rule:
    return Rule(member(record, "line", int),
                *(name_in(record, key, type(None))
                  for key in ("file", "function", "within", "clauses")))


def read_unit(record: object) -> Unit:
    directory = member(record, "directory", str)
    source = newer_member(record, "source", str)
    return Unit(
        member(record, "id", str), member(record, "output", str),
        [read_copy(each, directory) for each in member(record, "loops", list)],
        [read_function(each, directory, source)
         for each in newer_member(record, "functions", list)],
        newer_member(record, "overrides", str),
        {read_rule(each): member(each, "matched", bool)
         for each in newer_member(record, "rules", list)})


def unit_records(path: Path) -> list[object]:
    try:
        report = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as cause:
        raise Failure(f"not valid JSON: {cause}") from cause
    if not isinstance(report, dict) or report.get("format") != FORMAT:
        raise Failure("not a loopcost report")
    version = member(report, "version", int)
    if not 1 <= version <= NEWEST_VERSION:
        raise Failure(f"format version {version}, but this {FORMAT} reads up "
                      f"to version {NEWEST_VERSION}; use the one that came "
                      "with the plugin")
    return list(member(report, "units", list))


def is_report(path: Path) -> bool:
    """Tells a report from the other JSON files of a build folder."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return f'"format":"{FORMAT}"'.encode() in b"".join(
            file.read(200).split())


def report_files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        with blaming(path):
            found = (sorted(filter(is_report, path.rglob("*.json")))
                     if path.is_dir() else [path])
            if not found:
                raise Failure(
                    "no reports in this folder; build with "
                    f"-fplugin-arg-loopcost-report={path.resolve()}/")
        yield from found


def read_units(paths: list[Path]) -> list[Unit]:
    """Each once, however many of the reports hold it."""
    units: dict[object, Unit] = {}
    for path in report_files(paths):
        with blaming(path):
            for record in unit_records(path):
                key = (member(record, "id", str),
                       member(record, "partition", int, type(None)))
                if key not in units:
                    units[key] = read_unit(record)
    return list(units.values())
