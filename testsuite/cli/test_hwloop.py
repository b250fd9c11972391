"""Hardware loops: what takes several compilations with a cross compiler."""

import json
import shutil
import unittest

from project import PLUGIN, ROOT, ProjectTest

SOURCE = ROOT / "testsuite" / "loopcost.dg" / "hwloop" / "shapes-O2.c"
OTHERS_OFF = ["unroll=off", "table=off", "exit-value=off", "vectorize=off"]


class BoardCases:
    def setUp(self):
        super().setUp()
        self.plugin = PLUGIN.parent / self.board / "loopcost.so"
        if not (shutil.which(self.gcc[0]) and self.plugin.exists()):
            self.skipTest(f"there is no plugin for {self.gcc[0]}")

    def assembly(self, level, *options):
        flags = []
        if options:
            flags = [f"-fplugin={self.plugin}",
                     *(f"-fplugin-arg-loopcost-{option}"
                       for option in [*OTHERS_OFF, *options])]
        return self.succeed(*self.gcc, level, *flags, "-S", "-o-", SOURCE)

    def made(self, level, *options):
        """The assembly, and the lines said to have a hardware loop."""
        text = self.assembly(level, "report=report.json", *options)
        report = json.loads((self.folder / "report.json").read_text())
        return text, sorted(
            loop["line"] for loop in report["units"][0]["loops"]
            for decision in loop["decisions"]
            if decision["action"] == "hardware-loop" and decision["made"])

    def test_off_and_bisect_0_leave_the_code_as_it_was(self):
        for level in "-O2", "-Os":
            stock = self.assembly(level)
            self.assertEqual(self.assembly(level, "hwloop=off"), stock)
            self.assertEqual(self.assembly(level, "bisect=0"), stock)

    def test_a_dry_run_only_reports(self):
        for level in "-O2", "-Os":
            text, lines = self.made(level, "dry-run")
            self.assertEqual(text, self.assembly(level))
            self.assertEqual(lines, self.made(level)[1])
            self.assertEqual(len(lines), 11)

    def test_bisect_counts_a_rotated_loop_once(self):
        self.assertEqual(len(self.made("-Os", "bisect=3")[1]), 3)


class CortexM55(BoardCases, ProjectTest):
    board = "cortex-m55"
    gcc = ["arm-none-eabi-gcc", "-mcpu=cortex-m55", "-mfloat-abi=hard"]


class Power9(BoardCases, ProjectTest):
    board = "power9"
    gcc = ["powerpc64le-linux-gnu-gcc-12", "-mcpu=power9"]


if __name__ == "__main__":
    unittest.main()
