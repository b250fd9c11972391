"""The functions that are worth bytes, and the rules that tell the plugin."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from loopcost.linking import Linked
from loopcost.overrides import pattern, rule
from loopcost.profile import Profile, Sampled
from loopcost.reports import Function

LEAST_SHARE, FEWEST_SAMPLES = 0.001, 5
MOST_HOTSPOTS = 200
LARGEST_ARGUMENT = 1_000_000

# The file and the name of a function.  Its clones and overloads share them.
Key = tuple[str, str]


def key_of(function: Function) -> Key:
    return function.place.path, function.place.function


def rounded(value: float) -> int:
    """To the two digits that samples can vouch for."""
    return min(max(round(float(f"{value:.2g}")), 1), LARGEST_ARGUMENT)


@dataclass
class Hotspot:
    key: Key
    # As a rule names it.
    name: str
    share: float
    copies: list[Sampled]

    def heat(self, price: float) -> int:
        """If 1% of the program's time is worth PRICE bytes."""
        return rounded(price * self.share)

    def loop_rules(self) -> Iterator[str]:
        """Loops are told by their numbers, which stay when lines move."""
        busiest = max(self.copies, key=lambda each: each.total)
        facts = {(part.place.function, part.number): (part.place, trips)
                 for part, trips in busiest.facts() if part.place}
        for (function, number), (place, trips) in sorted(facts.items()):
            if trips or len(self.copies) == 1:
                yield rule(
                    f"within={self.name} function={pattern(function)} "
                    f"loop={number}",
                    f"trips({rounded(trips)})" if trips else "cold",
                    f"{pattern(os.path.basename(place.path))}:{place.line}")


def shortest_name(key: Key, namesakes: set[Key]) -> str:
    """With as much of its path as tells it from the others."""
    path, name = key
    others = [f"/{other}" for other, _ in namesakes - {key}]
    if not others:
        return pattern(name)
    words = path.split("/")
    tails = ("/".join(words[start:]) for start in range(len(words) - 1, 0, -1))
    tail = next((tail for tail in tails if not any(
        other.endswith(f"/{tail}") for other in others)), path)
    return pattern(f"{tail}:{name}")


def find_hotspots(profile: Profile, linked: Linked) -> list[Hotspot]:
    """The hottest first."""
    namesakes: dict[str, set[Key]] = defaultdict(set)
    for function in linked:
        name = function.place.function.rpartition(":")[2]
        namesakes[name].add(key_of(function))
    copies: dict[Key, list[Sampled]] = defaultdict(list)
    samples: Counter[Key] = Counter()
    for each in profile.sampled:
        copies[key_of(each.function)].append(each)
        samples[key_of(each.function)] += round(each.total)
    return [Hotspot(key,
                    shortest_name(key, namesakes[key[1].rpartition(":")[2]]),
                    count / profile.total, copies[key])
            for key, count in samples.most_common(MOST_HOTSPOTS)
            if count >= max(LEAST_SHARE * profile.total, FEWEST_SAMPLES)]
