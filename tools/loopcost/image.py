"""A linked ELF file, as binutils read it."""

import argparse
import os
import re
import subprocess
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from loopcost.command import Failure, blaming

ARM, RISCV = 40, 243
# By the header's e_machine.
BINUTILS = {ARM: "arm-none-eabi-", RISCV: "riscv64-unknown-elf-",
            21: "powerpc64le-linux-gnu-", 183: "aarch64-linux-gnu-"}
HEADER_BYTES = 20


@dataclass(frozen=True)
class Symbol:
    name: str
    address: int
    size: int
    # The source file of a static function, without its folder.
    file: str


class Image:
    """Its size and its symbols are read at once, since a build replaces it."""

    def __init__(self, path: Path, binutils: str | None) -> None:
        self.path = path
        with blaming(path), path.open("rb") as file:
            header = file.read(HEADER_BYTES)
            if len(header) < HEADER_BYTES or header[:4] != b"\x7fELF":
                raise Failure("not an ELF file; give the linker's output, "
                              "not a .bin or .hex made from it")
        self.pointer_bytes = 8 if header[4] == 2 else 4
        self.order: Literal["big", "little"] = (
            "big" if header[5] == 2 else "little")
        self.machine = int.from_bytes(header[18:], self.order)
        if int.from_bytes(header[16:18], self.order) == 1:
            raise Failure(f"{path}: an object file, not a linked program")
        self.binutils = (BINUTILS.get(self.machine, "") if binutils is None
                         else binutils)
        self.size = int(self.ask("size", "-B").splitlines()[1].split()[0])
        self.symbols = self.read_symbols()
        if not self.symbols:
            raise Failure(f"{path}: it has no symbols and no debug "
                          "information; build with -g, and do not strip it")
        self.starts = [symbol.address for symbol in self.symbols]

    def ask(self, tool: str, *options: str) -> str:
        command = [self.binutils + tool, *options, os.path.abspath(self.path)]
        try:
            done = subprocess.run(
                command, capture_output=True, encoding="utf-8",
                errors="replace", env={**os.environ, "LC_ALL": "C"})
        except OSError as cause:
            raise Failure(f"cannot run {command[0]}: {cause.strerror}; give "
                          "your toolchain's prefix with --binutils") from cause
        if done.returncode:
            raise Failure(f"{self.path}: {command[0]} cannot read it: "
                          + done.stderr.strip())
        return done.stdout

    def code_address(self, address: int) -> int:
        """Without the bit that stands for Thumb."""
        return address & ~1 if self.machine == ARM else address

    def read_symbols(self) -> list[Symbol]:
        symbols, file = [], ""
        for value, size, kind, binding, name in re.findall(
                r"^ *\d+: (\w+) +(\w+) (FUNC|FILE) +(\w+) .* (?:\d+|ABS) (.*)",
                self.ask("readelf", "-sW"), re.MULTILINE):
            if kind == "FILE":
                file = os.path.basename(name)
            else:
                symbols.append(Symbol(
                    name, self.code_address(int(value, 16)), int(size, 0),
                    file if binding == "LOCAL" else ""))
        return sorted(symbols, key=lambda each: (each.address, each.size))

    def symbol_at(self, address: int) -> Symbol | None:
        index = bisect_right(self.starts, address) - 1
        if index < 0:
            return None
        symbol = self.symbols[index]
        return symbol if address < symbol.address + symbol.size else None

    def names_at(self, start: int) -> list[str]:
        return [symbol.name for symbol in self.symbols[
            bisect_left(self.starts, start):bisect_right(self.starts, start)]]

    @cached_property
    def listing(self) -> list[tuple[int, str]]:
        """The instructions by address, without the constants among them."""
        return sorted((int(address, 16), text) for address, text in re.findall(
            r"^ *([0-9a-f]+):\t(?!\.word|\.short|\.byte)(.*)",
            self.ask("objdump", "-d", "--no-show-raw-insn"), re.MULTILINE))

    @cached_property
    def callers(self) -> dict[int, set[int]]:
        """The functions that refer to each, all by address."""
        callers: dict[int, set[int]] = {}
        for address, text in self.listing:
            target = re.search(r"\b([0-9a-f]+) <[^+>]+>$", text)
            if target and (caller := self.symbol_at(address)):
                callers.setdefault(int(target[1], 16),
                                   set()).add(caller.address)
        return callers

    def line_table(self) -> dict[int, str]:
        """FILE:LINE, without the folder, from each address on.  addr2line
        would give the wrong file under -flto."""
        table: dict[int, str] = {}
        start = None
        for file, line, digits in re.findall(
                r"^(\S.*?) +(\d+|-) +(0x\w+|0)(?: +\d+)?(?: +x)? *$",
                self.ask("readelf", "-W", "--debug-dump=decodedline"),
                re.MULTILINE):
            start = int(digits, 16) if start is None else start
            if line == "-":
                table.setdefault(int(digits, 16) if start else 0, "")
                start = None
            # What the linker has discarded starts at 0.
            elif start:
                table[int(digits, 16)] = f"{os.path.basename(file)}:{line}"
        return table

    def source_lines(self, addresses: Iterable[int]) -> list[str]:
        table = self.line_table()
        if not table:
            raise Failure(f"{self.path}: it has no debug information; build "
                          "with -g, and do not strip it")
        starts = sorted({0, *table})
        return [table.get(starts[bisect_right(starts, address) - 1], "")
                for address in addresses]


def add_image_options(parser: argparse.ArgumentParser, required: bool) -> None:
    parser.add_argument(
        "--elf", type=Path, required=required, metavar="FILE",
        help="the linked program; only what the linker kept is counted")
    parser.add_argument(
        "--samples", type=Path, required=required, metavar="FILE",
        action="extend", nargs="+" if required else 1,
        help="samples of its program counter: lines of ADDRESS [COUNT], "
             "gmon.out, the output of perf script, or callgrind's; several "
             "files add up")
    parser.add_argument(
        "--binutils", metavar="PREFIX",
        help="what the names of objdump and its like start with (default: "
             "Debian's for the ELF's processor, such as arm-none-eabi-)")
