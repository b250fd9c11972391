"""The firmware meter's cycle models, and its comparison with a report."""

import json
import sys

from project import ROOT, ProjectTest

sys.path.insert(0, str(ROOT))
from testsuite.bench.corpus.program import Result  # noqa: E402
from testsuite.bench.firmware import (comparison, cycles,  # noqa: E402
                                      execution, symbols)

CODE = """\
00000010 <f>:
  10:\t6803      \tldr\tr3, [r0, #0]
  12:\tf851 2b04 \tldr.w\tr2, [r1], #4
  16:\td1fb      \tbne.n\t10 <f>
  18:\tbd10      \tpop\t{r4, pc}
"""

OBJECT = """\
00000000 l     F .text.g.part.0\t00000020 g.part.0
00000000 l     O .rodata.t\t00000100 __loopcost_table_0
00000000 l       .rodata.t\t00000000 .LANCHOR0
00000000 g     F .text.f\t00000008 .hidden f

RELOCATION RECORDS FOR [.text.g.part.0]:
00000000 R_RISCV_HI20      .LANCHOR0+0x00000004

RELOCATION RECORDS FOR [.text.f]:
00000000 R_RISCV_HI20      __loopcost_table_0
"""


class CycleModels(ProjectTest):
    def test_prices(self):
        for model, text, price in [
            (cycles.m0plus, "ldr r0, [r1]; push {r4-r6, lr}", (7, 1)),
            (cycles.m4, "ldr r0, [r1]; ldr r2, [r1]", (3, 2)),
            (cycles.m4, "ldr r0, [r1]; ldr r2, [r0]", (4, 2)),
            (cycles.m55, "movs r0, #1; movs r1, #2", (1, 2)),
            (cycles.m55, "movs r0, #1; movs r1, r0", (2, 2)),
            (cycles.m55, "vldrw.u32 q0, [r0]; vadd.i32 q1, q1, q0; le lr",
             (2, 0)),
            (cycles.m55, "vldrw.u32 q0, [r0]; vldrw.u32 q1, [r1]; le lr",
             (3, 0)),
            (cycles.rv32, "lw a0,0(a1); mulh a2,a0,a0; bnez a2,10", (8, 2)),
        ]:
            with self.subTest(model=model.__name__, text=text):
                run = [cycles.Instruction(2, *each.split(" ", 1))
                       for each in text.split("; ")]
                self.assertEqual(model(run), price)

    def test_blocks_pay_for_taken_branches_and_unaligned_accesses(self):
        profile = execution.price(cycles.m4, execution.read_code(CODE),
                                  "16 24 10 9 5\n24 26 1 1 0\n")
        self.assertEqual(profile.cycles,
                         {16: 15, 18: 15, 22: 15 + 18, 24: 3 + 2})
        self.assertEqual(profile.runs, {16: 10, 18: 10, 22: 10, 24: 1})


class Comparison(ProjectTest):
    def rows(self, *decisions, calls=10):
        """For a function that grew by 100 bytes and saved 500 cycles."""
        base = {"made": True, "text": "remark", "cycles_saved": 5,
                "bytes_added": 55}
        loop = {"file": "a.c", "line": 3, "function": "g", "inlined_into": "f",
                "decisions": [base | each for each in decisions]}
        self.write("a.json", json.dumps(
            {"units": [{"output": f"{self.folder}/a", "loops": [loop]}]}))
        key = symbols.function_key("f.constprop.0", "a")
        stock, plugin = (Result("", {}, {key: work}, {key: size}, {key: calls})
                         for work, size in [(900, 20), (400, 120)])
        changes = comparison.read_changes(self.folder)[self.folder]
        return [*comparison.compare("p", changes, stock, plugin)]

    def figures(self, *decisions, **options):
        return {row.metric: (row.predicted, row.measured)
                for row in self.rows(*decisions, **options)}

    def test_made_decisions_add_up(self):
        self.assertEqual(
            self.figures({"entries_per_call": 1}, {"entries_per_call": 8},
                         {"made": False}),
            {"bytes": (110, 100), "cycles": (45, 50)})
        self.assertEqual(self.figures({"made": False}), {})

    def test_cycles_need_every_count_and_a_call(self):
        known = {"entries_per_call": 1}
        for figures in (self.figures(known, {"entries_per_call": None}),
                        self.figures(known, {}), self.figures(known, calls=0)):
            self.assertEqual([*figures], ["bytes"])

    def test_worst_error_comes_first(self):
        rows = self.rows({}, {}) + self.rows({})
        lines = [*comparison.table("bytes", rows, explain=True)]
        self.assertEqual(lines[1].split()[:3], ["55", "100", "-45%"])
        self.assertEqual(lines[2], "    a.c:3: remark")
        self.assertIn("1 of 2 functions within 20%", lines[-1])

    def test_table_counts_for_its_first_user(self):
        self.assertEqual(symbols.symbol_bytes(OBJECT),
                         {"g.part.0": 0x120, "f": 8})
