"""What a function gains from one build to another, by the plugin's model of
both and the samples of the first."""

from collections import Counter, defaultdict

from loopcost.hotspots import Hotspot, Key, key_of
from loopcost.image import Image
from loopcost.linking import link
from loopcost.profile import Profile, cycles_of
from loopcost.reports import Function, Part, Unit

DEEPEST_CALL = 3
# Beyond this, a function's samples come from calls that no report shows.
MOST_SCALE = 3


class Outcome:
    """One build."""

    def __init__(self, units: list[Unit], image: Image) -> None:
        self.units, self.image = units, image
        self.linked = link(units, image)
        self.functions: dict[Key, list[Function]] = defaultdict(list)
        self.sizes: Counter[Key] = Counter()
        for function, symbol in self.linked.items():
            self.functions[key_of(function)].append(function)
            self.sizes[key_of(function)] += symbol.size
        for unit in units:
            keys = {function.place.function: key_of(function)
                    for function in unit.functions if function in self.linked}
            for copy in unit.copies:
                if copy.host in keys:
                    self.sizes[keys[copy.host]] += sum(
                        d.table_bytes for d in copy.decisions if d.made)
        # Those without loops, which a hot caller may inline.
        self.straight = {function.symbol: function for function in self.linked
                         if len(function.parts) == 1}
        self.callers = Counter(
            symbol for function in self.linked for symbol in callees(function))


def callees(function: Function) -> set[str]:
    return {symbol for part in function.parts for symbol in part.calls}


class CallCosts:
    """The cycles of the calls that a change may remove: those of functions
    without loops, and of the compiler's routines."""

    def __init__(self, profile: Profile, reference: Outcome) -> None:
        self.straight = reference.straight
        reported = {function.symbol for function in reference.linked}
        self.own = {symbol: cycles
                    for symbol, cycles in profile.call_cycles.items()
                    if symbol not in reported}
        # By how much the samples correct the model, also where it is inlined.
        self.scales: dict[str, float] = {}
        for symbol, function in self.straight.items():
            modelled = max(cycles_of(function.parts[0]), 1)
            scale = min(profile.call_cycles[symbol] / modelled, MOST_SCALE)
            self.own[symbol] = scale * modelled
            self.scales |= dict.fromkeys(function.parts[0].cycles, scale)

    def of_calls(self, part: Part, depth: int = DEEPEST_CALL) -> float:
        cycles = 0.0
        for symbol, times in part.calls.items():
            cycles += times * self.own.get(symbol, 0)
            if depth and symbol in self.straight:
                cycles += times * self.of_calls(self.straight[symbol].parts[0],
                                                depth - 1)
        return cycles


class Yardstick:
    """Weighs the lines of a hotspot so that its modelled time in the reference
    build is spread over its loops as the samples are."""

    def __init__(self, spot: Hotspot, reference: Outcome,
                 costs: CallCosts) -> None:
        self.spot, self.reference, self.costs = spot, reference, costs
        samples: dict[object, float] = defaultdict(float)
        for each in spot.copies:
            for part, count in zip(each.function.parts, each.samples):
                samples[part.place] += count + 0.5
        parts = self.parts_in(reference)
        cycles: dict[object, float] = defaultdict(lambda: 1e-9)
        for part in parts:
            cycles[part.place] += cycles_of(part)
        scale = spot.share / sum(each.total for each in spot.copies)
        weighted: dict[str, float] = defaultdict(float)
        plain: dict[str, float] = defaultdict(float)
        for part in parts:
            rate = scale * samples[part.place] / cycles[part.place]
            for line, spent in part.cycles.items():
                weighted[line] += rate * spent
                plain[line] += spent
        self.rates = {line: weighted[line] / spent
                      for line, spent in plain.items() if spent}
        self.time = self.time_in(reference)

    def parts_in(self, outcome: Outcome) -> list[Part]:
        return [part for function in outcome.functions[self.spot.key]
                for part in function.parts]

    def time_in(self, outcome: Outcome) -> float:
        """What is called or newly inlined runs as often as the known lines
        beside it."""
        time = 0.0
        for part in self.parts_in(outcome):
            known = weighted = 0.0
            further = self.costs.of_calls(part)
            for line, spent in part.cycles.items():
                if line in self.rates:
                    known += spent
                    weighted += spent * self.rates[line]
                else:
                    further += spent * self.costs.scales.get(line, 1)
            if known:
                time += weighted * (1 + further / known)
        return time

    def saved_in(self, outcome: Outcome) -> float:
        return self.time - self.time_in(outcome)

    def added_in(self, outcome: Outcome) -> int:
        """Less its share of the callees that inlining has made needless."""
        before, key = self.reference, self.spot.key
        gone = {symbol for function in before.functions[key]
                for symbol in callees(function) & before.straight.keys()
                if not outcome.sizes[key_of(before.straight[symbol])]}
        return outcome.sizes[key] - before.sizes[key] - sum(
            before.linked[before.straight[symbol]].size
            // before.callers[symbol] for symbol in gone)
