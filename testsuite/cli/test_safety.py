"""A sample of the safety campaign, and proof that each check can fail."""

import re
import sys

from project import PLUGIN, ROOT, ProjectTest

CHECKS = ["no new call", "frame", "timing loop", "max-growth", "same trace",
          "result on ordinary input"]


class Promises(ProjectTest):
    def campaign(self, *arguments):
        plugin = PLUGIN.parent / "cortex-m55" / "loopcost.so"
        self.require("qemu-system-arm")
        if not plugin.exists():
            self.skipTest("there is no plugin for arm-none-eabi-gcc")
        self.environment["PYTHONPATH"] = str(ROOT)
        return self.execute(
            sys.executable, "-B", "-m", "testsuite.safety.campaign",
            "generated", "--plugin", plugin, "--jobs=1", "--setting=-O2",
            "--family", "nests", "delays", *arguments)

    def test_a_sample_keeps_them(self):
        done = self.campaign("--loops=24")
        self.assertEqual(done.returncode, 0, done.stdout)
        for check in CHECKS:
            self.assertRegex(done.stdout, rf"counted:.* {check} \d")

    def test_unoptimised_code_with_another_result_breaks_them_all(self):
        done = self.campaign(
            "--loops=100", "--plugin-flags=-O0 -D__builtin_popcount(x)=1")
        self.assertEqual(done.returncode, 1, done.stdout)
        for check in CHECKS:
            self.assertTrue(re.search(f"^FAILED: .*: {check}: ", done.stdout,
                                      re.MULTILINE), check)
