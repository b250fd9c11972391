"""Spend a budget of bytes where samples of the program counter show that it
saves the most time, and write the choice as an overrides file."""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from html import escape
from pathlib import Path

from loopcost.command import (Failure, aligned, counted, print_lines,
                              run_command)
from loopcost.comparison import Outcome
from loopcost.hotspots import Hotspot, find_hotspots
from loopcost.image import Image, add_image_options
from loopcost.knapsack import best_within
from loopcost.overrides import OverridesFile
from loopcost.page import check_name, table_html, write_page
from loopcost.plots import plot_curve
from loopcost.profile import Profile
from loopcost.report import survey
from loopcost.reports import read_units
from loopcost.samples import read_samples
from loopcost.search import Estimate, Rebuilds, Result

UNITS = {"": 1, "k": 1 << 10, "m": 1 << 20}
BAR_WIDTH = 40
ROWS_ON_THE_PAGE = 10


def size_limit(text: str) -> Callable[[int], int]:
    """The limit, given the size of the ELF."""
    found = re.fullmatch(
        r"(\+?) ?(?:0x([0-9a-f]{1,12})|(\d{1,12}(?:\.\d+)?) ?"
        r"(?:(%)|([km]?)(?:i?b)?))", text.strip().lower())
    if not found or (found[4] and not found[1]) or (
            "." in text and not found[4] and not found[5]):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a size such as 262144, 256K, +4096 or +5%")
    is_added, digits, number, is_percent, unit = found.groups()
    amount = int(digits, 16) if digits else float(number) * UNITS[unit or ""]
    return lambda size: int(size * bool(is_added)
                            + (size * amount / 100 if is_percent else amount))


def spending(result: Result, spots: list[Hotspot]) -> list[list[str]]:
    shares = {spot.name: spot.share for spot in spots}
    return [["time", "saved", "bytes", "function", "clauses"],
            *([f"{shares[option.function]:.1%}", f"{option.saved:.1%}",
               f"{option.size:+,}", option.function, option.clauses]
              for option in sorted(result.plan, key=lambda o: -o.saved))]


def curve_lines(result: Result) -> Iterator[str]:
    """Doubling budgets, the one that was spent, and a kilobyte more."""
    spent, most = result.plan.size, result.plans[-1].size
    notes = {0: "", most: "all that was tried"}
    notes |= {1 << power: "" for power in range(8, max(most, 0).bit_length())
              if 1 << power > most / 64}
    if spent + 1024 < most:
        notes[spent + 1024] = "1 KiB more"
    notes[spent] = "chosen"
    rows = [["bytes", "time", ""]]
    for size, note in sorted(notes.items()):
        time = 1 - best_within(result.plans, size).saved
        rows.append([f"{size:+,}", f"{time:.1%}",
                     f"{'#' * round(BAR_WIDTH * time):{BAR_WIDTH}} {note}"])
    yield from aligned(rows, 2)


def summary(result: Result, limit: int, was_built: bool) -> Iterator[str]:
    if was_built:
        yield f"The image has {result.size:,} of {limit:,} bytes."
    else:
        yield (f"The image should have about {result.size:,} of {limit:,} "
               "bytes. That is an estimate; --build makes sure.")
    yield (f"By the model it takes {1 - result.plan.saved:.1%} of the time "
           f"of the smallest, which has {result.floor:,} bytes.")


def result_lines(result: Result, spots: list[Hotspot],
                 profile: Profile) -> Iterator[str]:
    yield "Spent"
    rows = spending(result, spots)
    yield from aligned(rows, 3) if result.plan.last else ["  nothing"]
    yield "\nTime against bytes"
    yield from curve_lines(result)
    if elsewhere := profile.elsewhere():
        yield "\nTime that the plugin does not compile"
        yield from (f"  {line}" for line in elsewhere)
    yield ""


def result_html(result: Result, spots: list[Hotspot],
                sentences: list[str]) -> Iterator[str]:
    chosen, *curve = [(plan.size, 1 - plan.saved)
                      for plan in [result.plan, *result.plans]]
    yield from plot_curve(curve, chosen)
    yield f"<p>{escape(' '.join(sentences))}</p><h2>Spent</h2>"
    headings, *rows = [[escape(cell) for cell in row]
                       for row in spending(result, spots)]
    yield from table_html(headings, rows, 3)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="loopcost-tune", description=__doc__)
    add_image_options(parser, required=True)
    parser.add_argument(
        "--reports", type=Path, required=True, action="extend", nargs="+",
        metavar="PATH", help="what -fplugin-arg-loopcost-report names")
    parser.add_argument(
        "--size", type=size_limit, required=True, metavar="LIMIT",
        help="the most that code and constants may take: 262144 or 256K, or "
             "+4096 or +5%% over the ELF")
    parser.add_argument(
        "--build", metavar="COMMAND",
        help="a shell command that rebuilds the ELF; without it, bytes and "
             "times are rough estimates")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE",
        help="what -fplugin-arg-loopcost-overrides names; rules written there "
             "by hand are kept")
    parser.add_argument("--html", type=Path, metavar="FILE",
                        help="also write the result as a page")
    return parser.parse_args()


def rebuild(search: Rebuilds) -> Result:
    """After a failure, the user has the file and the image that they had."""
    try:
        return search.run()
    except BaseException as cause:
        search.file.restore()
        if isinstance(cause, Failure):
            with suppress(Failure):
                search.run_build("the image as it was")
        raise


def tune() -> None:
    arguments = parse_arguments()
    if arguments.html:
        check_name(arguments.html)
    file = OverridesFile(arguments.output)
    image = Image(arguments.elf, arguments.binutils)
    samples = read_samples(arguments.samples, image)
    given = Outcome(read_units(arguments.reports), image)
    profile = Profile(image, given.linked, samples)
    spots = find_hotspots(profile, given.linked)
    if not spots:
        raise Failure("too few samples are in code that the plugin compiles: "
                      + ", ".join(profile.elsewhere()))
    limit = arguments.size(image.size)
    print(f"{counted(profile.total, 'sample')}, "
          f"{sum(spot.share for spot in spots):.0%} of them in "
          f"{counted(len(spots), 'function')} to tune", file=sys.stderr)
    if arguments.build:
        result = rebuild(Rebuilds(profile, spots, given, limit, file,
                                  arguments.build, arguments.reports))
    else:
        result = Estimate(profile, spots, given, limit, file).run()
    sentences = list(summary(result, limit, bool(arguments.build)))
    print_lines([*result_lines(result, spots, profile), *sentences])
    if arguments.html:
        write_page(survey(result.outcome.units, result.outcome.image, profile),
                   ROWS_ON_THE_PAGE, arguments.html,
                   result_html(result, spots, sentences))


def main() -> None:
    run_command("loopcost-tune", tune)
