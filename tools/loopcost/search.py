"""Finds the options for each hot function, and the plan that fits.

Each probe is a build that gives every hot function the same price for a byte.
Functions are compiled one by one, so what they gain in different probes can be
combined."""

import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from loopcost.command import Failure
from loopcost.comparison import CallCosts, Outcome, Yardstick
from loopcost.hotspots import Hotspot, key_of
from loopcost.image import Image
from loopcost.knapsack import Option, Plan, best_within, frontier
from loopcost.linking import kept_copies
from loopcost.overrides import OverridesFile, rule
from loopcost.profile import Profile
from loopcost.reports import read_units

# The last 1% that a budget buys costs about this part of it.
USUAL_PRICE = 0.1
LEAST_PRICE = 40
PRICE_STEP = 5
# A gain under this part of a function's time is within the model's error.
LEAST_GAIN = 0.02
MOST_CORRECTIONS = 4
# Another build is worth this part of the program's time.
GAIN_FOR_A_BUILD = 0.002
LINES_OF_A_FAILURE = 20


@dataclass
class Result:
    plan: Plan
    plans: list[Plan]
    # The image's bytes with no hot function, and with the plan.
    floor: int
    size: int
    outcome: Outcome


def too_small(limit: int, smallest: int, about: str = "") -> Failure:
    return Failure(f"the image cannot fit in {limit:,} bytes; its smallest "
                   f"size is {about}{smallest:,}")


@dataclass
class Search:
    profile: Profile
    spots: list[Hotspot]
    given: Outcome
    limit: int
    file: OverridesFile

    def opening(self) -> list[str]:
        """At -Os all else stays small without being told."""
        if all(function.stays_small for function in self.given.linked):
            return []
        return [rule("function=*", "cold", "all that is not named below")]

    def rules_for(self, plan: Iterable[Option]) -> list[str]:
        chosen = {option.function: option for option in plan}
        rules = self.opening()
        for spot in self.spots:
            if option := chosen.get(spot.name):
                rules.append(rule(
                    f"within={spot.name}", option.clauses,
                    f"saves {option.saved:.1%} for {option.size:+} bytes"))
                rules += spot.loop_rules()
        return rules

    def usual_price(self, floor: int) -> float:
        """The bytes that 1% of the program's time is likely to be worth."""
        return max(USUAL_PRICE * (self.limit - floor), LEAST_PRICE)


class Estimate(Search):
    """Without builds, each function is taken to behave as the usual one does.
    The figures are a least-squares fit to the hot functions of the firmware
    benchmarks, on Cortex-M4 at -Os."""

    def option(self, spot: Hotspot, heat: int) -> Option:
        size = self.given.sizes[spot.key]
        reach = heat / (heat + size / 8)
        return Option(spot.name, f"hot({heat})",
                      round(3.5 * size ** 0.5 + 20 * heat ** 0.5),
                      spot.share * (0.17 + 0.2 * reach))

    def run(self) -> Result:
        spent = sum(decision.size for copy in kept_copies(self.given.units,
                                                          self.given.image)
                    for decision in copy.decisions if decision.made)
        floor = self.given.image.size - max(spent, 0)
        if floor > self.limit:
            raise too_small(self.limit, floor, "about ")
        price = self.usual_price(floor)
        plans = frontier([
            [self.option(spot, spot.heat(price * PRICE_STEP ** step))
             for step in (-1, 0, 1)]
            for spot in self.spots])
        plan = best_within(plans, self.limit - floor)
        self.file.write(self.rules_for(plan))
        return Result(plan, plans, floor, floor + plan.size, self.given)


@dataclass
class Rebuilds(Search):
    command: str
    reports: list[Path]
    builds: int = 0

    def run_build(self, purpose: str) -> None:
        self.builds += 1
        print(f"Build {self.builds}: {purpose}", file=sys.stderr, flush=True)
        done = subprocess.run(
            self.command, shell=True, stdin=subprocess.DEVNULL, text=True,
            errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if done.returncode:
            raise Failure("\n".join([
                f"the build failed with status {done.returncode}:",
                *done.stdout.splitlines()[-LINES_OF_A_FAILURE:]]))

    def build(self, rules: list[str], purpose: str) -> Outcome:
        self.file.write(rules)
        self.run_build(purpose)
        image = self.given.image
        outcome = Outcome(read_units(self.reports),
                          Image(image.path, image.binutils))
        self.check_rebuilt(outcome)
        return outcome

    def check_rebuilt(self, outcome: Outcome) -> None:
        """The reports say which file each compilation read, and its rules."""
        keys = {spot.key for spot in self.spots}
        if not any(outcome.sizes[key] for key in keys):
            raise Failure("after the build, the reports and the ELF have no "
                          "hot function in common")
        for unit in outcome.units:
            if not any(function in outcome.linked and key_of(function) in keys
                       for function in unit.functions):
                continue
            if not unit.overrides or not self.file.is_at(unit.overrides):
                raise Failure(
                    f"{unit.output} is not built with -fplugin-arg-loopcost-"
                    f"overrides={self.file.path.resolve()}")
            if not self.file.has(unit.rules):
                raise Failure(
                    f"the build did not compile {unit.output} again; make it "
                    f"depend on {self.file.path}, as -MD does, or rebuild "
                    "everything, as make -B does")

    def options(self, reference: Outcome) -> list[list[Option]]:
        costs = CallCosts(self.profile, reference)
        groups: dict[Yardstick, list[Option]] = {
            Yardstick(spot, reference, costs): [] for spot in self.spots}

        def probe(price: float, further: str = "") -> int:
            """Returns the size of the image."""
            plan = [Option(spot.name, f"hot({spot.heat(price)}){further}",
                           0, 0) for spot in self.spots]
            outcome = self.build(
                self.rules_for(plan),
                f"1% of the time for {price:,.0f} bytes"
                + (f", with{further}" if further else ""))
            for (yardstick, group), asked in zip(groups.items(), plan):
                spot, saved = yardstick.spot, yardstick.saved_in(outcome)
                if outcome.sizes[spot.key] and saved > LEAST_GAIN * spot.share:
                    group.append(replace(asked, saved=saved,
                                         size=yardstick.added_in(outcome)))
            return outcome.image.size

        # The aim is to have prices on both sides of the one that just fits.
        price = self.usual_price(reference.image.size)
        probe(price)
        if any(each.function.stays_small for each in self.profile.sampled):
            probe(price, " speed(disable)")
        has_room = probe(price * PRICE_STEP) <= self.limit
        probe(price * PRICE_STEP ** (2 if has_room else -1))
        return list(groups.values())

    def fit(self, groups: list[list[Option]], floor: int) -> Result:
        """Padding, shared tables and inlining keep the bytes from adding up
        exactly, so the allowance is corrected by what each build shows."""
        plans = frontier(groups)
        allowance = self.limit - floor
        best: Result | None = None
        # The image's real size, by that of the plan.
        tried: dict[int, int] = {}
        while True:
            plan = best_within(plans, allowance)
            if best and (len(tried) >= MOST_CORRECTIONS or plan.size in tried
                         or plan.saved < best.plan.saved + GAIN_FOR_A_BUILD):
                break
            if plan.size in tried:
                plan = Plan()
            outcome = self.build(self.rules_for(plan),
                                 f"a plan for {floor + plan.size:,} bytes")
            gone = {spot.name for spot in self.spots
                    if not outcome.sizes[spot.key]}
            if any(option.function in gone for option in plan):
                # Its callers have inlined it, and have the same gain.
                return self.fit([[option for option in group
                                  if option.function not in gone]
                                 for group in groups], floor)
            size = tried[plan.size] = outcome.image.size
            allowance = plan.size + self.limit - size
            if size <= self.limit:
                best = Result(plan, plans, floor, size, outcome)
            elif not plan.last:
                raise too_small(self.limit, min(tried.values()))
            else:
                # Each miss is taken more seriously, so that the search ends.
                allowance -= (size - self.limit) * (2 ** (len(tried) - 1) - 1)
        if best.outcome is not outcome:
            best.outcome = self.build(self.rules_for(best.plan),
                                      "the best plan that fits")
        return best

    def run(self) -> Result:
        reference = self.build(
            [*self.opening(),
             *(line for spot in self.spots for line in spot.loop_rules())],
            "the smallest image, with the measured trip counts")
        return self.fit(self.options(reference), reference.image.size)
