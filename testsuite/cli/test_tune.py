"""loopcost-tune, and loopcost-report with an image, on a native program."""

import re
import shlex
import shutil
import struct

from project import GCC, PLUGIN, ROOT
from steering import SteeringTest, plugin

TUNE = ROOT / "tools" / "loopcost-tune"
REPORT = ROOT / "tools" / "loopcost-report"

APP = """\
#include <stdlib.h>
static const int weight[16] = { [1] = 3, [7] = -1, [11] = 9 };
#define DOT(name, extra) __attribute__ ((noipa)) unsigned \\
  name (const unsigned *x) { \\
    unsigned sum = extra; \\
    for (int i = 0; i < 16; i++) sum += weight[i] * x[i] + (x[i] >> i); \\
    return sum; }
DOT (busy, 1)
DOT (idle, 2)
DOT (unused, 3)
int main (int count, char **words) {
  static unsigned x[16] = { 5, 6, 7 };
  for (int left = count > 1 ? atoi (words[1]) : 99; left; left--)
    x[left & 15] = busy (x);
  return idle (x) - busy (x) != 1;
}
"""


class TuneTest(SteeringTest):
    def build(self, *flags):
        self.write("app.c", APP)
        self.rules = self.folder / "app.loopcost"
        self.rules.touch()
        command = [GCC, "-g", "-ffunction-sections", "-Wl,--gc-sections",
                   *plugin("report=reports/", "overrides=app.loopcost"),
                   *flags, "app.c", "-o", "app"]
        self.command = shlex.join(command)
        self.succeed(*command)
        listing = self.succeed("objdump", "--disassemble=busy", "app")
        self.busy = [int(address, 16) for address in re.findall(
            r"^ +(\w+):\t.*\t", listing, re.MULTILINE)]
        self.write("pc.txt", "".join(f"{at:#x} 50\n" for at in self.busy))

    def size(self):
        return int(self.succeed("size", "app").splitlines()[1].split()[0])

    def tune(self, size, *more, samples="pc.txt"):
        return [TUNE, "--elf", "app", "--samples", samples, "--reports",
                "reports", "--size", size, "-o", "app.loopcost", *more]

    def report(self, *samples):
        return [REPORT, "reports", "--elf", "app",
                *(f"--samples={name}" for name in samples)]

    def hottest(self, *samples):
        """The share and the function of the first row."""
        text = self.succeed(*self.report(*samples))
        row = text.partition("Most time")[2].splitlines()[2].split()
        return float(row[0].rstrip("%")), row[4]


class Tuning(TuneTest):
    def test_only_what_ran_grows_and_the_limit_holds(self):
        for flags in ["-Os"], ["-Os", "-flto"], ["-O2"]:
            self.write("app.loopcost", "")
            shutil.rmtree(self.folder / "reports", ignore_errors=True)
            self.build(*flags)
            limit = self.size() + 400
            said = self.succeed(*self.tune("+400", "--build", self.command,
                                           "--html", "page.html"))
            self.assertIn(f"has {self.size():,} of {limit:,} bytes", said)
            self.assertLessEqual(self.size(), limit)
            self.succeed("./app")
            self.assertRegex(self.rules.read_text(),
                             r"within=busy hot\(\d+\).* # tuned: saves")
            changed = self.succeed(*self.report()).partition("Near misses")[0]
            self.assertRegex(changed, "busy +.*full-unroll")
            self.assertNotIn("idle", changed)
            self.assertIn('class="curve"',
                          (self.folder / "page.html").read_text())

    def test_a_tight_limit_holds(self):
        self.build("-Os")
        limit = self.size() + 9
        self.succeed(*self.tune(str(limit), "--build", self.command))
        self.assertLessEqual(self.size(), limit)

    def test_rules_by_hand_are_kept_and_win(self):
        own = "# Mine.\r\nfunction=busy unroll(disable)\r\n"
        self.write("app.loopcost", "\ufeff" + own)
        self.build("-Os")
        self.assertIn("is an estimate", self.succeed(*self.tune("1M")))
        first = self.rules.read_bytes()
        self.succeed(*self.tune("1M"))
        self.assertEqual(self.rules.read_bytes(), first)
        self.assertRegex(first.decode(), f"(?s)within=busy.*{re.escape(own)}$")
        self.build("-Os")
        self.assertNotRegex(self.succeed(*self.report()),
                            "busy +.*full-unroll")

    def test_a_failure_leaves_the_file_and_the_image(self):
        self.write("app.loopcost", "function=idle hot\n")
        self.build("-Os")
        size, before = self.size(), self.rules.read_bytes()
        for limit, build, cause in [
                ("100", self.command, f"its smallest size is {size:,}"),
                ("+5%", "echo broken; exit 3", "status 3: broken"),
                ("+5%", "true", "did not compile .* again"),
                ("+5%", "kill $PPID", "Build 1")]:
            self.assertRegex(self.refuse(*self.tune(limit, "--build", build)),
                             cause)
            self.assertEqual(self.rules.read_bytes(), before)
            self.assertEqual(self.size(), size)


class Inputs(TuneTest):
    def setUp(self):
        super().setUp()
        self.build("-Os")

    def test_lists_as_people_save_them(self):
        clean = self.succeed(*self.report("pc.txt"))
        for head, form in [("\ufeff", "0X{0:08X}\t50\r\n\r\n"),
                           ('Run 2\n"pc","hits"\n', '"{0:x}","50",\n'),
                           ("# uniq -c\n", "     50 {0:#x} # hot\n"),
                           ("", "{0:016x}\n" * 50)]:
            self.write("saved", head + "".join(map(form.format, self.busy)))
            self.assertEqual(self.succeed(*self.report("saved")), clean)

    def test_files_add_up(self):
        self.write("few", "".join(f"{at:x} 3\n" for at in self.busy[:10]))
        self.assertIn("too few samples: 90 are",
                      self.refuse(*self.report(*["few"] * 3)))
        self.assertEqual(self.hottest(*["few"] * 4)[1], "busy")

    def test_histogram_as_openocd_writes_it(self):
        low, high = self.busy[0], self.busy[-1] + 1
        bins = [0] * ((high - low) // 2)
        for at in self.busy:
            bins[(at - low) * len(bins) // (high - low)] += 50
        data = struct.pack(f"=4sI12xBQQII15sc{len(bins)}H", b"gmon", 1, 0, low,
                           high, len(bins), 100, b"seconds", b"s", *bins)
        (self.folder / "gmon.out").write_bytes(data)
        self.assertEqual(self.hottest("gmon.out")[1], "busy")
        (self.folder / "gmon.out").write_bytes(data[:-3])
        self.assertIn("cut short", self.refuse(*self.report("gmon.out")))

    def test_callgrind(self):
        self.require("valgrind")
        command = ["valgrind", "--tool=callgrind", "--callgrind-out-file=out"]
        self.succeed(*command, "--dump-instr=yes", "./app")
        share, function = self.hottest("out")
        self.assertEqual(function, "busy")
        self.assertGreater(share, 85)
        self.write("out", "positions: line\nevents: Ir\nfn=busy\n8 900\n")
        self.assertIn("--dump-instr=yes", self.refuse(*self.report("out")))

    def test_the_recipe_for_perf(self):
        self.require("perf")
        if self.execute("perf", "stat", "-ecpu-clock", "true").returncode:
            self.skipTest("perf may not sample here")
        page = (ROOT / "docs" / "tuning.md").read_text()
        recipe = re.search(r"```sh\n(perf .*?)```", page, re.DOTALL)[1]
        for flags in "", " -g":
            self.succeed("sh", "-ec", recipe.replace("./app", "./app 20000000")
                         .replace("record", "record" + flags))
            self.assertEqual(self.hottest("pc.txt")[1], "busy")
        self.assertIn("perf script", self.refuse(*self.report("perf.data")))

    def test_bad_samples_name_the_cause(self):
        for text, cause in [
                ("".join(f"{at + 1:#x} 50\n" for at in self.busy),
                 "at no instruction of app, so they are from another build"),
                ("0x80000000 500\n", "100% of the samples lie outside"),
                ("0x10 1\n0x20 1.5\n", "line 2: expected a hexadecimal"),
                ("0\0x\0", "save it as UTF-8"),
                ("Title\n", "no samples in it")]:
            self.write("bad", text)
            self.assertRegex(self.refuse(*self.tune("1M", samples="bad")),
                             f"^loopcost-tune: bad: .*{cause}")

    def test_bad_images_name_the_cause(self):
        for command, cause in [
                (self.command.replace(" -g ", " "), "no debug information"),
                ("strip app", "do not strip it"),
                ("cp app.c app", "not an ELF file")]:
            self.succeed("sh", "-c", command)
            self.assertIn(cause, self.refuse(*self.tune("1M")))
        self.assertIn("is not a size such as", self.refuse(*self.tune("5%")))

    def test_report_counts_what_the_linker_kept(self):
        self.write("app.loopcost", "function=Bussy hot\nfile=app.c unroll(2)\n"
                   "function=idle loop=2 cold\n")
        self.build("-O2")
        self.assertIn("unused", self.succeed(REPORT, "reports"))
        said = self.succeed(*self.report())
        self.assertNotIn("unused", said)
        listed = said.partition("matched nothing\n")[2]
        self.assertEqual(
            listed.replace(str(self.rules), ""),
            "  :1: no function is 'Bussy'; the nearest is 'busy'\n"
            "  :3: no loop meets all of its selectors\n")


class Firmware(TuneTest):
    def test_the_demo_gets_faster_within_its_budget(self):
        board = PLUGIN.parent / "cortex-m55" / "loopcost.so"
        self.require("qemu-system-arm")
        if not board.exists():
            self.skipTest("there is no plugin for arm-none-eabi-gcc")
        said = self.succeed("make", "-C", ROOT / "testsuite/demo/firmware",
                            f"OUT={self.folder}", f"PLUGIN={board}",
                            "SPARE=400")
        before, after = ([int(figure) for figure in row] for row in re.findall(
            r"^\w+ +(\d+) bytes +(\d+) thousand", said, re.MULTILINE))
        self.assertLessEqual(after[0], before[0] + 400)
        self.assertLess(after[1], 0.8 * before[1])
        rules = (self.folder / "app.loopcost").read_text()
        self.assertNotRegex(rules, "design_filter|wait_for_radio")
        # The filter has 24 taps.
        self.assertRegex(rules, r"=filter loop=2 trips\((1[6-9]|[23]\d)\)")
