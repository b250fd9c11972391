"""Fetch the upstream sources of Debian packages into the cache."""

import platform
import tempfile
from pathlib import Path

from testsuite.bench.tools import CACHE, Command, run

SOURCES = CACHE / "src"


def private_apt(work: Path) -> Command:
    """An apt-get for sources, which leaves the system's lists as they are."""
    release = platform.freedesktop_os_release().get("VERSION_CODENAME")
    lines = run(["apt-get", "indextargets", "--no-release-info", "--format",
                 "deb-src $(REPO_URI) $(RELEASE) main", f"Release: {release}",
                 "Component: main"]).stdout.splitlines(keepends=True)
    (work / "lists/partial").mkdir(parents=True)
    (work / "sources.list").write_text("".join(sorted(set(lines))))
    (work / "apt.conf").write_text(
        f'Dir::Etc::SourceList "{work}/sources.list";\n'
        'Dir::Etc::SourceParts "-";\n'
        f'Dir::State::lists "{work}/lists";\n'
        f'Dir::Cache "{work}";\n'
        "#clear APT::Update::Post-Invoke;\n"
        "#clear APT::Update::Post-Invoke-Success;\n")
    return ["apt-get", "-c", work / "apt.conf"]


def unpack(package: str, work: Path) -> None:
    tree = work / package
    tree.mkdir()
    tarball = next(work.glob(f"{package}_*.orig.tar.*[!c]"))  # Not the .asc.
    run(["tar", "-xf", tarball, "-C", tree])
    top = list(tree.iterdir())
    (top[0] if len(top) == 1 else tree).rename(SOURCES / package)


def fetch(packages: set[str]) -> None:
    missing = sorted(p for p in packages if not (SOURCES / p).exists())
    if not missing:
        return
    SOURCES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as name:
        work = Path(name)
        apt = private_apt(work)
        run([*apt, "update"])
        run([*apt, "source", "--download-only", "--tar-only", *missing],
            cwd=work)
        for package in missing:
            unpack(package, work)
