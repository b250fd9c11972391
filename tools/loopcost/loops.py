"""The loops of a whole build, and their rankings."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from loopcost.command import printable
from loopcost.reports import Copy, Decision, Place

UNDECIDED = Decision("change", False, "none-offered",
                     "no transformation applies to it", 0, 0, "", False, 0)


@dataclass
class Loop:
    """A loop of the source, with the decisions on every compiled copy."""

    path: str
    line: int
    function: str
    copies: list[list[Decision]] = field(default_factory=list)
    hosts: set[str] = field(default_factory=set)
    # The path without the folders that all loops have in common.
    file: str = ""
    anchor: str = ""
    # Its share of the samples, without the loops inside it.
    time: float | None = None

    @property
    def decisions(self) -> list[Decision]:
        return [decision for copy in self.copies for decision in copy]

    @property
    def changed(self) -> bool:
        return any(decision.made for decision in self.decisions)

    @property
    def deciding(self) -> Decision:
        return max(self.decisions, key=lambda d: (d.made, d.unmet, d.cycles))

    @property
    def cycles(self) -> float:
        """What one entry into the best copy saves, or would have saved."""
        if not self.changed:
            return self.deciding.cycles
        return max(sum(d.cycles for d in copy if d.made)
                   for copy in self.copies if any(d.made for d in copy))

    @property
    def size(self) -> int:
        """The bytes that all copies add, or that one would have added."""
        if not self.changed:
            return self.deciding.size
        return sum(d.size for d in self.decisions if d.made)

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass
class Build:
    units: int
    loops: list[Loop]
    # Titles, and the sentences under them.
    notes: dict[str, list[str]] = field(default_factory=dict)


def shorten_paths(loops: list[Loop]) -> None:
    here = os.path.join(os.getcwd(), "")
    outside = [os.path.dirname(loop.path) + "/" for loop in loops]
    common = os.path.commonprefix(outside).rpartition("/")[0] + "/"
    if any(loop.path.startswith(here) for loop in loops):
        common = here
    for loop in loops:
        short = common != "/" and loop.path.startswith(common)
        loop.file = printable(loop.path[len(common):] if short else loop.path)


def gather(units: int, copies: Iterable[Copy],
           times: dict[Place, float] | None = None) -> Build:
    """With TIMES, code that no pass decided on is listed if it ran."""
    loops: dict[tuple[Place, int], Loop] = {}
    for copy in copies:
        place = copy.place
        loop = loops.setdefault((place, copy.column),
                                Loop(place.path, place.line, place.function))
        loop.copies.append(copy.decisions)
        loop.hosts |= {copy.host} - {place.function}
    if times is not None:
        unclaimed = dict(times)
        for (place, _), loop in loops.items():
            loop.time = unclaimed.pop(place, 0)
        for place, time in unclaimed.items():
            loops[place, 0] = Loop(place.path, place.line, place.function,
                                   [[UNDECIDED]], time=time)
    ordered = sorted(loops.values(), key=lambda loop: (loop.path, loop.line))
    shorten_paths(ordered)
    for number, loop in enumerate(ordered):
        loop.anchor = f"loop{number}"
    return Build(units, ordered)


@dataclass
class Ranking:
    title: str
    meaning: str
    loops: list[Loop]


def is_near_miss(loop: Loop) -> bool:
    return not loop.changed and loop.cycles > 0


def time_of(loop: Loop) -> float:
    return loop.time or 0


def rankings(build: Build) -> list[Ranking]:
    def best(wanted: Callable[[Loop], bool],
             merit: Callable[[Loop], float]) -> list[Loop]:
        return sorted(filter(wanted, build.loops), key=merit, reverse=True)

    ranked = [
        Ranking("Greatest gains", "by cycles saved on one entry into the loop",
                best(lambda loop: loop.changed and loop.cycles > 0,
                     lambda loop: loop.cycles)),
        Ranking("Greatest growth", "by bytes added, over all copies",
                best(lambda loop: loop.changed and loop.size > 0,
                     lambda loop: loop.size)),
        Ranking("Near misses", "left alone, by the gain for each byte",
                best(is_near_miss,
                     lambda loop: loop.cycles / max(loop.size, 1)))]
    if any(loop.time for loop in build.loops):
        ranked[0] = Ranking("Most time", "by samples, without inner loops",
                            best(lambda loop: bool(loop.time), time_of))
        ranked[2] = Ranking("Near misses", "left alone, by samples",
                            best(lambda loop: is_near_miss(loop)
                                 and bool(loop.time), time_of))
    unmet = best(lambda loop: any(d.unmet for d in loop.decisions),
                 lambda loop: loop.cycles)
    if unmet:
        ranked.append(Ranking("Unmet requests",
                              "pragmas and overrides that were declined",
                              unmet))
    return ranked


def growth(build: Build) -> int:
    return sum(loop.size for loop in build.loops if loop.changed)


def cycles_text(cycles: float) -> str:
    return f"{cycles:,.1f}" if abs(cycles) < 10 else f"{cycles:,.0f}"


def outcome(loop: Loop) -> str:
    if loop.changed:
        return " + ".join(dict.fromkeys(
            d.action for d in loop.decisions if d.made))
    return f"no {loop.deciding.action}: {loop.deciding.reason}"


def table(loops: list[Loop]) -> list[list[str]]:
    """The headings, and a row for each loop."""
    rows = [["cycles", "bytes", "loop", "function", "decision", "to overrule"],
            *map(cells, loops)]
    if loops[0].time is not None:
        times = ["time", *(f"{time_of(loop):.1%}" for loop in loops)]
        rows = [[time, *row] for time, row in zip(times, rows)]
    return rows


def cells(loop: Loop) -> list[str]:
    return [cycles_text(loop.cycles), f"{loop.size:+,}", loop.place,
            loop.function, outcome(loop),
            loop.deciding.pragma.removeprefix("#pragma loopcost ")]
