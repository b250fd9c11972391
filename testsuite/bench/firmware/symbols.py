"""Which object a function came from, and how many bytes are its own."""

import re
from pathlib import Path

from testsuite.bench.corpus.program import source_function

TABLE = "__loopcost_table_"


def function_key(symbol: str, obj: str) -> str:
    """Clones count as their source function, and static names repeat."""
    return f"{source_function(symbol)} ({obj})"


def symbol_bytes(listing: str) -> dict[str, int]:
    """The functions of `objdump -tr --special-syms`, each with the tables
    that it is the first to refer to."""
    symbols = re.findall(r"^\w+ .{6}(.) (\S+)\t(\w+) (?:\S+ )*(\S+)$", listing,
                         re.M)
    section_of = {name: section for _, section, _, name in symbols}
    function_in = {section: name for kind, section, _, name in symbols
                   if kind == "F"}
    sizes = {name: int(size, 16) for kind, _, size, name in symbols
             if kind == "F"}
    # Code refers to a table through an anchor or the symbol of its section.
    tables = {section: int(size, 16) for _, section, size, name in symbols
              if name.startswith(TABLE)}
    for section, records in re.findall(
            r"^RELOCATION RECORDS FOR \[(.*)\]:\n((?:.+\n)+)", listing, re.M):
        if section in function_in:
            for name in re.findall(r"^\w+ R_\w+ +([^\s+-]+)", records, re.M):
                sizes[function_in[section]] += tables.pop(
                    section_of.get(name), 0)
    return sizes


def objects_by_address(link_map: str) -> dict[int, Path]:
    """Where each object's sections of code start in the image."""
    placed = link_map.partition("Linker script and memory map")[2]
    return {int(at, 16): Path(obj) for at, obj in re.findall(
        r"^ \.text\S*\s+0x(\w+) +0x0*[1-9a-f]\w* (.+)", placed, re.M)}
