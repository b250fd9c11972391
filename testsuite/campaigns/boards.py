"""The machines that campaigns run programs on; config/boards has the same
ones for DejaGnu."""

from dataclasses import dataclass, replace
from pathlib import Path

from testsuite.bench.tools import ROOT, TARGETS, Target

DSP = ("saturate", "scan", "mac", "carry")


@dataclass(frozen=True)
class Board:
    target: Target
    # Of the transformations that are rare or absent on some boards, those that
    # have to fire on this one.
    special: tuple[str, ...] = ()
    # What a program that uses the C library links with.
    link: tuple[str, ...] = ("-static",)
    start_up: Path | None = None

    def expects(self, action: str) -> bool:
        return action in self.special or not any(
            action in board.special for board in BOARDS.values())


def cortex_m(machine: str, ram: int, flags: str, *special: str) -> Board:
    target = replace(
        TARGETS["m55"], flags=(*flags.split(), "-mthumb"),
        emulator=("qemu-system-arm", "-M", *machine.split(), "-nodefaults",
                  "-display", "none", "-semihosting"))
    return Board(target, ("copy", *special),
                 ("--specs=rdimon.specs", "-Wl,--section-start=.vectors=0",
                  f"-Wl,-Ttext-segment={ram:#x}"),
                 ROOT / "config/boards/cortex-m.c")


def linux(triple: str, emulator: str, *flags: str) -> Target:
    return Target(f"{triple}-gcc-12", triple, flags,
                  emulator=tuple(emulator.split()))


RV32 = Target(
    "riscv64-unknown-elf-gcc", "riscv64-unknown-elf",
    ("-march=rv32imac", "-mabi=ilp32", "--specs=picolibc.specs"),
    emulator=("qemu-system-riscv32", "-M", "virt", "-bios", "none",
              "-nodefaults", "-display", "none",
              "-chardev", "file,id=console,path=/dev/stdout",
              "-semihosting-config", "enable=on,chardev=console"),
    load=("-kernel",))

BOARDS = {
    "native": Board(TARGETS["native"], ("vectorize",), link=()),
    "cortex-m55": cortex_m(
        "mps3-an547", 0x60000000, "-mcpu=cortex-m55 -mfloat-abi=hard",
        "hardware-loop", "helium", *DSP),
    "cortex-m4": cortex_m(
        "mps2-an386", 0x21000000, "-mcpu=cortex-m4 -mfloat-abi=hard",
        "pair-loads", "reload", "words", "pack", *DSP),
    "cortex-m0": cortex_m(
        "microbit -global nrf51-soc.sram-size=0x8000000", 0x20100000,
        "-mcpu=cortex-m0 -mfloat-abi=soft", "words", "multiply"),
    "rv32": Board(RV32, ("schedule",), (
        "--oslib=semihost", "--crt0=semihost",
        "-Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=16M",
        "-Wl,--defsym=__ram=0x81000000,--defsym=__ram_size=96M",
        "-Wl,--defsym=__stack_size=8M")),
    "aarch64": Board(linux("aarch64-linux-gnu",
                           "qemu-aarch64 -cpu cortex-a72")),
    "powerpc": Board(linux("powerpc-linux-gnu", "qemu-ppc -cpu 750",
                           "-mcpu=750"), ("hardware-loop",),
                     start_up=ROOT / "config/boards/powerpc.c"),
    "power9": Board(TARGETS["power9"], ("hardware-loop",))}
