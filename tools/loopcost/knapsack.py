"""The best way to spend each number of bytes, taking at most one option for
each function."""

from collections.abc import Iterator
from dataclasses import dataclass

# Bounds the time for a large image; the sums of bytes stay exact.
MOST_PLANS = 4000


@dataclass(frozen=True)
class Option:
    """Clauses for one function, and what they give."""

    function: str
    clauses: str
    size: int
    # As a share of the whole program's time.
    saved: float


@dataclass(frozen=True)
class Plan:
    """A list of options, which shares its tail with other plans."""

    size: int = 0
    saved: float = 0
    last: Option | None = None
    rest: "Plan | None" = None

    def __add__(self, option: Option) -> "Plan":
        return Plan(self.size + option.size, self.saved + option.saved, option,
                    self)

    def __iter__(self) -> Iterator[Option]:
        plan = self
        while plan.last and plan.rest:
            yield plan.last
            plan = plan.rest


def frontier(groups: list[list[Option]]) -> list[Plan]:
    """The plans that no other beats in both bytes and time, smallest first."""
    grain = sum(max(abs(option.size) for option in group)
                for group in groups if group) // MOST_PLANS
    plans = [Plan()]
    for group in groups:
        rivals = plans + [plan + option for option in group for plan in plans]
        plans = []
        for plan in sorted(rivals, key=lambda each: (each.size, -each.saved)):
            if not plans or (plan.saved > plans[-1].saved
                             and plan.size >= plans[-1].size + grain):
                plans.append(plan)
    return plans


def best_within(plans: list[Plan], size: int) -> Plan:
    """The smallest, if none fits."""
    return next((plan for plan in reversed(plans) if plan.size <= size),
                plans[0])
