"""Installing, the loader, and the recipes of docs/building.md."""

import re
import shutil

from project import GCC, PLUGIN, ROOT, ProjectTest

# Only the plugin unrolls this loop, and then nothing refers to the array.
APP = """
static const int weight[30] = { [0] = 1, [13] = 4, [29] = -2 };

__attribute__ ((noipa)) int
dot (const int *v)
{
  int sum = 0;
  for (int i = 0; i < 30; i++)
    sum += weight[i] * v[i];
  return sum;
}

int
main (void)
{
  static const int v[30] = { [0] = 5, [1] = 9, [13] = 2, [29] = 1 };
  for (int round = 0; round < 1000; round++)
    if (dot (v) != 11)
      return 1;
  return 0;
}
"""


def recipe(heading):
    page = (ROOT / "docs" / "building.md").read_text()
    return re.search(f"### {heading}\n.*?```\\w+\n(.*?)```", page, re.S)[1]


def files_under(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


class InstallTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("app.c", APP)
        self.prefix = self.folder / "prefix"

    def install(self, *variables):
        """Install the plugin under test without building it again."""
        self.succeed(*self.make("configure", *variables))
        for name in ("loopcost.so", "loader/loopcost.so"):
            copy = self.folder / "build" / name
            copy.parent.mkdir(exist_ok=True)
            shutil.copy(PLUGIN.parent / name, copy)
        self.succeed(*self.make("--old-file=all", "install", *variables))

    def plugin_was_used(self, program="./app"):
        self.succeed(program)
        return "weight" not in self.succeed("nm", program)


class Install(InstallTest):
    def test_staged_system_install_and_uninstall(self):
        stage = self.folder / "stage"
        self.install(f"DESTDIR={stage}")
        folder = self.succeed(GCC, "-print-file-name=plugin").strip()
        staged = stage / (ROOT / folder).resolve().relative_to("/")
        loader, = set(stage.rglob("loopcost.so")) - {staged / "loopcost.so"}
        self.assertRegex(str(loader), f"^{stage}/usr/lib")

        self.environment["LD_LIBRARY_PATH"] = str(loader.parent)
        for name in ("loopcost", "loopcost.so"):
            self.succeed(GCC, "-O2", f"-iplugindir={staged}",
                         f"-fplugin={name}", "app.c", "-o", "app")
            self.assertTrue(self.plugin_was_used())

        self.succeed(*self.make("uninstall", f"DESTDIR={stage}"))
        self.assertEqual(files_under(stage), set())

    def test_commands_find_their_package(self):
        self.install(f"PREFIX={self.prefix}")
        self.succeed(self.prefix / "bin/loopcost-report", "--html", "page",
                     ROOT / "testsuite/fixtures/report-v1.json")
        self.assertIn("--samples",
                      self.succeed(self.prefix / "bin/loopcost-tune", "-h"))

    def test_private_prefix_keeps_to_itself(self):
        stage = self.folder / "stage"
        self.install(f"DESTDIR={stage}", "PREFIX=/opt/loops")
        self.assertEqual(files_under(stage), files_under(stage / "opt/loops"))
        self.assertIn(stage / "opt/loops/lib/loopcost.so", files_under(stage))

    def test_shared_files_stay_while_another_compiler_needs_them(self):
        self.install(f"PREFIX={self.prefix}")
        self.write("prefix/lib/pkgconfig/loopcost-other-12.pc", "")
        self.succeed(*self.make("uninstall", f"PREFIX={self.prefix}"))
        self.assertEqual(list(self.prefix.rglob("loopcost.so")),
                         [self.prefix / "lib/loopcost.so"])

    def test_loader_says_when_the_compiler_has_no_plugin(self):
        message = self.refuse(GCC, f"-iplugindir={self.folder}", "-c", "app.c",
                              f"-fplugin={PLUGIN.parent}/loader/loopcost.so")
        self.assertIn("not installed for this compiler: there is no "
                      f"{self.folder}/loopcost.so", message)


class Recipes(InstallTest):
    def setUp(self):
        super().setUp()
        self.require("pkg-config")
        self.install(f"PREFIX={self.prefix}")
        self.environment.update(
            CC=GCC, CMAKE_PREFIX_PATH=str(self.prefix),
            PKG_CONFIG_PATH=str(self.prefix / "lib/pkgconfig"),
            CCACHE_DIR=str(self.folder / "cache"))
        for name in ("CFLAGS", "LDFLAGS", "CCACHE_DISABLE"):
            self.environment.pop(name, None)

    def test_make(self):
        self.write("Makefile", recipe("Make"))
        self.succeed("make")
        self.assertTrue(self.plugin_was_used())
        self.succeed(GCC, "-O2", "app.c", "-o", "app")
        self.assertFalse(self.plugin_was_used())

    def test_cmake(self):
        self.write("CMakeLists.txt", recipe("CMake"))
        for lto in ("OFF", "ON"):
            self.succeed("cmake", "-B", "out",
                         "-DCMAKE_BUILD_TYPE=RelWithDebInfo",
                         f"-DCMAKE_INTERPROCEDURAL_OPTIMIZATION={lto}")
            commands = self.succeed("cmake", "--build", "out", "--verbose")
            self.assertEqual(commands.count("loopcost-max-growth=4096"), 2)
            self.assertTrue(self.plugin_was_used("out/app"))

    def test_cmake_toolchain_file(self):
        plugins = PLUGIN.parent / "cortex-m55"
        if not (plugins / "loopcost.so").exists():
            self.skipTest("there is no plugin for arm-none-eabi-gcc")
        self.write("m4.cmake", recipe("CMake toolchain file"))
        self.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.18)\n"
                   "project(app C)\nadd_executable(app app.c)\n")
        self.environment["CFLAGS"] = (f"-iplugindir={plugins} "
                                      "-fopt-info-loop-optimized-missed")
        self.succeed("cmake", "-B", "out", "-DCMAKE_TOOLCHAIN_FILE=m4.cmake",
                     "-DCMAKE_BUILD_TYPE=MinSizeRel")
        self.assertRegex(self.succeed("cmake", "--build", "out"),
                         r"app.c:8:\d+: \w+: loopcost: ")
        self.assertIn("7E-M", self.succeed("readelf", "-A", "out/app"))

    def test_meson(self):
        self.require("meson")
        self.write("meson.build", recipe("Meson"))
        self.succeed("meson", "setup", "out")
        self.succeed("meson", "compile", "-C", "out")
        self.assertTrue(self.plugin_was_used("out/app"))

    def test_lto(self):
        self.succeed("sh", "-ec", recipe("Link-time optimisation"))
        self.assertTrue(self.plugin_was_used())
        self.succeed(GCC, "-O2", "-flto", "app.o", "-o", "app")
        self.assertFalse(self.plugin_was_used())

    def test_profile_feedback(self):
        # With a profile GCC unrolls the loop too, so look for a remark.
        output = self.succeed("sh", "-ec", recipe("Profile feedback").replace(
            "-fprofile-use", "-fprofile-use -fopt-info-loop-optimized-missed"))
        self.assertIn("loopcost: ", output)
        self.assertNotIn("warning", output)
        self.succeed("./app")

    def test_ccache_misses_once_the_plugin_changes(self):
        self.require("ccache")

        def misses_after_building():
            self.succeed("sh", "-ec", recipe("ccache"))
            statistics = self.succeed("ccache", "--print-stats")
            return int(re.search(r"^cache_miss\t(\d+)", statistics, re.M)[1])

        self.assertEqual(misses_after_building(), 1)
        self.assertEqual(misses_after_building(), 1)
        self.assertTrue(self.plugin_was_used())
        installed, = self.prefix.glob("lib/loopcost/*/*/loopcost.so")
        installed.write_bytes(installed.read_bytes() + b"\0")
        self.assertEqual(misses_after_building(), 2)
