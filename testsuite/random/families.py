"""The kinds of random program, and what each is compiled with."""

from dataclasses import dataclass

from testsuite.campaigns.boards import DSP
from testsuite.random.delays import Delays
from testsuite.random.floats import Kernel, LastBits, Ties
from testsuite.random.function import Function
from testsuite.random.idioms import Idioms
from testsuite.random.reshapes import Reshapes
from testsuite.random.sequels import Sequels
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

    def seeds_for(self, wanted: int, first: int) -> tuple[list[int], int]:
        """Enough functions for so many loops, and the loops that they have."""
        seeds: list[int] = []
        loops = 0
        while loops < wanted:
            seeds.append(first + len(seeds))
            loops += self.function(seeds[-1]).loops
        return seeds, loops


FUSED = "-mfma -ffp-contract=fast"
UNSAFE = "-funsafe-math-optimizations max-stack-growth=9999"
FAMILIES = {
    # Under stress one transformation takes the loops of another, unless that
    # is switched off.
    "nests": Family(Function, [
        "-O2 stress", "-O2", "-O2 stress unroll=off", "-Os stress", "-O3",
        "-O1 stress", "-O2 stress table=off exit-value=off helium=off",
        "-O3 stress",
        "-O2 unroll-count=3", "-Os", "-O1",
        "-O2 unroll-partial=on unroll-runtime=on table-min-cost=2"],
        ["full-unroll", "partial-unroll", "runtime-unroll", "table",
         "exit-value", "vectorize", "hardware-loop"]),
    "sequels": Family(Sequels, [
        "-O2 stress", "-O2", "-O2 stress unroll=off", "-Os stress", "-O3",
        "-O1 stress", "-O2 -g stress exit-value=off helium=off",
        "-O2 stress exit-value=off table=off"],
        ["full-unroll", "runtime-unroll", "exit-value", "hardware-loop"]),
    "reshapes": Family(Reshapes, [
        "-O2 stress", "-O2", "-O2 -g stress helium=off", "-O2 effort=speed",
        "-O1 stress", "-Os stress", "-O3 stress",
        "-O2 -fwrapv -fno-strict-aliasing stress"],
        ["layers", "version", "promote", "unswitch", "widen", "jam", "period",
         "words", "copy", "ring", "reciprocal", "multiply", "schedule"]),
    "idioms": Family(Idioms, [
        "-O2 stress", "-O2", "-O2 -g stress helium=off", "-Os", "-O1 stress",
        "-O2 unroll=off", "-O3 stress", "-O2 -fwrapv"], ["pack", *DSP]),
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
    "delays": Family(Delays, ["-O2 stress", "-O2", "-Os stress", "-Os"],
                     ["full-unroll"]),
    "kernels": Family(Kernel, [
        "-O2", "-O2 table=off", f"-O2 {UNSAFE} table=off", "-O3 table=off",
        f"-O3 {UNSAFE} table=off"],
        ["full-unroll"], follows_stock=True, functions_in_a_file=1)}

# In percent.  A board gets most of what its own transformations go for.
USUAL_MIX = {"nests": 30, "sequels": 10, "streams": 15, "reshapes": 25,
             "idioms": 5, "vectors": 5, "ties": 5, "last-bits": 5}
MIXES = {
    "native": USUAL_MIX | {"nests": 66, "streams": 6, "reshapes": 6,
                           "idioms": 1, "vectors": 1},
    "cortex-m4": USUAL_MIX | {"nests": 20, "reshapes": 20, "idioms": 20},
    "cortex-m55": USUAL_MIX | {"nests": 15, "streams": 10, "reshapes": 10,
                               "idioms": 10, "vectors": 35}}


def loops_by_family(loops: int, families: list[str],
                    board: str) -> dict[str, int]:
    mix = dict.fromkeys(families, 1) or MIXES.get(board, USUAL_MIX)
    return {family: -(-loops * share // sum(mix.values()))
            for family, share in mix.items()}
