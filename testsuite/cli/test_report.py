"""report=PATH, as the compiler writes it."""

import gzip
import json
import os
import re
from concurrent.futures import ThreadPoolExecutor

from project import GCC
from steering import SteeringTest, plugin

KERNEL = """\
__attribute__ ((noinline)) int NAME (const int *a) {
  int sum = 0;
#pragma loopcost unroll(full)
  for (int i = 0; i < 20; i++)
    sum = sum * 3 + a[i];
  return sum;
}
"""

MAIN = """\
int one (const int *), two (const int *), data[20];
int main (void) { return CALLS; }
"""


class Report(SteeringTest):
    def kernel(self, path, function):
        self.write(path, KERNEL.replace("NAME", function))

    def compile(self, report, *arguments):
        return self.succeed(GCC, "-O2", *plugin(f"report={report}"),
                            *arguments)

    def units(self, name):
        path = self.folder / name
        units = []
        for file in path.iterdir() if path.is_dir() else [path]:
            report = json.loads(file.read_bytes().decode("utf-8"))
            self.assertEqual((report["format"], report["version"]),
                             ("loopcost-report", 1))
            units += report["units"]
        return units

    def loops(self, name):
        return [loop for unit in self.units(name) for loop in unit["loops"]]

    def functions(self, name):
        return sorted(loop["function"] for loop in self.loops(name))

    def test_record_agrees_with_the_remark(self):
        self.kernel("a.c", "one")
        remarks = self.compile("r.json", "-c", "a.c", "-fopt-info-loop",
                               "-fcompare-debug")
        [loop] = self.loops("r.json")
        self.assertIn(f"a.c:4:3: optimized: loopcost: {loop['text']}\n",
                      remarks)
        for key, value in dict(
                file="a.c", line=4, function="one", inlined_into=None,
                action="full-unroll", made=True,
                pragma="#pragma loopcost unroll(disable)").items():
            self.assertEqual(loop[key], value)
        self.assertGreater(loop["cycles_saved"], 0)
        self.assertGreater(loop["bytes_added"], 0)
        self.assertIn({key: loop[key] for key in loop["decisions"][0]},
                      loop["decisions"])

    def test_inlined_loop_names_both_functions(self):
        helper = KERNEL.replace("__attribute__ ((noinline))", "static")
        self.write("a.c", helper + "int host (int *a) { return NAME (a); }\n")
        self.compile("r.json", "-c", "a.c")
        [loop] = self.loops("r.json")
        self.assertEqual((loop["function"], loop["inlined_into"]),
                         ("NAME", "host"))

    def test_parallel_jobs_with_equal_base_names(self):
        names = [f"f{number:02}" for number in range(12)]
        for name in names:
            self.kernel(f"{name}/util.c", name)
        for report in "shared.json", "new/folder/":
            with ThreadPoolExecutor(len(names)) as pool:
                jobs = [pool.submit(self.compile, report, "-S", "-o",
                                    f"{name}/util.s", f"{name}/util.c")
                        for name in names]
            self.assertEqual([job.result() for job in jobs], [""] * 12)
            self.assertEqual(self.functions(report), names)

    def test_rebuild_replaces_only_its_own_records(self):
        for report in "r.json", "r/":
            self.kernel("a.c", "NAME")
            self.compile(report, "-c", "a.c", "-DNAME=small", "-o", "small.o")
            self.compile(report, "-c", "a.c", "-DNAME=old")
            self.compile(report, "-c", "a.c", "-DNAME=new")
            self.compile(report, "-E", "a.c")
            self.compile(report, "-fsyntax-only", "a.c")
            self.assertEqual(self.functions(report), ["new", "small"])
            self.write("a.c", "int x;\n")
            self.compile(report, "-c", "a.c")
            self.assertEqual(self.functions(report), ["small"])

    def test_relinking_replaces_every_partition(self):
        self.kernel("a.c", "one")
        self.kernel("b.c", "two")
        self.write("main.c", MAIN)
        for report in "r.json", "r/":
            for calls, partition in [(["one", "two"], "max"), (["two"], "one"),
                                     (["one"], "none")]:
                total = "+".join(f"{name}(data)" for name in calls)
                self.compile(report, "-flto=2", "a.c", "b.c", "main.c",
                             f"-flto-partition={partition}",
                             f"-DCALLS={total}", "-fno-ipa-icf")
                self.assertEqual(self.functions(report), calls)

    def test_any_bytes_in_names(self):
        name = os.fsdecode(b'q"\\\n\t\xc3\xa9\xff.c')
        self.kernel(name, "gr\u00f6\u00dfe")
        self.compile("r/", "-S", name, "-o", "a.s")
        [loop] = self.loops("r")
        self.assertEqual((loop["file"], loop["function"]),
                         ('q"\\\n\t\u00e9\ufffd.c', "gr\u00f6\u00dfe"))

    def test_unwritable_paths(self):
        self.kernel("a.c", "one")
        for path, cause in [("absent/r.json", "No such file"),
                            ("a.c/r/", "Not a directory"),
                            ("a.c", "holds something else")]:
            said = self.refuse(GCC, "-O2", "-c", "a.c",
                               *plugin(f"report={path}"))
            self.assertRegex(said, f"cannot write the report .{path}.*{cause}")
        self.assertIn("pragma", (self.folder / "a.c").read_text())

    def test_report_into_a_pipe(self):
        self.kernel("a.c", "one")
        report = json.loads(self.compile("/dev/stdout", "-c", "a.c"))
        self.assertEqual(report["units"][0]["loops"][0]["function"], "one")

    def test_gccs_own_reports(self):
        self.kernel("a.c", "one")
        times = self.compile("r.json", "-c", "a.c", "-ftime-report",
                             "-fsave-optimization-record")
        self.assertGreater(len(set(re.findall(r"loopcost-\S+", times))), 3)
        [path] = self.folder.glob("*.opt-record.json.gz")
        _, _, records = json.loads(gzip.decompress(path.read_bytes()))
        self.assertIn(("success", 4), [
            (record["kind"], record["location"]["line"]) for record in records
            if "loopcost: " in str(record["message"])])
