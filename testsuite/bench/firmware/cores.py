"""The microcontroller cores: how to build for each, run it and price it."""

from dataclasses import dataclass, replace
from pathlib import Path

from testsuite.bench.firmware import cycles
from testsuite.bench.tools import PEER, TARGETS, Target

RUNTIME = Path(__file__).resolve().parent / "runtime"
# Newlib's headers, with the types that GCC gives them.
NEWLIB = ("-isystem", "/usr/include/newlib", "-fshort-enums",
          "-U__INT32_TYPE__", "-D__INT32_TYPE__=long",
          "-U__UINT32_TYPE__", "-D__UINT32_TYPE__=unsigned long")
PICOLIBC = "/usr/lib/picolibc/riscv64-unknown-elf"


@dataclass(frozen=True)
class Core:
    target: Target
    model: cycles.Model
    objdump_flags: tuple[str, ...] = ()

    @property
    def gcc(self) -> list[str]:
        return [self.target.gcc, *self.target.flags, "-ffunction-sections"]

    @property
    def clang(self) -> list[str]:
        triple = self.target.triple.replace("riscv64", "riscv32")
        return [PEER, f"--target={triple}", *self.gcc[1:],
                *(NEWLIB if triple.startswith("arm") else ())]

    def with_gcc(self, gcc: str | None) -> "Core":
        return replace(self, target=replace(self.target,
                                            gcc=gcc or self.target.gcc))

    def tool(self, name: str) -> str:
        return f"{self.target.triple}-{name}"


def runtime(name: str) -> tuple[str, ...]:
    return f"{RUNTIME}/{name}.c", "-T", f"{RUNTIME}/{name}.ld"


def arm(*flags: str) -> Target:
    return replace(TARGETS["m55"], flags=("-mthumb", *flags),
                   link=("--specs=nosys.specs", *runtime("arm")))


RV32 = Target(
    "riscv64-unknown-elf-gcc", "riscv64-unknown-elf",
    flags=("-march=rv32imac", "-mabi=ilp32",
           "-isystem", f"{PICOLIBC}/include"),
    link=(f"-L{PICOLIBC}/lib/release/rv32imac/ilp32", "-nodefaultlibs",
          *runtime("riscv"), "-lc", "-lgcc"),
    emulator=("qemu-riscv32",))

CORES = {
    "m0plus": Core(arm("-mcpu=cortex-m0plus", "-mfloat-abi=soft"),
                   cycles.m0plus),
    "m4": Core(arm("-mcpu=cortex-m4", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"),
               cycles.m4),
    "m55": Core(arm("-mcpu=cortex-m55", "-mfloat-abi=hard"), cycles.m55,
                objdump_flags=("-marmv8.1-m.main",)),
    "rv32": Core(RV32, cycles.rv32),
}
