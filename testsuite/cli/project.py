"""What the tests of the build, the installation and the harness share."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GCC = os.environ["LOOPCOST_GCC"]
PLUGIN = Path(os.environ["LOOPCOST_PLUGIN"])


class ProjectTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.environment = dict(os.environ)

    def require(self, program):
        if not shutil.which(program):
            self.skipTest(f"{program} is not installed")

    def execute(self, *command):
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def succeed(self, *command):
        done = self.execute(*command)
        self.assertEqual(done.returncode, 0, done.stdout)
        return done.stdout

    def refuse(self, *command):
        """The output of a command that must fail, on one line."""
        done = self.execute(*command)
        self.assertNotEqual(done.returncode, 0, done.stdout)
        return " ".join(done.stdout.split())

    def make(self, *arguments):
        return ["make", "-C", ROOT, f"BUILD={self.folder}/build",
                f"GCC={GCC}", "CROSS=", *arguments]

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path
