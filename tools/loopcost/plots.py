"""The page's charts, as SVG."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from loopcost.loops import Build, cells, is_near_miss
from loopcost.reports import Decision

WIDTH, HEIGHT = 960, 400
LEFT, RIGHT, TOP, BOTTOM = 70, 24, 14, 50


@dataclass
class Axis:
    """Logarithmic on either side of zero, since both can be negative."""

    values: list[float]
    start: float
    end: float

    def __post_init__(self) -> None:
        self.low = self.warp(min(10, *self.values)) - 0.15
        self.high = self.warp(max(100, *self.values)) + 0.15

    @staticmethod
    def warp(value: float) -> float:
        return math.asinh(value / 2) / math.log(10)

    def position(self, value: float) -> float:
        share = (self.warp(value) - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    def ticks(self) -> Iterator[tuple[float, str]]:
        if self.low <= 0:
            yield self.position(0), "0"
        for power in range(1, 19):
            label = f"{10 ** (power % 3)}{' kMGTPE'[power // 3]}".strip()
            for sign, prefix in (1, ""), (-1, "\u2212"):
                if self.low <= self.warp(sign * 10 ** power) <= self.high:
                    yield self.position(sign * 10 ** power), prefix + label


class PercentAxis(Axis):
    """Linear, from a round figure under the least value."""

    def __post_init__(self) -> None:
        self.low = min(self.values) // 10 * 10
        self.high = max(self.values) + 2

    @staticmethod
    def warp(value: float) -> float:
        return value

    def ticks(self) -> Iterator[tuple[float, str]]:
        for percent in range(int(self.low), int(self.high) + 1, 5):
            yield self.position(percent), f"{percent}%"


def kind(decision: Decision) -> str:
    """The class that gives a decision its colour."""
    if not decision.made:
        return "unmet" if decision.unmet else "declined"
    if decision.action in ("keep-scalar", "words", "mac", "pack"):
        return "vectorize"
    return next((name for name in ("unroll", "table", "exit-value",
                                   "vectorize", "hardware-loop")
                 if decision.action.endswith(name)), "unroll")


def grid(across: Axis, up: Axis, upward: str) -> Iterator[str]:
    for x, label in across.ticks():
        yield (f'<path class="grid" d="M{x} {TOP}V{HEIGHT - BOTTOM}"/>'
               f'<text x="{x}" y="{HEIGHT - BOTTOM + 18}">{label}</text>')
    for y, label in up.ticks():
        yield (f'<path class="grid" d="M{LEFT} {y}H{WIDTH - RIGHT}"/>'
               f'<text class="end" x="{LEFT - 8}" y="{y + 4}">{label}</text>')
    yield (f'<text x="{(LEFT + WIDTH - RIGHT) / 2}" y="{HEIGHT - 8}">'
           'bytes added</text>'
           f'<text transform="translate(18 {(TOP + HEIGHT - BOTTOM) / 2}) '
           f'rotate(-90)">{upward}</text>')


def plot_gains(build: Build) -> Iterator[str]:
    loops = sorted((loop for loop in build.loops
                    if (loop.changed and (loop.cycles or loop.size))
                    or is_near_miss(loop)),
                   key=lambda loop: loop.changed)
    if not loops:
        return
    across = Axis([loop.size for loop in loops], LEFT, WIDTH - RIGHT)
    up = Axis([loop.cycles for loop in loops], HEIGHT - BOTTOM, TOP)
    yield ('<h2>Gain against bytes <small>logarithmic; up and to the left is '
           'better; a point leads to its loop</small></h2>'
           '<p class="legend">')
    for name in sorted({kind(loop.deciding) for loop in loops}):
        yield f'<span class="{name}">{name}</span>'
    yield (f'</p><div class="wide"><svg viewBox="0 0 {WIDTH} {HEIGHT}" '
           'aria-label="Cycles saved against bytes added">')
    yield from grid(across, up, "cycles saved on one entry")
    for loop in loops:
        cycles, size, place, function, decision, _ = [
            escape(cell) for cell in cells(loop)]
        yield (f'<a href="#{loop.anchor}"><circle r="5" '
               f'class="{kind(loop.deciding)}" '
               f'cx="{across.position(loop.size)}" '
               f'cy="{up.position(loop.cycles)}"><title>{place} in '
               f'{function}: {decision}, {cycles} cycles, {size} bytes'
               '</title></circle></a>')
    yield "</svg></div>"


def plot_curve(curve: list[tuple[int, float]],
               chosen: tuple[int, float]) -> Iterator[str]:
    """The points are bytes added, and the share of the time that is left."""
    across = Axis([size for size, _ in [*curve, chosen]], LEFT, WIDTH - RIGHT)
    up = PercentAxis([100, *(100 * time for _, time in [*curve, chosen])],
                     HEIGHT - BOTTOM, TOP)
    steps = "".join(f"H{across.position(size)}V{up.position(100 * time)}"
                    for size, time in curve)
    size, time = chosen
    yield ('<h2>Time against bytes <small>what each budget would buy; the '
           'point is this one</small></h2><div class="wide">'
           f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" '
           'aria-label="Time against bytes added">')
    yield from grid(across, up, "modelled time")
    yield (f'<path class="curve" d="M{LEFT} {up.position(100)}{steps}"/>'
           f'<circle r="6" class="spending" cx="{across.position(size)}" '
           f'cy="{up.position(100 * time)}"><title>{size:+,} bytes, '
           f'{time:.1%} of the time</title></circle></svg></div>')
