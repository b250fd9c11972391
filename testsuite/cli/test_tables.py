"""What becomes of tables in objects and programs."""

from project import GCC, PLUGIN, ProjectTest

SOURCE = """
#define HASH(name, modulus) \\
  __attribute__ ((noipa)) unsigned name (unsigned sum) \\
  { for (int i = 0; i < 700; i++) sum = sum * 3 + i * i % modulus; \\
    return sum; }
HASH (used, 101)
HASH (unused, 103)
int main (int argc, char **argv) { return used (argc) % 251; }
"""


def expected_status():
    total = 1
    for i in range(700):
        total = (total * 3 + i * i % 101) % 2**32
    return total % 251


class Tables(ProjectTest):
    def build(self, output, *flags):
        self.write("hash.c", SOURCE)
        self.succeed(GCC, "-O2", f"-fplugin={PLUGIN}", *flags, "hash.c",
                     "-o", output)
        return self.folder / output

    def tables_in_program(self, *flags):
        program = self.build("hash", *flags)
        self.assertEqual(self.execute(program).returncode, expected_status())
        return self.succeed("nm", program).count("__loopcost_table_")

    def test_an_unused_table_is_collected(self):
        self.assertEqual(self.tables_in_program("-ffunction-sections"), 2)
        self.assertEqual(self.tables_in_program(
            "-ffunction-sections", "-Wl,--gc-sections"), 1)

    def test_tables_survive_other_orders_of_output(self):
        for flags in (["-fno-toplevel-reorder"], ["-fPIC", "-g"],
                      ["-flto", "-flto-partition=max"]):
            with self.subTest(flags):
                self.assertEqual(self.tables_in_program(*flags), 2)

    def test_tables_past_the_budget_are_not_evaluated(self):
        self.write("many.c", "".join(
            "__attribute__ ((hot)) "
            f"unsigned f{k} (unsigned s) {{ for (unsigned i = 0; i < 30000; "
            f"i++) s = s * 3 + i * i % {100003 + k}; return s; }}\n"
            for k in range(30)))
        remarks = self.succeed(
            GCC, "-O2", f"-fplugin={PLUGIN}", "-fopt-info-loop-all", "-c",
            "-fplugin-arg-loopcost-table-total-bytes=250000", "many.c",
            "-fplugin-arg-loopcost-effort=speed")
        self.assertEqual(remarks.count("optimized: loopcost: computed"), 2)
        # Only an evaluated table has figures for what it would have been.
        self.assertGreater(remarks.count("no table: table-total-bytes"), 20)

    def test_builds_are_equal(self):
        first = self.build("first.o", "-c").read_bytes()
        self.assertIn(b"__loopcost_table_1", first)
        self.assertEqual(first, self.build("second.o", "-c").read_bytes())
