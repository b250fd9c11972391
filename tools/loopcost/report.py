"""Merge the reports of a build that used loopcost, and rank its decisions."""

import argparse
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path

from loopcost.command import aligned, counted, print_lines, run_command
from loopcost.image import Image, add_image_options
from loopcost.linking import kept_copies, link
from loopcost.loops import Build, Loop, gather, growth, rankings, table
from loopcost.page import write_page
from loopcost.profile import Profile
from loopcost.reports import Unit, read_units
from loopcost.samples import read_samples
from loopcost.unmatched import unmatched_rules


def survey(units: list[Unit], image: Image | None,
           profile: Profile | None) -> Build:
    copies = (kept_copies(units, image) if image
              else [copy for unit in units for copy in unit.copies])
    build = gather(len({unit.name for unit in units}), copies,
                   profile.times() if profile else None)
    notes = {
        "Rules that matched nothing": list(unmatched_rules(units)),
        "Time outside the reports": profile.elsewhere() if profile else []}
    build.notes = {title: lines for title, lines in notes.items() if lines}
    return build


def table_lines(loops: list[Loop], explain: bool) -> Iterator[str]:
    rows = table(loops)
    heading, *lines = aligned(rows, len(rows[0]) - 4)
    indent = " " * (heading.index("loop") + 2)
    yield heading
    for line, loop in zip(lines, loops):
        yield line
        if explain:
            for text in dict.fromkeys(d.text for d in loop.decisions):
                yield textwrap.fill(
                    text, max(shutil.get_terminal_size().columns, 72),
                    initial_indent=indent, subsequent_indent=indent + "  ")


def build_lines(build: Build, top: int, explain: bool) -> Iterator[str]:
    changed = sum(loop.changed for loop in build.loops)
    yield (f"{counted(len(build.loops), 'loop')} in "
           f"{counted(build.units, 'unit')}: {changed:,} changed, "
           f"{growth(build):+,} bytes. All figures are estimates.")
    for ranking in rankings(build):
        yield f"\n{ranking.title} ({ranking.meaning})"
        shown = ranking.loops[:top or None]
        yield from table_lines(shown, explain) if shown else ["  none"]
        if len(shown) < len(ranking.loops):
            yield f"  and {len(ranking.loops) - len(shown):,} more"
    for title, sentences in build.notes.items():
        yield f"\n{title}"
        yield from (f"  {sentence}" for sentence in sentences)


def row_count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a number of rows")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="loopcost-report",
                                     description=__doc__)
    parser.add_argument(
        "reports", nargs="+", type=Path, metavar="PATH",
        help="a report from -fplugin-arg-loopcost-report, or a folder to "
             "search for reports")
    parser.add_argument(
        "--top", type=row_count, default=10, metavar="N",
        help="rows in each table, or 0 for all (default: 10)")
    parser.add_argument(
        "--explain", action="store_true",
        help="print each loop's remarks under its row")
    parser.add_argument(
        "--html", type=Path, metavar="FILE",
        help="write one self-contained page, with source lines and a plot, "
             "instead of printing tables")
    add_image_options(parser, required=False)
    arguments = parser.parse_args()
    if arguments.samples and not arguments.elf:
        parser.error("--samples needs --elf, the image that was sampled")
    return arguments


def report() -> None:
    arguments = parse_arguments()
    units = read_units(arguments.reports)
    image = profile = None
    if arguments.elf:
        image = Image(arguments.elf, arguments.binutils)
    if image and arguments.samples:
        profile = Profile(image, link(units, image),
                          read_samples(arguments.samples, image))
    build = survey(units, image, profile)
    if arguments.html:
        write_page(build, arguments.top, arguments.html)
    else:
        print_lines(build_lines(build, arguments.top, arguments.explain))


def main() -> None:
    run_command("loopcost-report", report)
