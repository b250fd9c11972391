"""One HTML page that needs no other file."""

import os
import textwrap
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from loopcost.command import Failure, blaming, counted
from loopcost.loops import (Build, Loop, Ranking, cycles_text, growth,
                            is_near_miss, rankings, table)
from loopcost.plots import kind, plot_gains
from loopcost.reports import Decision, is_report

LINES_BEFORE, LINES_AFTER = 2, 6


def source_lines(path: str) -> list[str]:
    """Empty if the file is gone: the decisions are worth showing alone."""
    try:
        if os.path.isfile(path):
            with open(path, encoding="utf-8-sig", errors="replace") as file:
                return [line.rstrip("\n") for line in file]
    except OSError:
        pass
    return []


def excerpt(loop: Loop, lines: list[str]) -> str:
    if not 1 <= loop.line <= len(lines):
        return '<pre><span class="faint"><i></i>source not found</span></pre>'
    first = max(loop.line - LINES_BEFORE, 1)
    shown = lines[first - 1:loop.line + LINES_AFTER]
    text = textwrap.dedent("\n".join(line.expandtabs() for line in shown))
    rows = []
    for number, line in enumerate(text.split("\n"), first):
        tag = "mark" if number == loop.line else "span"
        rows.append(f"<{tag}><i>{number}</i>{escape(line)}</{tag}>")
    return f"<pre>{''.join(rows)}</pre>"


def decision_html(decision: Decision) -> str:
    title = decision.action if decision.made else f"no {decision.action}"
    figures = ""
    if decision.cycles or decision.size:
        figures = (f"{'saves' if decision.made else 'would save'} "
                   f"{cycles_text(decision.cycles)} cycles for "
                   f"{decision.size:+,} bytes")
    overrule = ""
    if decision.pragma:
        overrule = ('<p class="faint">To overrule: '
                    f"<code>{escape(decision.pragma)}</code></p>")
    return (f'<div class="decision {kind(decision)}"><b>{escape(title)}</b> '
            f"<small>{figures}</small><p>{escape(decision.text)}</p>"
            f"{overrule}</div>")


def loop_html(loop: Loop, lines: list[str]) -> str:
    remarks = [loop.place]
    if len(loop.copies) > 1:
        remarks.append(f"compiled {len(loop.copies):,} times")
    if loop.hosts:
        hosts = sorted(loop.hosts)
        remarks.append("inlined into " + ", ".join(hosts[:3])
                       + (" and others" if hosts[3:] else ""))
    decisions = sorted(dict.fromkeys(loop.decisions), key=lambda d: not d.made)
    return (f'<article id="{loop.anchor}">{excerpt(loop, lines)}<div><h3>'
            f"{escape(loop.function)} <small>{escape('; '.join(remarks))}"
            f"</small></h3>{''.join(map(decision_html, decisions))}</div>"
            "</article>")


def files_html(build: Build) -> Iterator[str]:
    by_path: dict[str, list[Loop]] = {}
    for loop in build.loops:
        by_path.setdefault(loop.path, []).append(loop)
    for path, loops in by_path.items():
        lines = source_lines(path)
        changed = sum(loop.changed for loop in loops)
        yield (f"<details open><summary><b>{escape(loops[0].file)}</b> <small>"
               f"{counted(len(loops), 'loop')}, {changed:,} changed</small>"
               "</summary>")
        plain = []
        for loop in loops:
            if loop.changed or is_near_miss(loop) or loop.deciding.unmet:
                yield loop_html(loop, lines)
            else:
                plain.append(loop_html(loop, lines))
        if plain:
            yield (f'<details><summary class="faint">'
                   f"{counted(len(plain), 'loop')} with nothing to gain"
                   f"</summary>{''.join(plain)}</details>")
        yield "</details>"


def table_html(headings: list[str], rows: list[list[str]],
               figures: int) -> Iterator[str]:
    """The cells are HTML, and the first of each row hold FIGURES."""
    yield '<div class="wide"><table>'
    for tag, row in [("th", headings), *(("td", row) for row in rows)]:
        styles = [' class="figure"'] * figures + [""] * len(row)
        yield "<tr>" + "".join(f"<{tag}{style}>{cell}</{tag}>"
                               for style, cell in zip(styles, row)) + "</tr>"
    yield "</table></div>"


def ranking_html(ranking: Ranking, top: int) -> Iterator[str]:
    shown = ranking.loops[:top or None]
    yield (f"<h2>{ranking.title} <small>{ranking.meaning}; {len(shown):,} of "
           f"{len(ranking.loops):,}</small></h2>")
    if not shown:
        return
    headings, *rows = [[escape(cell) for cell in row] for row in table(shown)]
    for loop, row in zip(shown, rows):
        row[-4] = f'<a href="#{loop.anchor}">{row[-4]}</a>'
        row[-1] = f"<code>{row[-1]}</code>"
    yield from table_html(headings, rows, len(headings) - 4)


def page(build: Build, top: int, opening: Iterable[str]) -> Iterator[str]:
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    yield ('<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
           '<meta name="viewport" content="width=device-width">'
           f"<title>loopcost report</title><style>{style}</style></head><body>"
           '<h1>loopcost report</h1><p class="faint">'
           f"{counted(build.units, 'unit')}. Cycles and bytes are the "
           "compiler's estimates, not measurements.</p><div class=\"totals\">")
    for figure, label in [
            (f"{len(build.loops):,}", "loops"),
            (f"{sum(loop.changed for loop in build.loops):,}", "changed"),
            (f"{growth(build):+,}", "bytes"),
            (f"{sum(map(is_near_miss, build.loops)):,}", "near misses")]:
        yield f"<p><b>{figure}</b>{label}</p>"
    yield "</div>"
    yield from opening
    yield from plot_gains(build)
    for ranking in rankings(build):
        yield from ranking_html(ranking, top)
    for title, sentences in build.notes.items():
        yield f"<h2>{title}</h2>"
        yield from (f"<p>{escape(sentence)}</p>" for sentence in sentences)
    yield "<h2>Loops by file</h2>"
    yield from files_html(build)
    yield "</body></html>\n"


def check_name(path: Path) -> None:
    with blaming(path):
        if path.suffix == ".json" or is_report(path):
            raise Failure("--html takes the name of the page to write, "
                          "and this is a report's")


def write_page(build: Build, top: int, path: Path,
               opening: Iterable[str] = ()) -> None:
    check_name(path)
    with blaming(path):
        path.write_text("\n".join(page(build, top, opening)), encoding="utf-8")
