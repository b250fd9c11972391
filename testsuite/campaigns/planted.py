"""Plant a bug in each transformation, in a copy of the source, and see that
the random campaign catches it."""

import argparse
import re
import shutil
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

from testsuite.bench import tools
from testsuite.campaigns.boards import BOARDS

BUGS = Path(__file__).with_name("planted.toml")
SOURCE = ["Makefile", "CMakeLists.txt", "plugin", "config", "testsuite"]
BUILD_SECONDS = 1800
# A crash of the compiler would prove nothing about the generated programs.
CAUGHT = re.compile(r"^FAILED: seed (\d+) \((.*)\): "
                    r"(wrong result|the program .*)", re.M)


@dataclass
class Bug:
    name: str
    file: str
    right: str
    wrong: str
    target: str = "native"
    family: str = "nests"

    def planted_in(self, text: str) -> str:
        # Any white space matches, so that the source may be laid out afresh.
        pattern = r"\s+".join(map(re.escape, self.right.split()))
        text, places = re.subn(pattern, lambda _: self.wrong, text)
        if places != 1:
            raise tools.Failure(f"{BUGS.name}: the text of {self.name} is in "
                                f"{self.file} {places} times, not once")
        return text


class Copy:
    """A copy of the source tree, with a build folder for each target."""

    def __init__(self, args: argparse.Namespace, root: Path) -> None:
        self.args, self.root = args, root
        tools.run(["cp", "-R", *SOURCE, root], cwd=tools.ROOT)

    def gcc(self, target: str) -> str:
        own: str = self.args.gcc
        return own if target == "native" else BOARDS[target].target.gcc

    def build(self, target: str) -> Path:
        tools.run(["env", "-u", "MAKEFLAGS", "make", f"GCC={self.gcc(target)}",
                   f"BUILD={target}", f"JOBS={self.args.jobs}",
                   "CXXFLAGS=-O0"], BUILD_SECONDS, cwd=self.root)
        return self.root / target / "loopcost.so"

    def sound_plugin(self, target: str) -> Path:
        plugin = self.root / f"sound-{target}" / "loopcost.so"
        if not plugin.exists():
            plugin.parent.mkdir()
            shutil.copy(self.build(target), plugin)
        return plugin

    def faulty_plugin(self, bug: Bug) -> Path:
        source = self.root / bug.file
        text = source.read_text()
        source.write_text(bug.planted_in(text))
        plugin = self.build(bug.target)
        source.write_text(text)
        return plugin

    def campaign(self, bug: Bug, plugin: Path, *flags: str) -> str:
        return tools.attempt(
            [sys.executable, "-m", "testsuite.random.campaign", "--stop",
             "--target", bug.target, "--gcc", self.gcc(bug.target),
             "--family", bug.family, "--plugin", plugin,
             "--jobs", self.args.jobs, "--findings", self.root / "findings",
             *flags], BUILD_SECONDS, cwd=tools.ROOT).stdout

    def catches(self, bug: Bug) -> bool:
        sound = self.sound_plugin(bug.target)
        output = self.campaign(bug, self.faulty_plugin(bug),
                               f"--loops={self.args.loops}", "--quick")
        for seed, setting, symptom in CAUGHT.findall(output):
            # The bug must be the cause, so the sound plugin must pass.
            if "1 passed, 0 FAILED" in self.campaign(
                    bug, sound, "--loops=1", f"--seed={seed}",
                    f"--setting={setting}"):
                print(f"{bug.name}: caught by seed {seed} ({setting}): "
                      f"{symptom}", flush=True)
                return True
        print(f"{bug.name}: MISSED\n{output}", flush=True)
        return False


def main() -> bool:
    bugs = {name: Bug(name, **entry)
            for name, entry in tomllib.loads(BUGS.read_text()).items()}
    parser = tools.argument_parser(__doc__)
    parser.add_argument("--gcc", default="gcc")
    parser.add_argument("--only", nargs="+", choices=bugs, default=bugs)
    parser.add_argument("--loops", type=tools.positive, default=2000,
                        help="within which each bug must show")
    args = parser.parse_args()
    chosen = [bugs[name] for name in args.only]
    for bug in chosen:
        bug.planted_in((tools.ROOT / bug.file).read_text())
    with tempfile.TemporaryDirectory() as work:
        copy = Copy(args, Path(work))
        caught = sum(map(copy.catches, chosen))
    print(f"planted: {caught} of {len(chosen)} bugs caught")
    return caught == len(chosen)


if __name__ == "__main__":
    tools.exit_with(main)
