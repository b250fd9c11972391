"""What the tests of options, directives and reports share."""

import re
import subprocess

from project import GCC, PLUGIN, ROOT, ProjectTest

FIXTURES = ROOT / "testsuite" / "fixtures"
PRAGMA_TESTS = ROOT / "testsuite" / "loopcost.dg" / "pragma"
ALL_OFF = ["unroll=off", "table=off", "exit-value=off", "vectorize=off",
           "hwloop=off"]


def plugin(*options):
    return [f"-fplugin={PLUGIN}",
            *(f"-fplugin-arg-loopcost-{option}" for option in options)]


class SteeringTest(ProjectTest):
    def need_cxx(self):
        done = subprocess.run([GCC, "-xc++", "-fsyntax-only", "-"], input=b"",
                              capture_output=True)
        if done.returncode:
            self.skipTest("the C++ compiler is not installed")

    def noted(self, *arguments, options=()):
        """Compile, and return {(file, line, function): what is asked}.

        Of the loops that GCC makes of one, the outermost counts.
        """
        self.succeed(GCC, "-O2", *plugin("dump", "warn-unmet=off", *options),
                     *arguments)
        loops = {}
        for dump in self.folder.glob("*.loopcost-directives"):
            for file, line, function, asked in re.findall(
                    r"^loop at (.*):(\d+) in (.*) asks (.*)", dump.read_text(),
                    re.MULTILINE):
                loops.setdefault((file, int(line), function), asked)
            dump.unlink()
        return loops

    def object_of(self, *arguments):
        self.succeed(GCC, *arguments, "-o", "product")
        return (self.folder / "product").read_bytes()
