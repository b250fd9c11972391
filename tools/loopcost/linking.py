"""Which of the reported functions the linker kept, and where it put them."""

import os
from collections import defaultdict

from loopcost.command import Failure
from loopcost.image import Image, Symbol
from loopcost.reports import Copy, Function, Unit

Linked = dict[Function, Symbol]


def link(units: list[Unit], image: Image) -> Linked:
    reported: dict[str, list[Function]] = defaultdict(list)
    for unit in units:
        for function in unit.functions:
            reported[function.symbol].append(function)
    by_address: dict[int, tuple[Function, Symbol]] = {}
    for symbol in image.symbols:
        for function in reported[symbol.name]:
            # A link with -flto has no sources, and makes its names unique.
            if (not symbol.file or not function.source
                    or symbol.file == os.path.basename(function.source)):
                by_address.setdefault(symbol.address, (function, symbol))
                # Files of one name may have static functions of one name.
                reported[symbol.name].remove(function)
                break
    return dict(by_address.values())


def kept_copies(units: list[Unit], image: Image) -> list[Copy]:
    if any(unit.copies for unit in units) and not any(
            unit.functions for unit in units):
        raise Failure("the reports do not list their functions, which --elf "
                      "needs; build again with this release of the plugin")
    linked = link(units, image)
    # The stages of an -flto link share their output.
    kept = {(unit.output, function.place.function) for unit in units
            for function in unit.functions if function in linked}
    return [copy for unit in units for copy in unit.copies
            if (unit.output, copy.host) in kept]
