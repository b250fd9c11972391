"""GCC's own tests: where they are, and the directives that matter here."""

import argparse
import re
import shlex
import tempfile
from pathlib import Path

from testsuite.bench import tools

SUITE = tools.CACHE / "gcc-12-testsuite"
TARBALLS = Path("/usr/src/gcc-12")
FOLDERS = ["gcc.c-torture", "gcc.dg", "c-c++-common", "gcc.target/i386"]


def unpack() -> Path:
    if SUITE.exists():
        return SUITE
    tarball = next(TARBALLS.glob("gcc-12*.tar.xz"), None)
    if not tarball:
        raise tools.Failure("GCC's tests are missing; install the package "
                            "gcc-12-source, or run 'make deps DEPS=campaigns'")
    tools.CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=tools.CACHE) as work:
        tools.run(["tar", "-xf", tarball, "-C", work, "--wildcards",
                   *(f"*/gcc/testsuite/{folder}" for folder in FOLDERS)])
        next(Path(work).glob("*/gcc/testsuite")).rename(SUITE)
    return SUITE


def add_selection(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--every", type=tools.positive, default=1, metavar="N",
                        help="take every Nth test, for a sample")
    parser.add_argument("--only", default="*", metavar="PATTERN",
                        help="take the tests whose names match")


def select(patterns: list[str], args: argparse.Namespace) -> list[Path]:
    suite = unpack()
    return [test for pattern in patterns
            for test in sorted(suite.glob(pattern)) if test.match(args.only)
            and not test.name.endswith("-lib.c")][::args.every]


def directive(test: Path, name: str, target: str) -> list[str]:
    """The words of each { dg-NAME "..." } that is meant for the target.

    Of the target selectors only x86's are understood.  Missing an option does
    no harm, since a test counts only if stock GCC passes it.
    """
    words = []
    pattern = rf'\{{\s*dg-{name}[\s{{]+"((?:[^"\\]|\\.)*)"(.*)'
    for text, selector in re.findall(pattern, test.read_text("latin-1")):
        for_x86 = "x86_64" in selector and not re.search("!|ia32", selector)
        if "target" not in selector or (for_x86 and target == "native"):
            words += shlex.split(text.replace('\\"', '"'))
    return words


def options(test: Path, target: str) -> list[str]:
    """The test's own flags, less dumps and what postpones the passes."""
    return [flag for flag in directive(test, "(?:additional-)?options", target)
            if not flag.startswith(("-fdump-", "-fopt-info", "-flto"))]
