"""A sample of the random campaign, and proof that the campaign can fail."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class RandomLoops(unittest.TestCase):
    def campaign(self, *arguments):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.findings = Path(folder.name)
        return subprocess.run(
            [sys.executable, "-B", "-m", "testsuite.random.campaign",
             "--gcc", os.environ["LOOPCOST_GCC"], "--jobs=1",
             "--plugin", os.environ["LOOPCOST_PLUGIN"],
             "--findings", self.findings, "--family", "nests", *arguments],
            cwd=ROOT, text=True, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT)

    def test_sample_is_right_and_every_transformation_fires(self):
        done = self.campaign("--loops=600", "--sanitize")
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_floating_point_is_right(self):
        if " fma " not in Path("/proc/cpuinfo").read_text():
            self.skipTest("the processor has no FMA")
        for family in "ties", "last-bits":
            with self.subTest(family):
                done = self.campaign("--loops=160", f"--family={family}")
                self.assertEqual(done.returncode, 0, done.stdout)

    def test_a_transformation_that_never_fires_fails_the_campaign(self):
        done = self.campaign("--loops=20",
                             "--plugin-flags=-fplugin-arg-loopcost-table=off")
        self.assertEqual(done.returncode, 1, done.stdout)
        self.assertRegex(done.stdout, "hardly fired:.* table")

    def test_resuming_skips_only_what_has_passed_with_these_flags(self):
        with tempfile.TemporaryDirectory() as finished:
            same = ["--loops=20", "--setting=-O1", "--functions=3",
                    "--resume", finished]
            first = self.campaign(*same)
            self.assertEqual(first.returncode, 0, first.stdout)
            kept, lost, *_ = sorted(Path(finished).glob("*/*"))
            written = kept.stat().st_mtime_ns
            lost.unlink()
            self.assertEqual(self.campaign(*same).stdout, first.stdout)
            self.assertEqual(kept.stat().st_mtime_ns, written)
            self.assertTrue(lost.exists())
            other = self.campaign(*same, "--plugin-flags=-Dreturn=return~")
            self.assertIn("wrong result", other.stdout)

    def test_a_wrong_result_is_narrowed_to_one_function(self):
        # This flag makes the plugin's side compute something else.
        done = self.campaign("--loops=60", "--setting=-O1", "--stop",
                             "--plugin-flags=-D__builtin_popcount(x)=1")
        self.assertEqual(done.returncode, 1, done.stdout)
        seeds = re.findall(r"^FAILED: seed (\d+) .*: wrong result$",
                           done.stdout, re.M)
        self.assertTrue(seeds, done.stdout)
        for seed in seeds:
            text = (self.findings / f"nests-native-{seed}.c").read_text()
            self.assertEqual(re.findall(r"^f(\d+) \(", text, re.M), [seed])
            self.assertIn("__builtin_popcount (", text)


if __name__ == "__main__":
    unittest.main()
