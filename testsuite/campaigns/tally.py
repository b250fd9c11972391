"""The running totals of a campaign, and its closing lines."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

PASSED = "passed"
FAILED = "FAILED"
UNCHANGED = "unchanged by the plugin"
STOCK_FAILS = "stock GCC fails too"


@dataclass
class Outcome:
    verdict: str
    # What was exercised, such as each transformation that was made.
    counted: list[str] = field(default_factory=list)
    # Printed as soon as the outcome is known.
    message: str = ""


@dataclass
class Tally:
    verdicts: Counter[str] = field(default_factory=Counter)
    counted: Counter[str] = field(default_factory=Counter)

    def add(self, outcomes: Iterable[Outcome]) -> "Tally":
        for outcome in outcomes:
            self.verdicts[outcome.verdict] += 1
            self.counted.update(outcome.counted)
            if outcome.message:
                print(f"{outcome.verdict}: {outcome.message}", flush=True)
        return self

    def close(self, title: str) -> bool:
        """Print the totals.  A campaign that checked nothing has failed."""
        verdicts = {PASSED: 0, FAILED: 0} | self.verdicts
        print(f"{title}:", ", ".join(f"{number} {verdict}" for verdict, number
                                     in verdicts.items()))
        print("  counted:", ", ".join(f"{name} {number}" for name, number
                                      in sorted(self.counted.items())),
              flush=True)
        return verdicts[PASSED] > 0 and not verdicts[FAILED]
