"""After a loop, a variable shows its true value or none."""

import re

from project import GCC
from steering import SteeringTest, plugin

SOURCE = """
#define FUNCTION(name, loop) \\
  __attribute__ ((noipa)) int name (int n) \\
  { int s = 0, i = 0, t = 5; loop; stop (); return s; }
__attribute__ ((noipa)) void stop (void) { }
int data[200] = { 1, 2, 3 };
FUNCTION (tests_last, do { s += i * i; i++; } while (i < n))
FUNCTION (tests_first, for (; i < n; i++) { t = 3 * i; s += i * i; })
FUNCTION (nested, for (; i < n; i++) for (t = 0; t < i; t++) s += t)
FUNCTION (constant, for (; i < 200; i++) s += t = t * t % 1009)
FUNCTION (tabulated, for (; i < 200; i++) s += data[i] ^ (t = t * t % 1009))
FUNCTION (copied, for (; i < n; i++) s += t = data[i] * (s + 1))
int main (void)
{
  return tests_last (10) + tests_first (10) + nested (10) + constant (0)
         + tabulated (0) + copied (11) == 0;
}
"""
STOPS = SOURCE.count("\nFUNCTION")
UNKNOWN = "<optimized out>"


class Debugger(SteeringTest):
    def values(self, *flags):
        """At each stop, each variable with its value."""
        self.write("a.c", SOURCE)
        self.succeed(GCC, "-g", *flags, "a.c", "-o", "a")
        self.write("commands", "break stop\nrun\n"
                   + "up\ninfo locals\ncontinue\n" * STOPS)
        shown = self.succeed("gdb", "-nx", "-batch", "-x", "commands", "a")
        return [(stop, name, value)
                for stop, text in enumerate(shown.split("\n#1 ")[1:])
                for name, value in sorted(re.findall(r"^([sit]) = (.*)", text,
                                                     re.M))]

    def test_no_value_is_false(self):
        true = self.values("-O0")
        self.assertEqual(len(true), 3 * STOPS)
        for options in [], ["stress"], ["stress", "table=off"]:
            with self.subTest(options):
                shown = self.values("-O2", *plugin(*options))
                self.assertEqual(len(shown), len(true))
                self.assertLessEqual(
                    {each for each in shown if each[2] != UNKNOWN}, set(true))
                # GCC may put a closed form off until after the stop.
                self.assertTrue({(0, "s", "285"), (2, "s", "120")}
                                & set(shown), shown)
