"""Compile, link and run a program for a target, with the plugin or without."""

import argparse
import json
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from testsuite.bench import tools
from testsuite.bench.tools import Command
from testsuite.campaigns.boards import BOARDS

COMPILE_SECONDS = 120
RUN_SECONDS = 20
TIMED_OUT = 124
LINK_ERROR = "assembler or linker error"


class Fault(Exception):
    """A stage went wrong.  Stock GCC may have a fault of the same kind."""

    def __init__(self, kind: str, detail: str = "", output: str = "") -> None:
        super().__init__(f"{kind}\n{detail}".rstrip())
        self.kind = kind
        # What the program printed before it went wrong.
        self.output = output


@dataclass(frozen=True)
class Decision:
    action: str
    made: bool
    reason: str
    line: int
    text: str


def read_report(path: Path) -> list[Decision]:
    return [Decision(record["action"], record["made"], record["reason"],
                     loop["line"], record["text"])
            for unit in json.loads(path.read_text())["units"]
            for loop in unit["loops"] for record in loop["decisions"]]


def made(decisions: list[Decision]) -> list[str]:
    return [decision.action for decision in decisions if decision.made]


class Toolchain:
    def __init__(self, args: argparse.Namespace, work: Path) -> None:
        self.name, self.plugin = args.target, args.plugin
        self.board = BOARDS[args.target]
        self.target = self.board.target
        self.gcc = [args.gcc or self.target.gcc, *self.target.flags]
        self.plugin_flags: list[str] = args.plugin_flags
        self.start_up = []
        if self.board.start_up:
            self.start_up = [work / "start-up.o"]
            tools.run([*self.gcc, "-O1", "-c", self.board.start_up,
                       "-o", *self.start_up])

    def with_plugin(self, flags: Command, options: Sequence[str]) -> Command:
        return [*flags, *tools.plugin_flags(self.plugin, *options),
                *self.plugin_flags]

    def compile(self, source: Path, flags: Command, output: Path) -> str:
        """Write assembly; return the compiler's messages."""
        done = tools.attempt([*self.gcc, "-w", *flags, "-S", source,
                              "-o", output], COMPILE_SECONDS,
                             cwd=output.parent)
        if done.returncode == TIMED_OUT:
            raise Fault("the compiler did not finish")
        if done.returncode:
            crashed = "internal compiler error" in done.stderr
            raise Fault("compiler crash" if crashed else "compile error",
                        done.stderr[-1500:])
        return done.stderr

    def transform(self, source: Path, flags: Command, options: Sequence[str],
                  output: Path) -> tuple[list[Decision], str]:
        """Compile with the plugin; return its decisions and the messages."""
        report = output.with_suffix(".json")
        report.unlink(missing_ok=True)
        messages = self.compile(source, self.with_plugin(
            flags, [*options, f"report={report}"]), output)
        # A compiler that stops early, as for -fsyntax-only, leaves no report.
        decisions = read_report(report) if report.exists() else []
        # A crash in a trial only leaves its loop alone.
        if any(decision.reason == "trial-failed" for decision in decisions):
            raise Fault("compiler crash in a trial")
        return decisions, messages

    def is_unchanged(self, source: Path, flags: Command, assembly: Path,
                     decisions: list[Decision]) -> bool:
        """Whether the plugin's assembly is stock GCC's, so needs no run."""
        if not decisions:
            return True
        if made(decisions):
            return False
        stock = assembly.with_suffix(".stock.s")
        self.compile(source, flags, stock)
        return stock.read_bytes() == assembly.read_bytes()

    def keep(self, source: Path, flags: Command, options: Sequence[str],
             findings: Path) -> str:
        """Copy a failing program; return the command that compiles it."""
        findings.mkdir(parents=True, exist_ok=True)
        return tools.spell([*self.gcc, *self.with_plugin(flags, options),
                            shutil.copy(source, findings)])

    def assemble(self, assembly: Path, flags: Command) -> None:
        self.drive([*flags, "-c", assembly, "-o", assembly.with_suffix(".o")])

    def drive(self, arguments: Command) -> None:
        done = tools.attempt([*self.gcc, "-w", *arguments], COMPILE_SECONDS)
        if done.returncode:
            raise Fault(LINK_ERROR, done.stderr[-1500:])

    def execute(self, assembly: Path, extra: Command = (),
                seconds: float = RUN_SECONDS) -> str:
        """Link with further inputs and flags, run, and return the output."""
        program = assembly.with_suffix(".exe")
        self.drive([assembly, *extra, *self.start_up, *self.board.link,
                    "-lm", "-o", program])
        done = tools.attempt(self.target.launch(program), seconds,
                             cwd=program.parent)
        if done.returncode == TIMED_OUT:
            raise Fault("the program did not finish", output=done.stdout)
        if done.returncode:
            raise Fault("the program failed",
                        f"status {done.returncode} {done.stderr[-500:]}",
                        done.stdout)
        return done.stdout


def plugin_argument_parser(description: str) -> argparse.ArgumentParser:
    parser = tools.argument_parser(description)
    add = parser.add_argument
    add("--gcc", help="the compiler, if not the target's usual one")
    add("--plugin", required=True, type=tools.existing)
    add("--plugin-flags", type=shlex.split, default=[],
        help="compiler flags for the plugin's side only")
    return parser


def argument_parser(description: str) -> argparse.ArgumentParser:
    parser = plugin_argument_parser(description)
    parser.add_argument("--target", choices=BOARDS, default="native")
    return parser


def add_generator_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, default=0, help="the first one")
    add("--findings", type=Path, default=Path("findings"), metavar="FOLDER",
        help="where failing programs are left")
