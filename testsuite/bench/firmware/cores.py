"""The microcontroller cores: how to build for each, run it and price it."""

from dataclasses import dataclass, replace
from pathlib import Path

from testsuite.bench.firmware import cycles
from testsuite.bench.tools import TARGETS, Target

RUNTIME = Path(__file__).resolve().parent / "runtime"
PICOLIBC = "/usr/lib/picolibc/riscv64-unknown-elf"


@dataclass(frozen=True)
class Core:
    target: Target
    model: cycles.Model
    objdump_flags: tuple[str, ...] = ()

    @property
    def gcc(self) -> list[str]:
        return [self.target.gcc, *self.target.flags, "-ffunction-sections"]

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
