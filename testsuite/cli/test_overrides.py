"""The overrides file, as the compiler reads it."""

from project import GCC
from steering import FIXTURES, SteeringTest, plugin

VENDOR = """\
void use (int);
static inline void mix_rounds (int n) {
  for (int i = 0; i < n; i++) use (i);
}
__attribute__ ((loopcost ("table(force) unroll(2)"))) void filter (int n) {
#pragma loopcost unroll(3)
  for (int i = 0; i < n; i++) use (2 * i);
  for (int i = 0; i < n; i++) use (3 * i);
}
void boot (int n) { mix_rounds (n); }
"""
NESTS = """\
void use (int);
static inline void nests (int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) use (j);
  do use (n); while (--n);
}
void host (int n) { nests (n); }
"""


class Overrides(SteeringTest):
    def setUp(self):
        super().setUp()
        self.write("vendor/dsp.c", VENDOR)

    def test_stored_file_still_means_the_same(self):
        noted = self.noted(
            "-c", "vendor/dsp.c",
            options=[f"overrides={FIXTURES}/overrides-v1.txt"])
        self.assertEqual(noted, {
            ("dsp.c", 3, "mix_rounds"):
            "unroll(8) table(disable) hwloop(disable)",
            ("dsp.c", 7, "filter"): "unroll(4) table(force) hwloop(disable)",
            ("dsp.c", 8, "filter"): "unroll(2) table(force) hwloop(force)"})

    def test_pattern_sees_folders_above_the_compiler(self):
        self.write("rules", f"{self.folder.name}/vendor/*.c:3 unroll(5)\n")
        noted = self.noted("-c", "vendor/dsp.c", options=["overrides=rules"])
        self.assertEqual(noted["dsp.c", 3, "mix_rounds"], "unroll(5)")

    def test_selectors_of_loops_with_and_without_lto(self):
        self.write("nest.c", NESTS)
        self.write("rules", "function=nests innermost trips(7)\n"
                   "function=nests loop=3 cold\nwithin=host loop=1 hot(5)\n")
        for flags in ["-c"], ["-flto", "-r", "-flinker-output=nolto-rel"]:
            noted = self.noted(*flags, "nest.c", options=["overrides=rules"])
            self.assertEqual(noted, {("nest.c", 3, "nests"): "hot(5)",
                                     ("nest.c", 4, "nests"): "trips(7)",
                                     ("nest.c", 5, "nests"): "cold trips(7)"})

    def test_rule_for_another_unit_is_silent(self):
        self.write("rules", "file=other.c function=absent unroll(full)\n")
        self.write("a.c", "int x;\n")
        self.assertEqual(self.succeed(GCC, "-O2", "-Wall", "-c", "a.c",
                                      *plugin("overrides=rules")), "")

    def test_errors_name_their_lines(self):
        self.write("rules", "# fine\nfiel=a.c unroll(2)\n\na.c unroll(x)\n")
        said = self.refuse(GCC, "-c", "vendor/dsp.c",
                           *plugin("overrides=rules"))
        self.assertRegex(said, "rules:2: unknown selector 'fiel'.*mean 'file'")
        self.assertRegex(said, "rules:4: expected .* not 'x'")

    def test_unreadable_file(self):
        for name, cause in ("absent", "No such file"), ("vendor", "directory"):
            said = self.refuse(GCC, "-c", "vendor/dsp.c",
                               *plugin(f"overrides={name}"))
            self.assertRegex(said, f"overrides file .{name}.: .*{cause}")

    def test_file_is_a_dependency(self):
        self.write("my rules=1", "")
        command = [GCC, "vendor/dsp.c", *plugin("overrides=my rules=1")]
        for flags in ["-c", "-MD"], ["-c", "-MMD", "-MP"], ["-M", "-MFdsp.d"]:
            self.succeed(*command, *flags)
            rule = (self.folder / "dsp.d").read_text()
            self.assertRegex(rule, r"(?s)^dsp.o: vendor/dsp.c .*my\\ rules=1")
            (self.folder / "dsp.d").unlink()
