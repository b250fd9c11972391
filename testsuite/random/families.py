"""The kinds of random program, and what each is compiled with."""

from dataclasses import dataclass

from testsuite.campaigns.toolchain import IDIOMS, RESHAPINGS, TRANSFORMATIONS
from testsuite.random.floats import Kernel, LastBits, Ties
from testsuite.random.function import Function
from testsuite.random.idioms import Idioms
from testsuite.random.reshapes import Reshapes
from testsuite.random.streams import Streams
from testsuite.random.vectors import Vectors


@dataclass(frozen=True)
class Family:
    function: type[Function]
    # Flags, and the plugin's options.  The files take these in turn.
    settings: list[str]
    # The transformations that have to fire.
    exercises: list[str]
    # Whether a result may be stock GCC's at the same flags, besides -O0's.
    follows_stock: bool = False
    functions_in_a_file: int = 50

    def settings_for(self, target: str) -> list[str]:
        """The boards have FMA without asking, and no x87."""
        if target == "native":
            return self.settings
        return [setting.replace(" -mfma", "") for setting in self.settings
                if "387" not in setting]


FUSED = "-mfma -ffp-contract=fast"
UNSAFE = "-funsafe-math-optimizations max-stack-growth=9999"
FAMILIES = {
    # Under stress one transformation takes the loops of another, unless that
    # is switched off.
    "nests": Family(Function, [
        "-O2 stress", "-O2", "-O2 stress unroll=off", "-Os stress", "-O3",
        "-O1 stress", "-O2 stress table=off exit-value=off", "-O3 stress",
        "-O2 unroll-count=3", "-Os", "-O1",
        "-O2 unroll-partial=on unroll-runtime=on table-min-cost=2"],
        [action for action in TRANSFORMATIONS
         if action not in ("reload", "helium", *RESHAPINGS, *IDIOMS)]),
    "reshapes": Family(Reshapes, [
        "-O2 stress", "-O2", "-O2 -g stress", "-O2 effort=speed",
        "-O1 stress", "-Os stress", "-O3 stress",
        "-O2 -fwrapv -fno-strict-aliasing stress"], RESHAPINGS),
    "idioms": Family(Idioms, [
        "-O2 stress", "-O2", "-O2 -g stress", "-Os", "-O1 stress",
        "-O2 unroll=off", "-O3 stress", "-O2 -fwrapv"], IDIOMS),
    "vectors": Family(Vectors, [
        "-O2 stress", "-O2", "-Os stress", "-O2 -g -ffast-math stress",
        "-O3 -fwrapv stress", "-Os", "-O1 stress", "-O2 saturate=off stress"],
        ["helium"]),
    "streams": Family(Streams, [
        "-O2", "-O2 stress", "-O2 effort=speed", "-Os effort=speed",
        "-O2 unroll-count=3", "-O2 -g"],
        ["runtime-unroll", "partial-unroll", "pair-loads", "reload"]),
    "ties": Family(Ties, [
        f"-O2 {FUSED}", f"-O2 {FUSED} stress", f"-O3 {FUSED}",
        f"-O2 {FUSED} stress unroll=off", f"-Os {FUSED} stress",
        "-O2 -mfpmath=387", "-O2 -mfpmath=387 stress unroll=off",
        "-O2 -mfpmath=387 -fexcess-precision=standard stress"], ["table"]),
    "last-bits": Family(LastBits, [
        "-O2", "-O2 -mfma", "-O2 -mfma stress", "-O2 stress unroll=off", "-O3",
        "-Os stress", "-O1 stress", "-O2 -mfpmath=387",
        "-O2 -mfpmath=387 -fexcess-precision=standard"],
        ["table", "full-unroll"], follows_stock=True),
    "kernels": Family(Kernel, [
        "-O2", "-O2 table=off", f"-O2 {UNSAFE} table=off", "-O3 table=off",
        f"-O3 {UNSAFE} table=off"],
        ["full-unroll"], follows_stock=True, functions_in_a_file=1)}
