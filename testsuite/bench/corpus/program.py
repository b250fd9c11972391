"""Build one library and its driver in several ways, and measure each."""

import json
import re
import shutil
import time
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import median

from testsuite.bench.corpus.debian import SOURCES
from testsuite.bench.tools import CACHE, Failure, digest, remember, run

TIME_ROUNDS = 41


@dataclass
class Program:
    """An entry of a manifest; core.toml describes the fields."""

    name: str
    package: str
    sources: list[str]
    include: list[str]
    driver: Path
    repeat: int
    exclude: list[str] = field(default_factory=list)
    defines: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def root(self) -> Path:
        return SOURCES / self.package

    def files(self) -> list[Path]:
        found = []
        for pattern in self.sources:
            if not (matches := sorted(self.root.glob(pattern))):
                raise Failure(f"{self.package} has no {pattern}")
            found += [path.relative_to(self.root) for path in matches]
        return [p for p in found if not any(map(p.match, self.exclude))]


@dataclass
class Build:
    """One way to compile the libraries."""

    compiler: list[str]
    profile: bool
    reusable: bool


@dataclass
class Result:
    checksum: str = ""
    metrics: dict[str, float] = field(default_factory=dict)
    # Instructions or cycles, whichever the meter counts.
    function_work: dict[str, int] = field(default_factory=dict)
    function_bytes: dict[str, int] = field(default_factory=dict)
    function_calls: dict[str, int] = field(default_factory=dict)


def source_function(symbol: str) -> str:
    """The name without GCC's suffixes, such as .constprop.0 and .cold."""
    return symbol.split(".")[0]


def section_bytes(objects: list[Path], size: str = "size") -> int:
    listing = run([size, "-A", *objects]).stdout
    return sum(map(int, re.findall(
        r"^\.(?:text|s?rodata|data\.rel\.ro)\S*\s+(\d+)", listing, re.M)))


def function_bytes(objects: list[Path]) -> dict[str, int]:
    sizes: Counter[str] = Counter()
    listing = run(["nm", "-S", *objects]).stdout
    for size, symbol in re.findall(r"^\w+ (\w+) [tT] (\S+)", listing, re.M):
        sizes[source_function(symbol)] += int(size, 16)
    return dict(sizes)


def count_instructions(folder: Path,
                       repeat: int) -> tuple[str, dict[str, int]]:
    """The checksum, and the instructions executed in each function."""
    entry = CACHE / "counts" / digest(repeat,
                                      (folder / "program").read_bytes())
    if not entry.exists():
        # One name and one environment keep the start-up count equal.
        checksum = run(["valgrind", "-q", "--tool=cachegrind",
                        "--cache-sim=no", "--cachegrind-out-file=counts",
                        "./program", repeat], cwd=folder,
                       env={"PATH": "/usr/local/bin:/usr/bin:/bin"}).stdout
        counts: Counter[str] = Counter()
        function = ""
        for line in (folder / "counts").read_text().splitlines():
            if line.startswith("fn="):
                function = source_function(line[3:])
            elif line[:1].isdigit():
                counts[function] += int(line.split()[1])
        remember(entry, json.dumps([checksum.strip(), counts]).encode())
    checksum, counts = json.loads(entry.read_text())
    return checksum, counts


class Workshop:
    """The builds of one program, each in a folder of its own."""

    def __init__(self, program: Program, builds: dict[str, Build],
                 work: Path) -> None:
        self.program, self.builds, self.work = program, builds, work
        self.driver_compiler = ["gcc", "-O2"]
        # If not each build's own compiler.
        self.linker: str | None = None
        self.objects = {source: "-".join(source.with_suffix(".o").parts)
                        for source in program.files()}
        self.flags = ["-ffp-contract=off", "-w", f"-I{work}/include",
                      # An error from GCC 14 on, whatever -w says.
                      "-Wno-incompatible-pointer-types",
                      *(f"-I{folder}" for folder in program.include),
                      *(f"-D{macro}" for macro in program.defines),
                      *program.flags]

    def prepare(self) -> None:
        for name in self.builds:
            (self.work / name).mkdir(parents=True, exist_ok=True)
            (self.work / name / "messages.txt").write_text("")
        for name, text in self.program.headers.items():
            header = self.work / "include" / name
            header.parent.mkdir(parents=True, exist_ok=True)
            header.write_text(text)
        self.compile_driver()

    def compile_driver(self, *extra: str) -> None:
        run([*self.driver_compiler, *self.flags, *extra, "-c",
             self.program.driver, "-o", self.work / "driver.o"],
            cwd=self.program.root)

    def compile_command(self, name: str, source: Path,
                        *extra: str) -> list[object]:
        return [*self.builds[name].compiler, *self.flags, *extra, "-c", "-xc",
                source, "-o", self.work / name / self.objects[source]]

    def compile(self, name: str, source: Path, *extra: str) -> float:
        """Compile one file; return the CPU seconds that it took."""
        folder = self.work / name
        done = run(["bash", "-c", '"$@" && times', "-",
                    *self.compile_command(name, source, *extra)],
                   cwd=self.program.root)
        with open(folder / "messages.txt", "a") as messages:
            messages.write(done.stderr)
        children = re.findall(r"(\d+)m(\d+)\D(\d+)s", done.stdout)[-2:]
        return sum(60 * int(minutes) + float(f"{seconds}.{fraction}")
                   for minutes, seconds, fraction in children)

    def objects_of(self, name: str) -> list[Path]:
        return [self.work / name / obj for obj in self.objects.values()]

    def link_command(self, name: str, *extra: str) -> list[object]:
        return [self.linker or self.builds[name].compiler[0],
                self.work / "driver.o",
                *self.objects_of(name), "-lm", *extra,
                "-o", self.work / name / "program"]

    def link(self, name: str, *extra: str) -> list[Path]:
        run(self.link_command(name, *extra))
        return self.objects_of(name)

    def train(self, name: str) -> None:
        for stale in (self.work / name).glob("*.gcda"):
            stale.unlink()
        for source in self.objects:
            self.compile(name, source, "-fprofile-generate")
        self.link(name, "-fprofile-generate")
        run([self.work / name / "program", self.program.repeat])

    def compile_all(self, names: list[str]) -> dict[str, float]:
        seconds = dict.fromkeys(names, 0.0)
        # The builds take turns on each file, to meet the same machine load.
        for index, source in enumerate(self.objects):
            for name in names[::-1] if index % 2 else names:
                use = ["-fprofile-use"] if self.builds[name].profile else []
                seconds[name] += self.compile(name, source, *use)
        return seconds

    def examine(self, name: str, compile_seconds: float) -> Result:
        objects = self.link(name)
        checksum, counts = count_instructions(self.work / name,
                                              self.program.repeat)
        metrics = {"instructions": sum(counts.values()),
                   "bytes": section_bytes(objects), "compile": compile_seconds}
        return Result(checksum, metrics, counts, function_bytes(objects))

    def cache_entry(self, name: str) -> Path:
        build = self.builds[name]
        return CACHE / "builds" / digest(
            run([build.compiler[0], "--version"]).stdout, build.compiler,
            build.profile, asdict(self.program) | {"driver": None},
            (self.work / "driver.o").read_bytes())

    def recall(self, name: str) -> Result:
        entry = self.cache_entry(name)
        shutil.copyfile(entry / "program", self.work / name / "program")
        (self.work / name / "program").chmod(0o755)
        stored = json.loads((entry / "result.json").read_text())
        return Result(*stored.values())

    def store(self, name: str, result: Result) -> None:
        entry = self.cache_entry(name)
        program = self.work / name / "program"
        remember(entry / "program", program.read_bytes())
        remember(entry / "result.json", json.dumps(asdict(result)).encode())

    def measure(self, fresh: bool) -> dict[str, Result]:
        self.prepare()
        results = {name: self.recall(name)
                   for name, build in self.builds.items()
                   if build.reusable and not fresh
                   and (self.cache_entry(name) / "result.json").exists()}
        wanted = [name for name in self.builds if name not in results]
        for name in wanted:
            if self.builds[name].profile:
                self.train(name)
        for name, seconds in self.compile_all(wanted).items():
            results[name] = self.examine(name, seconds)
            if self.builds[name].reusable:
                self.store(name, results[name])
        check_equal({name: r.checksum for name, r in results.items()})
        return {name: results[name] for name in self.builds}

    def add_times(self, results: dict[str, Result]) -> None:
        """A shared host's speed drifts, so each run is compared with the
        stock run of its own round."""
        rounds = [{name: self.time_one_run(name) for name in results}
                  for _ in range(TIME_ROUNDS)]
        stock = median(seconds["stock"] for seconds in rounds)
        for name, result in results.items():
            result.metrics["time"] = stock * median(
                seconds[name] / seconds["stock"] for seconds in rounds)

    def time_one_run(self, name: str) -> float:
        start = time.perf_counter()
        run([self.work / name / "program", self.program.repeat])
        return time.perf_counter() - start


def check_equal(checksums: dict[str, str]) -> None:
    wrong = [name for name, checksum in checksums.items()
             if checksum != checksums["stock"]]
    if wrong:
        raise Failure(f"wrong checksum: {', '.join(wrong)}")
