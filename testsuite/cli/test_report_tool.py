"""loopcost-report.

fixtures/report-v1.json is what release 0.1 wrote.  Every later release must
read it, so add a new fixture rather than change it.
"""

import json
import re
import sys
from html.parser import HTMLParser

from project import GCC, ROOT
from steering import FIXTURES, SteeringTest, plugin

TOOL = [sys.executable, ROOT / "tools" / "loopcost-report"]
STORED = FIXTURES / "report-v1.json"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [found[name] for _, found in self.tags if name in found]


class Tool(SteeringTest):
    def tables(self, *arguments):
        """Each table's rows, split into cells, by its title."""
        sections = self.succeed(*TOOL, *arguments).split("\n\n")[1:]
        return {lines[0].split(" (")[0]:
                [re.split(r"  +", row.strip()) for row in lines[2:]]
                for lines in map(str.splitlines, sections)}

    def edited(self, change):
        report = json.loads(STORED.read_text())
        change(report)
        return self.write("edited.json", json.dumps(report, indent=1))

    def page(self, report):
        self.succeed(*TOOL, report, "--html", "page.html")
        return Page(self.folder / "page.html")

    def test_stored_report_is_ranked(self):
        table = ["14,080", "+236", "codec.c:6", "whiten", "table",
                 "table(disable)"]
        # In a header that two units include: one row, with both sizes.
        unrolled = ["44", "+408", "sum.h:5", "sum", "full-unroll",
                    "unroll(disable)"]
        self.assertEqual(self.tables(STORED), {
            "Greatest gains": [table, unrolled],
            "Greatest growth": [unrolled, table],
            "Near misses": [["14", "+104", "scan.c:13", "hash",
                             "no runtime-unroll: unprofitable", "unroll(4)"]],
            "Unmet requests": [["0.0", "+0", "scan.c:7", "visit",
                                "no full-unroll: runtime-count"]]})

    def test_top_and_explain(self):
        self.assertEqual(
            self.tables(STORED, "--top", "1")["Greatest gains"][1],
            ["and 1 more"])
        self.assertIn("computed at compile time",
                      self.succeed(*TOOL, STORED, "--explain"))

    def test_folder_with_other_json_and_a_second_copy(self):
        self.write("build/compile_commands.json", "[]")
        self.write("build/a/r.json", STORED.read_text())
        self.write("build/b/r.json", "\ufeff" + json.dumps(
            json.loads(STORED.read_text()), indent=2).replace("\n", "\r\n"))
        self.assertEqual(self.tables("build"), self.tables(STORED))

    def test_bad_reports(self):
        def first_loop(report):
            return report["units"][0]["loops"][0]

        for change, cause in [
                (lambda r: r.update(version=2), "format version 2, but"),
                (lambda r: r.pop("format"), "not a loopcost report"),
                (lambda r: first_loop(r).pop("line"), "has no 'line'"),
                (lambda r: first_loop(r)["decisions"][0].update(
                    cycles_saved=float("nan")), "cannot be NaN")]:
            self.assertRegex(self.refuse(*TOOL, self.edited(change)),
                             f"^loopcost-report: .*edited.json: .*{cause}")
        self.write("cut.json", STORED.read_text()[:200])
        (self.folder / "empty").mkdir()
        for name, cause in [("cut.json", "not valid JSON"),
                            ("absent", "No such file"),
                            ("empty", "no reports in this folder")]:
            self.assertRegex(self.refuse(*TOOL, name),
                             f"^loopcost-report: {name}: {cause}")

    def test_page_does_not_replace_a_report(self):
        self.write("kept", STORED.read_text())
        self.refuse(*TOOL, "--html", "kept", STORED)
        self.assertEqual((self.folder / "kept").read_text(),
                         STORED.read_text())

    def test_page_stands_alone(self):
        page = self.page(STORED)
        self.assertEqual(len(page.values("cx")), 3)
        self.assertEqual(len(page.values("id")), 5)
        self.assertEqual(page.values("src"), [])
        self.assertLessEqual(set(page.values("href")),
                             {f"#{name}" for name in page.values("id")})
        self.assertIn("source not found", page.text)

    def test_names_stay_text(self):
        def rename(report):
            for loop in report["units"][0]["loops"]:
                loop["function"] = loop["file"] = '"><video>\x1b[2J'
                loop["decisions"][0]["text"] = "</p><video>"

        report = self.edited(rename)
        self.assertNotIn("\x1b", self.succeed(*TOOL, report))
        page = self.page(report)
        self.assertNotIn("video", [tag for tag, _ in page.tags])
        self.assertIn(r'"><video>\x1b[2J', page.text)

    def test_a_full_disk_is_named(self):
        self.assertEqual(
            self.refuse("sh", "-c", '"$@" > /dev/full', "sh", *TOOL, STORED),
            "loopcost-report: standard output: No space left on device")
        self.assertEqual(
            self.refuse(*TOOL, STORED, "--html", "/dev/full"),
            "loopcost-report: /dev/full: No space left on device")

    def test_names_that_the_terminal_cannot_show_are_escaped(self):
        def rename(report):
            for loop in report["units"][0]["loops"]:
                loop["function"] = "gl\xe4tten"

        self.environment["PYTHONIOENCODING"] = "ascii"
        self.assertIn(r"gl\xe4tten",
                      self.succeed(*TOOL, self.edited(rename), "--explain"))

    def test_from_compiler_to_page(self):
        loop = "for (int i = 0; i<n&&n>1; i++) use (i); /* <b> */"
        self.write("src/a.c", "void use (int);\r\nvoid f (int n) {\r\n"
                   f"#pragma loopcost unroll(3)\r\n{loop}\r\n}}\r\n")
        self.write("src/none.c", "int x;\n")
        self.succeed(GCC, "-O2", "-c", "src/none.c", *plugin("report=r/"))
        self.assertIn("0 loops in 1 unit", self.succeed(*TOOL, "r"))
        self.assertEqual(self.page("r").values("cx"), [])
        self.succeed(GCC, "-O2", "-c", "src/a.c", *plugin("report=r/"))
        self.assertIn(f"4{loop}", self.page("r").text)
        self.assertEqual(self.tables("r")["Greatest growth"][0][2:4],
                         ["src/a.c:4", "f"])
