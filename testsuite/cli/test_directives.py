"""Directives on their way through the preprocessor, inlining and -flto."""

import random
import shutil
from functools import partial

from project import GCC
from steering import ALL_OFF, PRAGMA_TESTS, SteeringTest, plugin

SHAPES = """\
void use (int);
int more (void);
#define EACH(i, n) \\
  for (i = 0; i < (n); i++)
static inline void inlined (int n) {
  for (int i = 0; /* loop */
       i < n;
       i++)
    use (i);
}
void shapes (int n, const char *text) {
  int i;
  do /* loop */
    {
      use (n);
    }
  while (more ());
  do { /* loop */
    use (1);
  } while (more ());
  while (1) /* loop */
    {
      use (2);
      if (more ())
        break;
      use (3);
    }
  while (*text /* loop */
         && more ())
    text++;
  EACH (i, n) /* loop */
    for (int j = 0; /* loop */
         j < i; j++)
      use (j);
  inlined (n);
again:
  use (4);
  if (more ()) /* loop */
    goto again;
#ifdef __cplusplus
  extern int table[100];
  for (int x : table) /* loop */
    use (x);
#endif
}
"""

LIBRARY = """\
void sink (int);
__attribute__ ((loopcost ("table(disable)"))) void inlined (int n) {
#pragma loopcost unroll(3)
  for (int i = 0; i < n; i++)
    sink (i);
}
__attribute__ ((noinline)) void cloned (int n, int step) {
#pragma GCC unroll 5
  for (int i = 0; i < n && i != 77; i += step)
    sink (i);
}
"""

PROGRAM = """\
void inlined (int), cloned (int, int);
static volatile int total;
__attribute__ ((noipa)) void sink (int x) { total += x; }
__attribute__ ((loopcost ("hwloop(disable)"), hot, noinline, flatten))
static void work (int n) { inlined (n); cloned (n, 2); }
int main (int argc, char **argv) { work (argc + 9); return total != 65; }
"""

ONE_LOOP = """\
#define COPIES (2 * 3)
void use (int);
static inline void one (int n) {
  _Pragma ("loopcost unroll(COPIES)") for (int i = 0; i < n; i++)
    use (i);
}
"""


def random_function(rng, name, lines, expected):
    """Append a random nest to LINES, and what it asks to EXPECTED."""
    def loop(depth):
        asked = "nothing"
        if rng.random() < 0.7:
            count = rng.randrange(2, 99)
            asked = f"unroll({count})"
            lines.append(rng.choice([f"#pragma loopcost {asked}",
                                     f"#pragma GCC unroll {count}"]))
        test = rng.choice(["more (%d)", "more (%d) && more (0)",
                           "more (%d) || more (0)"]) % len(lines)
        head, tail = rng.choice([
            (f"for (use (0); {test}; use (1)) {{", "}"),
            (f"while ({test}) {{", "}"),
            ("do {", f"}} while ({test});"),
            ("while (1) {", f"if ({test}) break; }}")])
        lines.append(head)
        expected["nest.c", len(lines), name] = asked
        # Two loops that start together are one to GCC, unless a request is
        # at stake.
        lines.append("use (2);")
        for _ in range(rng.randrange(3)):
            if depth < 3 and rng.random() < 0.6:
                loop(depth + 1)
            else:
                lines.append(rng.choice(["use (3);", "if (more (1)) break;",
                                         "if (more (2)) continue;",
                                         "if (more (3)) return;"]))
        lines.append(tail)

    lines.append(f"void {name} (void) {{")
    loop(1)
    lines.append("}")


class Locations(SteeringTest):
    def check_shapes(self, name, skipped=0):
        self.write(name, SHAPES)
        marked = [number for number, line in enumerate(SHAPES.split("\n"), 1)
                  if "/* loop */" in line]
        for flags in [], ["-g"], ["-O1"], ["-Os"], ["-save-temps"]:
            with self.subTest(flags=flags):
                noted = self.noted("-c", name, *flags)
                self.assertEqual(sorted(line for _, line, _ in noted),
                                 marked[:len(marked) - skipped])
                self.assertIn((name, 6, "inlined"), noted)

    def test_each_c_loop_is_at_its_keyword(self):
        self.check_shapes("shapes.c", skipped=1)

    def test_each_cxx_loop_is_at_its_keyword(self):
        self.need_cxx()
        self.check_shapes("shapes.cc")

    def test_random_nests_keep_their_lines_and_pragmas(self):
        rng = random.Random(4)
        lines, expected = ["void use (int); int more (int);"], {}
        for number in range(40):
            random_function(rng, f"f{number}", lines, expected)
        self.write("nest.c", "\n".join(lines))
        # Nested counts multiply, and only the notes matter here.
        noted = partial(self.noted,
                        options=["unroll-pragma-threshold=0"])
        self.assertEqual(noted("-c", "nest.c", "-fchecking=2"), expected)
        self.need_cxx()
        self.assertEqual(noted("-xc++", "-c", "nest.c", "-g"), expected)


class Preprocessing(SteeringTest):
    def setUp(self):
        super().setUp()
        self.write("one.h", ONE_LOOP)
        self.write("a.c", '#include "one.h"\nvoid f (int n) { one (n); }\n')
        self.expected = {("one.h", 4, "one"): "unroll(6)"}

    def test_separate_preprocessing(self):
        for mode in [], ["-fdirectives-only"]:
            self.succeed(GCC, *plugin(), *mode, "-E", "a.c", "-o", "a.i")
            self.assertEqual(self.noted(*mode, "-c", "a.i"), self.expected)

    def test_precompiled_header(self):
        self.succeed(GCC, "-O2", *plugin(), "one.h")
        self.write("one.h", "#error the header was read again\n")
        self.assertEqual(self.noted("-c", "a.c"), self.expected)

    def test_macro_can_be_tested_and_undefined(self):
        self.write("b.c", "__LOOPCOST__\n")
        command = [GCC, *plugin(), "-Wunused-macros", "-E", "-P", "b.c"]
        self.assertRegex(self.succeed(*command), r"^\d+\n$")
        self.assertEqual(self.succeed(*command, "-U__LOOPCOST__"),
                         "__LOOPCOST__\n")

    def test_ccache_sees_a_changed_pragma(self):
        if not shutil.which("ccache"):
            self.skipTest("ccache is not installed")
        self.environment["CCACHE_DIR"] = str(self.folder / "cache")
        command = ["ccache", GCC, "-O2", *plugin(), "-c", "a.c"]
        self.succeed(*command)
        self.write("one.h", ONE_LOOP.replace("2 * 3", "2 * 0"))
        self.assertIn("count 0 is not from", self.refuse(*command))


class LinkTime(SteeringTest):
    def setUp(self):
        super().setUp()
        self.write("library.c", LIBRARY)
        self.write("program.c", PROGRAM)
        self.objects = ["-flto", "library.o", "program.o"]

    def compile(self, *flags):
        self.succeed(GCC, "-O2", "-flto", "-c", "library.c", "program.c",
                     *flags)

    def test_directives_reach_the_link(self):
        self.compile("-g", *plugin())
        for partition in "one", "none", "max":
            with self.subTest(partition=partition):
                noted = self.noted(*self.objects, "-g", "-fchecking=2",
                                   f"-flto-partition={partition}")
                self.assertEqual(noted, {
                    ("library.c", 4, "inlined"):
                    "unroll(3) table(disable) hwloop(disable)",
                    ("library.c", 9, "cloned"): "unroll(5)"})
                self.succeed("./a.out")

    def test_link_without_the_plugin(self):
        self.compile("-g", *plugin())
        self.assertEqual(self.succeed(GCC, "-O2", "-g", "-fchecking=2",
                                      *self.objects), "")
        self.succeed("./a.out")

    def test_overrides_given_only_to_the_link(self):
        self.compile(*plugin())
        self.write("rules", "function=cloned unroll(disable)\n")
        noted = self.noted(*self.objects, options=["overrides=rules"])
        self.assertEqual(noted["library.c", 9, "cloned"], "unroll(disable)")

    def test_dry_run_links_the_stock_program(self):
        self.compile("-w")
        stock = self.object_of("-O2", *self.objects)
        self.compile("-w", *plugin("dry-run"))
        self.assertEqual(
            self.object_of("-O2", "-w", *plugin("dry-run"), *self.objects),
            stock)


class StockObject(SteeringTest):
    def check(self, name, *flags):
        arguments = ["-w", "-c", PRAGMA_TESTS / name, *flags]
        stock = self.object_of(*arguments)
        for options in ["dry-run"], ALL_OFF:
            with self.subTest(name=name, flags=flags, options=options):
                self.assertTrue(
                    self.object_of(*arguments, *plugin(*options)) == stock)

    def test_c(self):
        for name in "placement.c", "gcc-unroll.c", "twins.c":
            self.check(name, "-O2")
        self.check("placement.c", "-O0")
        self.check("placement.c", "-O3", "-g3")

    def test_cxx(self):
        self.need_cxx()
        self.check("templates.cc", "-O2", "-std=c++17")
