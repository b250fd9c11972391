"""The rules of an overrides file that no compilation had any use for."""

from collections.abc import Iterator
from difflib import get_close_matches
from fnmatch import fnmatchcase

from loopcost.command import printable
from loopcost.reports import Place, Rule, Unit


def tails(name: str, separator: str) -> set[str]:
    """A pattern may match any of them."""
    words = name.split(separator)
    return {separator.join(words[start:]) for start in range(len(words))}


def reason(rule: Rule, files: set[str], functions: set[str]) -> str:
    for noun, pattern, names in [
            ("function", rule.function, functions),
            ("function", rule.within.rpartition(":")[2], functions),
            ("file", rule.file, files)]:
        plain = pattern.replace("[", "[[]")
        if pattern and not any(fnmatchcase(name, plain) for name in names):
            by_lower_case = {name.lower(): name for name in sorted(names)}
            nearest = get_close_matches(pattern.lower(), by_lower_case, 1, 0.5)
            return f"no {noun} is '{pattern}'" + "".join(
                f"; the nearest is '{printable(by_lower_case[name])}'"
                for name in nearest)
    return "no loop meets all of its selectors"


def unmatched_rules(units: list[Unit]) -> Iterator[str]:
    matched: dict[tuple[str, Rule], bool] = {}
    places: set[Place] = set()
    for unit in units:
        places.update(each.place for each in unit.copies)
        places.update(each.place for each in unit.functions)
        for rule, has_matched in unit.rules.items():
            key = unit.overrides, rule
            matched[key] = matched.get(key, False) or has_matched
    files = {tail for path in {place.path for place in places}
             for tail in tails(path, "/")}
    functions = {tail for place in places
                 for tail in tails(place.function, "::")}
    for (path, rule), has_matched in matched.items():
        if not has_matched:
            yield (f"{printable(path)}:{rule.line}: "
                   + reason(rule, files, functions))
