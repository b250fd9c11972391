"""The harness fails when it should; runtest itself often exits with 0."""

import shutil
import sys

from project import GCC, PLUGIN, ROOT, ProjectTest

MAIN = "\nint main (void) { return 0; }\n"
GROWING = """
void f (volatile int *port) {
#pragma loopcost unroll(full)
  for (int i = 0; i < 40; i++) *port = i;
}
"""

BAD_TESTS = {
    "exit.c": "/* { dg-do run } */\nint main (void) { return 1; }\n",
    "excess.c": "#warning unexpected" + MAIN,
    "kind.c": '#warning oops /* { dg-error "oops" } */' + MAIN,
    "remark.c": '/* { dg-final { scan-remark "absent" } } */' + MAIN,
    "not.c": '/* { dg-final { scan-assembler-not "main" } } */' + MAIN,
    "times.c": '/* { dg-final { scan-assembler-times "main:" 2 } } */' + MAIN,
    "dump.c": '/* { dg-final { scan-dump-not absent "x" } } */' + MAIN,
    "directive.c": "/* { dg-misspelt run } */" + MAIN,
    "scan.c": '/* { dg-final { scan-misspelt "x" } } */' + MAIN,
    "stock.c": "/* { dg-final { same-as-stock } } */" + GROWING,
    "bytes.c": "/* { dg-final { grows-at-most bytes 50 } } */" + GROWING,
    "stack.c": "/* { dg-final { grows-at-most stack -1 } } */" + GROWING,
    "calls.c": "/* { dg-final { no-new-calls } } */\nvoid g (void);\n"
               "#ifdef __LOOPCOST__\nvoid f (void) { g (); }\n#endif\n",
    "selector.c": "/* { dg-do run { target misspelt } } */" + MAIN,
}

CLI_TEST = """
import unittest
class Sample(unittest.TestCase):
    def test_good(self): pass
    def test_bad(self):
        with self.subTest(n=1): self.fail()
class Broken(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError
    def test_never_run(self): pass
"""


class Harness(ProjectTest):
    def setUp(self):
        super().setUp()
        for name in ("config", "testsuite/lib"):
            shutil.copytree(ROOT / name, self.folder / name)
        for name in ("testsuite/run.py", "testsuite/loopcost.dg/dg.exp"):
            self.write(name, (ROOT / name).read_text())
        (self.folder / "loopcost.so").symlink_to(PLUGIN)
        self.suite = [sys.executable, "testsuite/run.py", "--gcc", GCC,
                      "--build", "."]

    def add(self, name, text):
        self.write(f"testsuite/loopcost.dg/area/{name}", text)

    def test_each_fault_is_reported(self):
        for name, text in BAD_TESTS.items():
            self.add(name, text)
        output = self.refuse(*self.suite)
        for name in BAD_TESTS:
            self.assertRegex(output, r"(FAIL|ERROR|UNRESOLVED): \[unix\] "
                             f"loopcost.dg/area/{name}")

    def test_nothing_ran(self):
        self.add("skipped.c", "/* { dg-require-effective-target arm } */\n"
                              "/* { dg-do run } */" + MAIN)
        self.assertRegex(self.refuse(*self.suite),
                         "unsupported 1 0 passed, 0 failed$")

    def test_board_without_its_compiler(self):
        self.add("good.c", MAIN)
        output = self.succeed(*self.suite, "--board", "power9", "no-such-gcc")
        self.assertIn("unsupported 1; no-such-gcc is not installed", output)

    def test_python_results_are_counted(self):
        self.write("testsuite/cli/test_sample.py", CLI_TEST)
        self.assertRegex(self.refuse(*self.suite), " 1 passed, 2 failed$")
