"""What a function calls, needs of the stack and has for timing loops, read
from GCC's annotated assembly without any help from the plugin."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from testsuite.bench.corpus.program import source_function

# Blocks and their edges, each instruction's RTL, and a file of frame sizes.
FLAGS = ["-S", "-dA", "-dP", "-fstack-usage"]
CALL = re.compile(r'\(call \(mem\S* \(symbol_ref\S* \("\*?([^"]+)"')
# Other registers may bring other instructions, which take the same time.
KINDS = {"branch": r"j$|cbn?z|b(eq|ne|[cv][cs]|mi|pl|hi|ls|[gl][et])?[uz]?$",
         "load": r"v?ld|l[bhw]u?$", "store": r"v?st|s[bhw]$",
         "division": r"[suv]?div|rem", "other": ""}
VOLATILE = re.compile(r"\((mem(/\w)*/v|asm_operands/v|asm_input)\b")


@dataclass
class Function:
    """Clones count as the function that they were made from."""

    callees: set[str] = field(default_factory=set)
    frame: int = 0
    # Each nest that has something volatile, by the kinds of its instructions.
    timing_nests: Counter[str] = field(default_factory=Counter)


def nests(blocks: dict[str, str]) -> set[frozenset[str]]:
    """The sets of blocks that all reach each other."""
    edges = {name: re.findall(r"(?:: |\) |\]  ?)(\d+) (?=\[| )",
                              "".join(re.findall(r"^. SUCC.*", text, re.M)))
             for name, text in blocks.items()}
    reached: dict[str, set[str]] = {name: set() for name in blocks}
    for name, seen in reached.items():
        pending = [*edges[name]]
        while pending:
            if (block := pending.pop()) not in seen:
                seen.add(block)
                pending += edges[block]
    return {frozenset(other for other in seen if name in reached[other])
            for name, seen in reached.items() if name in seen}


def kind_of(mnemonic: str) -> str:
    return next(kind for kind, pattern in KINDS.items()
                if re.match(pattern, mnemonic))


def timing_nests(code: str) -> list[str]:
    if not VOLATILE.search(code):
        return []
    parts = re.split(r"^. BLOCK (\d+)", code, flags=re.M)
    blocks = dict(zip(parts[1::2], parts[2::2]))
    texts = ["".join(blocks[name] for name in nest) for nest in nests(blocks)]
    kinds = [Counter(map(kind_of, re.findall(r"^\t([a-z]\S*)", text, re.M)))
             for text in texts if VOLATILE.search(text)]
    return [", ".join(f"{nest[kind]} {kind}" for kind in KINDS)
            for nest in kinds]


def read(assembly: Path) -> dict[str, Function]:
    functions: dict[str, Function] = defaultdict(Function)
    for symbol, code in re.findall(
            r"^\t\.type\t(\S+), .function$(.*?)^\t\.size\t",
            assembly.read_text(errors="replace"), re.M | re.S):
        function = functions[source_function(symbol)]
        function.callees.update(map(source_function, CALL.findall(code)))
        function.timing_nests.update(timing_nests(code))
    for symbol, size in re.findall(r":([^:\s]+)\t(\d+)\t",
                                   assembly.with_suffix(".su").read_text()):
        function = functions[source_function(symbol)]
        function.frame = max(function.frame, int(size))
    return functions
