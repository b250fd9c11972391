"""The passes do as directives and options say."""

import json
import re

from project import GCC, ROOT
from steering import ALL_OFF, FIXTURES, SteeringTest, plugin

# Nothing here is worth unrolling unasked, and each copy is one call.
CALLS = """\
void mark (int);
ATTRIBUTE void subject (int n) {
PRAGMA
  for (int i = 0; i < 120; i++)
    mark (i);
}
"""

RUN_TIME_COUNT = """\
void mark (int);
void subject (int n) {
#pragma loopcost unroll(full)
  for (int i = 0; i < n; i++)
    mark (i);
}
"""

KERNELS = ROOT / "testsuite" / "bench" / "kernels"
FLAGS = ["-O2", "-c", "-I", KERNELS]


def calls(pragma="", attribute=""):
    return CALLS.replace("PRAGMA", pragma).replace("ATTRIBUTE", attribute)


class Copies(SteeringTest):
    def count_in(self, path):
        return len(re.findall(r"^\s+(?:call|jmp|bl|b)\s+mark",
                              path.read_text(), re.MULTILINE))

    def copies(self, source, *options, flags=()):
        self.write("a.c", source)
        self.assertEqual(self.succeed(GCC, "-O2", "-S", "a.c", *flags,
                                      *plugin(*options)), "")
        return self.count_in(self.folder / "a.s")

    def test_each_way_of_asking(self):
        self.assertEqual(self.copies(calls()), 1)
        self.assertEqual(self.copies(calls("#pragma loopcost unroll(3)")), 3)
        self.assertEqual(self.copies(calls("#pragma GCC unroll 5")), 5)
        self.assertEqual(self.copies(calls("#pragma loopcost unroll(full)")),
                         120)
        self.assertEqual(self.copies(calls("#pragma unroll 6"),
                                     "foreign-pragmas"), 6)
        self.assertEqual(self.copies(calls(
            attribute='__attribute__ ((loopcost ("unroll(4)")))')), 4)

    def test_overrides_beat_pragmas(self):
        for clause, count in ("unroll(3)", 3), ("unroll(disable)", 1):
            self.write("rules", f"a.c:4 {clause}\n")
            for pragma in "loopcost unroll(full)", "GCC unroll 8":
                self.assertEqual(self.copies(calls(f"#pragma {pragma}"),
                                             "overrides=rules"), count)

    def test_disable_beats_gccs_unroller_and_the_count_option(self):
        source = calls("#pragma loopcost unroll(disable)")
        self.assertEqual(self.copies(source, "unroll-count=4"), 1)
        self.assertEqual(
            self.copies(source.replace("120", "3"),
                        flags=["-O3", "-funroll-all-loops"]), 1)

    def test_pragma_across_units(self):
        self.write("a.c", calls("#pragma loopcost unroll(3)"))
        self.write("main.c", """\
            void subject (int);
            static volatile int sum;
            __attribute__ ((noipa)) void mark (int i) { sum += i; }
            int main (void) { subject (0); return sum != 7140; }""")
        self.succeed(GCC, "-O2", "-flto", "-save-temps", "a.c", "main.c",
                     *plugin())
        self.succeed("./a.out")
        self.assertEqual(
            sum(map(self.count_in, self.folder.glob("*.ltrans*.s"))), 3)


class UnmetRequests(SteeringTest):
    def say(self, *flags, before=""):
        self.write("a.c", before + RUN_TIME_COUNT)
        return self.execute(GCC, "-O2", "-c", "a.c", *plugin(), *flags)

    def test_warning_by_default(self):
        done = self.say()
        self.assertEqual(done.returncode, 0)
        self.assertEqual(len(re.findall(
            r"a.c:4:3: warning: loopcost: .*\[-Wpragmas\]", done.stdout)), 1)

    def test_error_on_request(self):
        for flag in "-Werror", "-Werror=pragmas":
            self.assertEqual(self.say(flag).returncode, 1)
        self.assertEqual(
            self.say("-Werror", "-Wno-error=pragmas").returncode, 0)

    def test_ways_to_silence(self):
        for flag in ["-w", "-Wno-pragmas", "-O0", "-Og",
                     *plugin("warn-unmet=off", "unroll=off")[1:]]:
            self.assertEqual(self.say(flag).stdout, "", flag)
        ignore = '#pragma GCC diagnostic ignored "-Wpragmas"\n'
        self.assertEqual(self.say(before=ignore).stdout, "")

    def test_warning_at_link_time(self):
        self.say("-flto", "-fPIC")
        self.assertIn("a.c:4:3: warning: loopcost: ", self.succeed(
            GCC, "-O2", "-flto", "-shared", "a.o", *plugin()))


def changes(decisions):
    """Without the figures, which trials correct, and without the copies of
    loops that a dry run sees unchanged."""
    return [(line, decision["action"]) for line, decision in decisions
            if decision["made"] and decision["action"] != "partial-unroll"]


class WholeFile(SteeringTest):
    """On the benchmark kernels, among which every pass finds work."""

    def decisions(self, source, *options):
        product = self.object_of(*FLAGS, source,
                                 *plugin("report=r.json", *options))
        report = self.folder / "r.json"
        [unit] = json.loads(report.read_text())["units"]
        report.unlink()
        return product, [(loop["line"], decision) for loop in unit["loops"]
                         for decision in loop["decisions"]]

    def test_dry_run_and_all_off(self):
        changed = 0
        for source in sorted(KERNELS.glob("src/*.c")):
            with self.subTest(source=source.name):
                stock = self.object_of(*FLAGS, source)
                product, real = self.decisions(source)
                changed += product != stock
                product, dry = self.decisions(source, "dry-run")
                self.assertTrue(product == stock)
                self.assertEqual(changes(dry), changes(real))
                self.assertTrue(
                    self.decisions(source, *ALL_OFF) == (stock, []))
        self.assertGreater(changed, 5)

    def test_analysis_leaves_no_trace(self):
        source = FIXTURES / "sensitive-loops.c"
        for level in ("-O1", "-O2"):
            with self.subTest(level):
                self.assertTrue(
                    self.object_of(level, "-c", source) == self.object_of(
                        level, "-c", source, *plugin("dry-run")))

    def test_gcc_still_interchanges_loops(self):
        source = self.write("a.c", """
            float a[200][200], b[200][200];
            void f (void)
            {
              for (int i = 0; i < 200; i++)
                for (int j = 0; j < 200; j++)
                  a[j][i] += b[j][i];
            }""")
        for options in ([], ["dry-run"], ALL_OFF):
            with self.subTest(options):
                self.assertIn("loops interchanged", self.succeed(
                    GCC, "-O3", "-c", "-fopt-info-loop", source,
                    *plugin(*options)))

    def test_bisect_applies_a_prefix(self):
        source = self.write("a.c", "".join(
            calls("#pragma loopcost unroll(3)").replace("subject", f"f{i}")
            .replace("120", str(30 * i)) for i in (1, 2, 3)))
        whole, decisions = self.decisions(source)
        made = [entry for entry in decisions if entry[1]["made"]]
        self.assertEqual(len(made), 3)
        products = []
        for limit in range(4):
            product, decisions = self.decisions(source, f"bisect={limit}")
            self.assertEqual([e for e in decisions if e[1]["made"]],
                             made[:limit])
            products.append(product)
        self.assertEqual(len(set(products)), 4)
        self.assertTrue(products[0] == self.object_of(*FLAGS, source))
        self.assertTrue(products[3] == whole)

    def test_bisect_tells_the_gain_of_what_it_leaves_out(self):
        source = self.write("a.c", calls(""))
        gains = [re.findall(r"unrolled fully.*(saves .*)", self.succeed(
            GCC, "-O2", "-c", "-fopt-info-loop-all", source,
            *plugin("stress", "max-stack-growth=999", option)))
            for option in ("bisect=0", "dry-run")]
        self.assertTrue(gains[0])
        self.assertEqual(*gains)
