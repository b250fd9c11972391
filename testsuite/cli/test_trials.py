"""Trial compilations leave no trace, and hold the limits that they measure."""

import json
import re
import sys

from project import GCC, ROOT
from steering import FIXTURES, SteeringTest, plugin

sys.path.insert(0, str(ROOT))
from testsuite.random.function import Function, program  # noqa: E402

SOURCE = """
unsigned hash (unsigned sum) __attribute__ ((noipa));
unsigned hash (unsigned sum)
{
  for (int i = 0; i < 700; i++)
    sum = sum * 3 + i * i % 101;
  return sum;
}
int main (int argc, char **argv) { return hash (argc) == 0; }
"""

FAILING_FORK = """
#include <errno.h>
int fork (void) { errno = EAGAIN; return -1; }
"""

# Once no loop is in the way, GCC computes the sum only if it is selected.
SELECT_AFTER_LOOP = """
unsigned pick (const unsigned *x, unsigned secret, unsigned other)
{
  unsigned sum = 0;
  for (int i = 0; i < 20; i++)
    sum = sum * 5 + x[600 / (i + 1)];
  return secret ? sum : other;
}
"""


class Trials(SteeringTest):
    def setUp(self):
        super().setUp()
        self.write("a.c", SOURCE)

    def reasons(self, *arguments, options=()):
        self.succeed(GCC, "-O2", *arguments,
                     *plugin("report=r.json", *options))
        report = json.loads((self.folder / "r.json").read_text())
        return {decision["reason"] for unit in report["units"]
                for loop in unit["loops"] for decision in loop["decisions"]}

    def size(self, *arguments):
        self.succeed(GCC, *arguments, "-c", "-o", "size.o")
        return sum(map(int, re.findall(
            r"^\.(?:text|rodata|data\.rel\.ro)\S* +(\d+)",
            self.succeed("size", "-A", "size.o"), re.M)))

    def test_without_fork_the_loop_is_left_alone(self):
        self.write("fork.c", FAILING_FORK)
        self.succeed(GCC, "-shared", "-fPIC", "fork.c", "-o", "fork.so")
        # A limit makes every change of the function risky.
        limit = ["max-stack-growth=99"]
        self.assertIn("profitable", self.reasons("-c", "a.c", options=limit))
        no_fork = ["-wrapper", f"env,LD_PRELOAD={self.folder}/fork.so"]
        self.assertIn("trial-failed",
                      self.reasons("-c", "a.c", *no_fork, options=limit))
        self.assertEqual((self.folder / "a.o").read_bytes(),
                         self.object_of("-O2", "-c", "a.c"))

    def test_children_write_nothing(self):
        said = self.succeed(
            GCC, "-O2", "-c", "a.c", *plugin("max-growth=9999"), "-pipe", "-g",
            "-fopt-info-loop", "-fstack-usage", "-fcallgraph-info",
            "-fdump-tree-optimized", "-Wstack-usage=1")
        self.assertEqual(said.count("a.c:5:3: optimized: loopcost: "), 1, said)
        self.assertEqual(said.count("a.c:3:10: warning: stack usage"), 1, said)
        for pattern, text in (("a.su", ":hash\t"), ("a.ci", 'title: "hash"'),
                              ("*.optimized", ";; Function hash ")):
            path, = self.folder.glob(pattern)
            self.assertEqual(path.read_text().count(text), 1, pattern)

    def test_children_leave_no_temporary_files(self):
        (self.folder / "tmp").mkdir()
        self.environment["TMPDIR"] = str(self.folder / "tmp")
        self.assertIn("profitable",
                      self.reasons("-c", "a.c", options=["max-growth=9999"]))
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_a_select_after_the_loop_stays_one(self):
        self.write("b.c", SELECT_AFTER_LOOP)
        self.assertIn("new-branch", self.reasons("-S", "b.c"))
        self.assertIn("cmov", (self.folder / "b.s").read_text())

    def test_a_trial_reports_real_bytes(self):
        growth = (self.size("-O2", "a.c", *plugin("max-stack-growth=99",
                                                  "report=r.json"))
                  - self.size("-O2", "a.c"))
        [unit] = json.loads((self.folder / "r.json").read_text())["units"]
        reported = sum(decision["bytes_added"] for loop in unit["loops"]
                       for decision in loop["decisions"] if decision["made"])
        self.assertAlmostEqual(reported, growth, delta=growth / 20)

    def test_the_assembler_is_found_at_link_time(self):
        self.assertIn("profitable", self.reasons("-flto", "a.c",
                                                 options=["max-growth=9999"]))

    def test_max_growth_holds_for_real_bytes(self):
        self.write("random.c", program(Function, range(25)))
        for source in "random.c", FIXTURES / "sensitive-loops.c":
            flags = ["-O2", "-w", f"-I{ROOT}/testsuite/random", source]
            stock = self.size(*flags)
            for limit in 0, 150, 1000:
                with self.subTest(source=source, limit=limit):
                    self.assertLessEqual(self.size(*flags, *plugin(
                        "stress", f"max-growth={limit}")), stock + limit)
            self.assertGreater(self.size(*flags, *plugin("stress")),
                               stock + 150)
