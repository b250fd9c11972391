"""A compiler that cannot take the plugin is refused, with the cause."""

import re
import shutil

from project import GCC, PLUGIN, ROOT, ProjectTest

OTHER_COMPILERS = ["gcc", "arm-none-eabi-gcc", "powerpc64le-linux-gnu-gcc-12"]


class Configure(ProjectTest):
    def configure_for(self, answers):
        """Configure for GCC, but with some of its answers replaced."""
        cases = "".join(f"{flag}) echo '{answer}' | tee /dev/stderr ;;\n"
                        for flag, answer in answers.items())
        gcc = self.write("gcc", f'#!/bin/sh\ncase $1 in\n{cases}'
                                f'*) exec "{GCC}" "$@" ;;\nesac\n')
        gcc.chmod(0o755)
        return self.refuse(*self.make(f"GCC={gcc}", "configure"))

    def test_old_gcc(self):
        self.assertRegex(self.configure_for({"-dM": "#define __GNUC__ 11"}),
                         "needs GCC 12 or later, but .* is GCC 11")

    def test_clang(self):
        self.assertIn("is not GCC",
                      self.configure_for({"-dM": "#define __clang__ 1"}))

    def test_no_such_compiler(self):
        self.assertIn("Cannot run 'no-such-gcc'",
                      self.refuse(*self.make("GCC=no-such-gcc")))

    def test_no_plugin_support(self):
        refusal = "plugin support is disabled; configure with --enable-plugin"
        self.assertIn("was built without support for plugins. Use a build",
                      self.configure_for({"-fplugin=*": refusal}))

    def test_missing_headers_of_a_vendor_name_their_place(self):
        answers = {"-print-file-name=plugin": "plugin",
                   "-print-libgcc-file-name": "/opt/kit/13.3.1/libgcc.a"}
        self.assertIn("bring its own, in /opt/kit/13.3.1/plugin/include",
                      self.configure_for(answers))

    def test_missing_headers_name_their_package(self):
        answers = {"-print-file-name=plugin": "plugin",
                   "-dumpfullversion": "13.1.0"}
        self.assertIn("apt install gcc-13-plugin-dev ",
                      self.configure_for(answers))
        answers["-dumpmachine"] = "riscv64-linux-gnu"
        self.assertIn("apt install gcc-13-plugin-dev-riscv64-linux-gnu ",
                      self.configure_for(answers))


class VersionCheck(ProjectTest):
    def identity(self, gcc):
        return tuple(self.succeed(gcc, flag).strip()
                     for flag in ("-dumpfullversion", "-dumpmachine"))

    def test_another_compiler_is_told_both_names(self):
        ours = self.identity(GCC)
        others = [gcc for gcc in OTHER_COMPILERS
                  if shutil.which(gcc) and self.identity(gcc) != ours]
        if not others:
            self.skipTest("a second compiler is not installed")
        self.write("empty.c", "")
        for gcc in others:
            message = self.refuse(gcc, f"-fplugin={PLUGIN}", "-c", "empty.c")
            self.assertRegex(
                message, r"built for GCC {} \d+ \({}\), but this compiler is "
                r"GCC {} \d+ \({}\)".format(*ours, *self.identity(gcc)))
            self.assertNotIn("internal compiler error", message)


class Release(ProjectTest):
    def test_every_file_has_the_same_version(self):
        patterns = {"CMakeLists.txt": r"loopcost VERSION (\S+)",
                    "CHANGELOG.md": r"## (\d\S+)",
                    "config/debian/changelog": r"loopcost \((.*)-",
                    "config/loopcost.spec": r"Version: +(\S+)"}
        versions = {name: re.search(pattern, (ROOT / name).read_text())[1]
                    for name, pattern in patterns.items()}
        self.assertEqual(len(set(versions.values())), 1, versions)

    def test_the_archive_holds_every_tracked_file(self):
        if not (ROOT / ".git").exists():
            self.skipTest("not a Git checkout")
        self.succeed(*self.make("dist"))
        archive, = self.folder.glob("build/*.tar.gz")
        listing = self.succeed("tar", "-tf", archive).splitlines()
        packed = {name.partition("/")[2] for name in listing}
        tracked = self.succeed("git", "-C", ROOT, "ls-files").splitlines()
        self.assertEqual(set(tracked) - packed, {".gitignore"})
