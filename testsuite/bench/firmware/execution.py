"""Run an image under QEMU, and price the blocks that it executed."""

import re
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from testsuite.bench.firmware.cores import RUNTIME, Core
from testsuite.bench.firmware.cycles import Instruction, Model
from testsuite.bench.tools import Failure, run


@dataclass
class Code:
    """A disassembly.  Both tables are by address."""

    instructions: dict[int, Instruction]
    symbols: dict[int, str]


@dataclass
class Profile:
    """By address; a block's cycles are spread over its instructions."""

    cycles: Counter[int]
    runs: Counter[int]


def read_code(listing: str) -> Code:
    instructions = re.findall(r"^ *(\w+):\t([\w ]+?) *\t(\S+)([^@;<\n]*)",
                              listing, re.M)
    symbols = re.findall(r"^(\w+) <(.*)>:", listing, re.M)
    return Code({int(at, 16): Instruction(len(digits.replace(" ", "")) // 2,
                                          name, operands.strip())
                 for at, digits, name, operands in instructions},
                {int(at, 16): name for at, name in symbols})


def price(model: Model, code: Code, blocks: str) -> Profile:
    """BLOCKS is what runtime/blocks.c wrote."""
    profile, addresses = Profile(Counter(), Counter()), [*code.instructions]
    for line in blocks.splitlines():
        start, end, runs, taken, unaligned = map(int, line.split())
        inside = addresses[bisect_left(addresses, start):
                           bisect_left(addresses, end)]
        if inside[-1] + code.instructions[inside[-1]].size > end:
            # QEMU only peeked at an instruction that straddles a page.
            inside, taken = inside[:-1], 0
        straight, branch = model([code.instructions[at] for at in inside])
        each, rest = divmod(straight * runs + unaligned, len(inside))
        profile.cycles.update(dict.fromkeys(inside, each))
        profile.cycles[inside[-1]] += rest + branch * taken
        profile.runs.update(dict.fromkeys(inside, runs))
    return profile


def execute(core: Core, image: Path) -> tuple[str, Code, Profile]:
    """Its checksum, its code, and what ran after the driver's set-up."""
    code = read_code(run([core.tool("objdump"), "-d", *core.objdump_flags,
                          image]).stdout)
    # The driver's main calls atoi between the set-up and the work.
    start = next(at for at, name in code.symbols.items() if name == "atoi")
    # Relative names, because a comma would end QEMU's option.
    run(["cc", "-O2", "-shared", "-fPIC", RUNTIME / "blocks.c",
         "-o", "blocks.so"], cwd=image.parent)
    done = run(core.target.launch(
        image, "-plugin", f"./blocks.so,start={start:x},out=blocks.txt"),
        cwd=image.parent)
    blocks = image.with_name("blocks.txt").read_text()
    # Semihosting writes to standard error, beside QEMU's own warnings.
    checksum = re.search(r"^[0-9a-f]{16}$", done.stdout + done.stderr, re.M)
    if not checksum:
        raise Failure(f"{image} printed no checksum")
    return checksum[0], code, price(core.model, code, blocks)
