"""What a campaign has finished, so that a stopped one goes on from there."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from testsuite.bench import tools
from testsuite.campaigns.tally import FAILED, Outcome

# A change to these may change any verdict.
HARNESS = ["campaigns", "random", "safety"]


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--resume", type=Path, metavar="FOLDER",
                        help="note finished work there, and skip what this "
                        "plugin and compiler have passed before")


class Journal:
    def __init__(self, args: argparse.Namespace, gcc: list[str]) -> None:
        harness = [path.read_bytes() for folder in HARNESS for path
                   in sorted((tools.ROOT / "testsuite" / folder).glob("*.*"))]
        self.folder: Path | None = args.resume and args.resume / tools.digest(
            args.plugin.read_bytes(), args.plugin_flags, gcc,
            tools.run([*gcc, "--version"]).stdout, harness)

    def once(self, key: object,
             work: Callable[[], list[Outcome]]) -> list[Outcome]:
        """The outcomes of the work that KEY spells out.  What has failed is
        done again, and so leaves its reproducer again."""
        if not self.folder:
            return work()
        entry = self.folder / tools.digest(key)
        if entry.exists():
            return [Outcome(**each) for each in json.loads(entry.read_text())]
        outcomes = work()
        if all(outcome.verdict != FAILED for outcome in outcomes):
            tools.remember(entry,
                           json.dumps([*map(asdict, outcomes)]).encode())
        return outcomes
