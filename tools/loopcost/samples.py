"""Samples of the program counter, in the forms that probes and profilers
save."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from loopcost.command import Failure, blaming, printable
from loopcost.image import Image

# An address and its count.  None stands for another program or the kernel.
Samples = Iterator[tuple[int | None, int]]

FEWEST = 100
# A probe's stray readings, and code in a ROM or a boot loader.
MOST_MISALIGNED, MOST_OUTSIDE = 0.05, 0.5
NOWHERE = -1
PAGE = 4096

PERF_FRAME = re.compile(
    r"(?:^|: )\s*([0-9a-f]+) ((?:(?!: ).)+?)(?:\+0x([0-9a-f]+))? \(([^()]*)\)$"
)
CALLGRIND_POSITION = re.compile(r"(\*|[+-]?(?:0x[0-9a-f]+|[1-9]\d*|0))\s")
ADDRESS = re.compile(r"(?:0x)?[0-9a-f]{1,16}")
COUNT = re.compile(r"[0-9]{1,18}")


def fields_of(line: str) -> list[str]:
    fields = re.findall(r"[^\s,;:\"']+", line.partition("#")[0].lower())
    # As uniq -c writes them.
    if (len(fields) == 2 and not fields[0].startswith("0x")
            and fields[1].startswith("0x")):
        fields.reverse()
    return fields


def read_list(lines: list[str]) -> Samples:
    """Lines of ADDRESS [COUNT], after any title or headings."""
    has_begun = False
    for number, line in enumerate(lines, 1):
        match fields_of(line):
            case []:
                continue
            case [address] if ADDRESS.fullmatch(address):
                yield int(address, 16), 1
            case [address, count] if (ADDRESS.fullmatch(address)
                                      and COUNT.fullmatch(count)):
                yield int(address, 16), int(count)
            case [first, *_] if has_begun or first.startswith("0x"):
                raise Failure(
                    f"line {number}: expected a hexadecimal address and "
                    f"perhaps a whole count, not '{printable(line[:60])}'")
            case _:
                continue
        has_begun = True


def read_perf(lines: list[str], image: Image) -> Samples:
    """A program may be loaded at any page, so a sample is placed by its
    symbol's name and its place in the page."""
    by_place = defaultdict(list)
    for symbol in image.symbols:
        by_place[symbol.address % PAGE].append(symbol)
    in_chain = False
    for line in lines:
        frame = PERF_FRAME.search(line.rstrip())
        is_caller, in_chain = in_chain, bool(frame) and line.startswith("\t")
        if not frame or (is_caller and in_chain):
            continue
        address, name, offset, program = frame.groups()
        if Path(program).name != image.path.name or name == "[unknown]":
            yield None, 1
            continue
        if offset is None:
            raise Failure("perf script has left the offsets out; give it "
                          "-F +symoff")
        # perf demangles, and a mangled name holds the first identifier.
        word = re.split(r"\W", name)[0]
        found = by_place[(int(address, 16) - int(offset, 16)) % PAGE]
        yield next((each.address + int(offset, 16) for each in found
                    if word in each.name or word == "std"), NOWHERE), 1


def read_callgrind(lines: list[str], image: Image) -> Samples:
    """The counts of its first event, which are instructions as a rule."""
    positions = next((line for line in lines if line.startswith("positions:")),
                     "").split()[1:]
    if positions[:1] != ["instr"]:
        raise Failure("it has no addresses; give callgrind --dump-instr=yes")
    programs: dict[str, str] = {}
    address, is_ours, is_call = 0, False, False
    for line in lines:
        if named := re.match(r"(c?ob)=(\(\d+\))? ?(.*)", line):
            program = named[3] or programs.get(named[2], "")
            programs[named[2]] = program
            if named[1] == "ob":
                is_ours = Path(program).name == image.path.name
        elif found := CALLGRIND_POSITION.match(line):
            if found[1] != "*":
                address = int(found[1], 0) + address * (line[0] in "+-")
            costs = line.split()[len(positions):]
            if costs and COUNT.fullmatch(costs[0]) and not is_call:
                yield address if is_ours else None, int(costs[0])
        # The line after it has the time of the callee.
        is_call = line.startswith("calls=")


def read_gmon(data: bytes, image: Image, starts: list[int]) -> Samples:
    """gprof's histograms.  A bin goes to the first instruction in it."""
    at = 20

    def take(size: int) -> int:
        nonlocal at
        at += size
        if at > len(data):
            raise Failure("the histogram is cut short, or is of another "
                          "kind of processor")
        return int.from_bytes(data[at - size:at], image.order)

    while at < len(data) and take(1) == 0:
        low, high = take(image.pointer_bytes), take(image.pointer_bytes)
        bins = take(4)
        # The rate, and the name of its unit.
        take(20)
        for index in range(bins):
            if count := take(2):
                first = low + (high - low) * index // bins
                end = low - (low - high) * (index + 1) // bins
                near = starts[(next_one := bisect_left(starts, first)):
                              next_one + 1]
                yield near[0] if near and near[0] < end else first, count


def read_file(path: Path, image: Image, starts: list[int]) -> Samples:
    data = path.read_bytes()
    if data.startswith(b"gmon"):
        return read_gmon(data, image, starts)
    if data.startswith(b"PERFILE"):
        raise Failure("give the output of perf script, not perf's own file")
    if b"\0" in data:
        raise Failure("the file holds NUL bytes; save it as UTF-8")
    lines = data.decode("utf-8-sig", errors="replace").splitlines()
    if any(line.startswith("events:") for line in lines):
        return read_callgrind(lines, image)
    if any(PERF_FRAME.search(line.partition("#")[0].rstrip())
           for line in lines[:100] if line.rstrip().endswith(")")):
        return read_perf(lines, image)
    return read_list(lines)


def check_build(counts: Counter[int | None], image: Image,
                starts: list[int]) -> Counter[int]:
    """The COUNTS that are at instructions, if they can be of IMAGE."""
    if not counts:
        raise Failure("no samples in it; expected lines of ADDRESS [COUNT], "
                      "gmon.out, or the output of perf script or callgrind")
    ours = Counter({at: n for at, n in counts.items() if at is not None})
    if not ours:
        raise Failure(f"none of its samples is of {image.path.name}")
    sound = Counter({at: ours[at] for at in ours.keys() & set(starts)})
    outside = sum(count for at, count in ours.items() if at not in sound
                  and at != NOWHERE and not image.symbol_at(at))
    misaligned = ours.total() - sound.total() - outside
    if outside > MOST_OUTSIDE * ours.total():
        raise Failure(
            f"{outside / ours.total():.0%} of the samples lie outside the "
            f"code of {image.path}, so they are from another build, or are "
            "not its addresses in hexadecimal")
    if misaligned > MOST_MISALIGNED * ours.total():
        raise Failure(
            f"{misaligned / ours.total():.0%} of the samples are at no "
            f"instruction of {image.path}, so they are from another build; "
            "sample this one")
    return sound


def read_samples(paths: list[Path], image: Image) -> Counter[int]:
    starts = [address for address, _ in image.listing]
    samples: Counter[int] = Counter()
    for path in paths:
        with blaming(path):
            counts: Counter[int | None] = Counter()
            for address, count in read_file(path, image, starts):
                if address is not None and address != NOWHERE:
                    address = image.code_address(address)
                counts[address] += count
            samples += check_build(+counts, image, starts)
    if samples.total() < FEWEST:
        raise Failure(f"too few samples: {samples.total()} are in "
                      f"{image.path}, and at least {FEWEST} are needed; "
                      "10,000 give good results")
    return samples
