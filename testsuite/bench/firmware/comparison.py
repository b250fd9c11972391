"""Set what the plugin's reports predict beside what was measured."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from testsuite.bench.corpus.program import Result
from testsuite.bench.firmware.symbols import function_key

TOLERANCE = 0.2


@dataclass
class Change:
    """A decision that was made."""

    bytes_added: int
    cycles_per_call: float | None
    remark: str


# By the key of the compiled function.
Changes = dict[str, list[Change]]


@dataclass
class Row:
    metric: str
    program: str
    function: str
    predicted: float
    measured: float
    remarks: list[str]

    @property
    def error(self) -> float:
        return (self.predicted - self.measured) / max(abs(self.measured), 1)


def read_changes(reports: Path) -> dict[Path, Changes]:
    """By the folder of the objects."""
    found: dict[Path, Changes] = {}
    for unit in (unit for path in sorted(reports.glob("*.json"))
                 for unit in json.loads(path.read_text())["units"]):
        output = Path(unit["output"])
        changes = found.setdefault(output.parent, {})
        for loop, made in ((loop, each) for loop in unit["loops"]
                           for each in loop["decisions"] if each["made"]):
            key = function_key(loop["inlined_into"] or loop["function"],
                               output.name)
            entries = made.get("entries_per_call")
            changes.setdefault(key, []).append(Change(
                made["bytes_added"],
                None if entries is None else made["cycles_saved"] * entries,
                f"{loop['file']}:{loop['line']}: {made['text']}"))
    return found


def compare(program: str, changes: Changes, stock: Result,
            plugin: Result) -> Iterator[Row]:
    for key, made in changes.items():
        remarks = [change.remark for change in made]
        growth = (plugin.function_bytes.get(key, 0)
                  - stock.function_bytes.get(key, 0))
        yield Row("bytes", program, key,
                  sum(change.bytes_added for change in made), growth, remarks)
        savings = [change.cycles_per_call for change in made
                   if change.cycles_per_call is not None]
        # In one build, a loop may start at the function's first instruction.
        calls = min(build.function_calls.get(key, 0)
                    for build in (stock, plugin))
        if calls and len(savings) == len(made):
            saved = stock.function_work[key] - plugin.function_work[key]
            yield Row("cycles", program, key, sum(savings), saved / calls,
                      remarks)


def table(metric: str, rows: list[Row], explain: bool) -> Iterator[str]:
    """The lines for one metric: worst errors first, then the share of hits."""
    rows = sorted((row for row in rows if row.metric == metric),
                  key=lambda row: abs(row.error), reverse=True)
    if not rows:
        yield f"{metric}: no function to compare"
        return
    yield f"{'predicted':>10}{'measured':>10}{'error':>9}  {metric}"
    for row in rows:
        yield (f"{row.predicted:10.0f}{row.measured:10.0f}{row.error:+9.0%}  "
               f"{row.program}: {row.function}")
        yield from (f"    {remark}" for remark in row.remarks if explain)
    hits = sum(abs(row.error) <= TOLERANCE for row in rows)
    yield (f"{metric}: {hits} of {len(rows)} functions within "
           f"{TOLERANCE:.0%} ({hits / len(rows):.0%})")
