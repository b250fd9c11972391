"""Sets samples against the plugin's model of each function, to find where the
time goes and how long the loops really run."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from loopcost.command import Failure, printable
from loopcost.image import Image
from loopcost.linking import Linked
from loopcost.reports import Function, Part, Place

FITTING_ROUNDS = 30
# Fewer tell nothing of a trip count.
FEWEST_FOR_TRIPS = 20
# A loop that should have had so many, and has none, does not run.
MISSED_BY_A_COLD_LOOP = 5
# More than this at lines that the reports lack, and they are of other code.
MOST_UNKNOWN_LINES = 0.5


def cycles_of(part: Part) -> float:
    return sum(part.cycles.values())


@dataclass
class Sampled:
    """A function, with the samples of each of its parts."""

    function: Function
    samples: list[float] = field(default_factory=list)
    # Those of the compiler's routines, such as a division, that a part calls.
    in_routines: dict[int, float] = field(
        default_factory=lambda: defaultdict(float))

    @property
    def total(self) -> float:
        return sum(self.samples) + sum(self.in_routines.values())

    def share_out(self, by_line: Counter[str]) -> float:
        """A line such as that of a 'for' has code both in its loop and before
        it, so the shares are fitted.  Returns what no line accounts for."""
        parts = self.function.parts
        sharers = defaultdict(list)
        for index, part in enumerate(parts):
            for line, cycles in part.cycles.items():
                if line in by_line:
                    sharers[line].append((index, cycles))
        totals = [max(cycles_of(part), 1e-9) for part in parts]
        self.samples = totals
        for _ in range(FITTING_ROUNDS):
            rates = [had / total for had, total in zip(self.samples, totals)]
            self.samples = [0.0] * len(parts)
            for line, each in sharers.items():
                claims = [rates[at] * cycles + 1e-12 for at, cycles in each]
                scale = by_line[line] / sum(claims)
                for (index, _), claim in zip(each, claims):
                    self.samples[index] += claim * scale
        return sum(by_line[line] for line in by_line.keys() - sharers)

    def rate(self, index: int) -> float:
        """Samples for each modelled cycle.  Code that has none may yet run."""
        return ((self.samples[index] + 0.5)
                / max(cycles_of(self.function.parts[index]), 1e-9))

    def nests(self, own: list[float]) -> list[float]:
        """Each part's OWN figure, with those of the parts inside it."""
        sums = list(own)
        for index in range(len(sums) - 1, 0, -1):
            sums[self.function.parts[index].parent] += sums[index]
        return sums

    def facts(self) -> Iterator[tuple[Part, float]]:
        """The loops whose trip counts the samples tell; 0 if one is cold."""
        parts = self.function.parts
        samples = self.nests(self.samples)
        cycles = self.nests([cycles_of(part) for part in parts])
        copies = Counter((part.place, part.number) for part in parts)
        for index, part in enumerate(parts):
            if not part.number or copies[part.place, part.number] > 1:
                continue
            outer = self.rate(part.parent)
            if samples[index] < 0.5:
                if (samples[part.parent] >= 0.5
                        and outer * cycles[index] >= MISSED_BY_A_COLD_LOOP):
                    yield part, 0
            elif part.guessed_trips and samples[index] >= FEWEST_FOR_TRIPS:
                yield part, max(
                    part.guessed_trips * self.rate(index) / outer, 1)

    def by_place(self) -> Iterator[tuple[Place, float]]:
        places: list[Place] = []
        for index, part in enumerate(self.function.parts):
            places.append(part.place or (
                places[part.parent] if places else self.function.place))
            yield places[-1], self.samples[index] + self.in_routines[index]


# A caller, its part, and the calls from there times the part's rate.
Call = tuple[Sampled, int, float]


class Profile:
    def __init__(self, image: Image, linked: Linked,
                 samples: Counter[int]) -> None:
        self.total = samples.total()
        self.sampled: list[Sampled] = []
        # By the names of the functions that no report has.
        self.others: Counter[str] = Counter()
        # By symbol: the modelled cycles that a call takes, going by samples.
        self.call_cycles: dict[str, float] = defaultdict(float)
        self.calls: dict[str, list[Call]] = defaultdict(list)
        lines: dict[int, Counter[str]] = defaultdict(Counter)
        for (address, count), line in zip(samples.items(),
                                          image.source_lines(samples)):
            if symbol := image.symbol_at(address):
                lines[symbol.address][line] += count
        unknown = 0.0
        for function, symbol in linked.items():
            if function.parts and symbol.address in lines:
                self.sampled.append(Sampled(function))
                unknown += self.sampled[-1].share_out(
                    lines.pop(symbol.address))
        self.check(image, linked, unknown)
        self.weigh_calls()
        for address, counts in lines.items():
            if not self.charge_callers(image, address, counts.total()):
                self.others[image.names_at(address)[-1]] += counts.total()

    def check(self, image: Image, linked: Linked, unknown: float) -> None:
        if linked and not any(function.parts for function in linked):
            raise Failure(
                "the reports have no times, because the code has no debug "
                "information or is not optimised; build with -g and -Os or "
                "-O2, and without dry-run")
        if not self.sampled:
            raise Failure(
                f"no sample is in a function of {image.path} that the reports "
                "list; build the code that ran with the plugin and report=")
        known = sum(sum(each.samples) for each in self.sampled)
        if unknown > MOST_UNKNOWN_LINES * (known + unknown):
            raise Failure(f"the reports are from another build than "
                          f"{image.path}: their source lines differ")

    def weigh_calls(self) -> None:
        for each in self.sampled:
            for index, part in enumerate(each.function.parts):
                for symbol, times in part.calls.items():
                    self.calls[symbol].append(
                        (each, index, each.rate(index) * times))
        for each in self.sampled:
            symbol = each.function.symbol
            if whole := sum(weight for _, _, weight in self.calls[symbol]):
                self.call_cycles[symbol] = each.total / whole

    def charge_callers(self, image: Image, address: int, count: int) -> bool:
        """A change to a loop can do away with its calls of the compiler's own
        routines.  Returns whether this is one, or is called by one."""
        addresses, routines = [address], set()
        for start in addresses:
            names = {name for name in image.names_at(start)
                     if name.startswith("__")}
            routines |= names
            if names:
                addresses += image.callers.get(start, set()) - {*addresses}
        claims = [call for name in routines for call in self.calls[name]]
        if whole := sum(claim for _, _, claim in claims):
            for each, index, claim in claims:
                each.in_routines[index] += count * claim / whole
            for name in routines:
                self.call_cycles[name] += count / whole
        return whole > 0

    def times(self) -> dict[Place, float]:
        """The share of each loop, and of each function outside its loops."""
        shares: dict[Place, float] = defaultdict(float)
        for each in self.sampled:
            for place, samples in each.by_place():
                if samples >= 0.5:
                    shares[place] += samples / self.total
        return shares

    def elsewhere(self) -> list[str]:
        return [f"{count / self.total:.1%} in {printable(name)}"
                for name, count in self.others.most_common(5)
                if count >= self.total / 100]
