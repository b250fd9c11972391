"""Random loops in a row, each of which starts where the last one stopped."""

from testsuite.random import arithmetic as c
from testsuite.random.arithmetic import Value, literal
from testsuite.random.expressions import ARRAY_TYPES, Scope
from testsuite.random.function import (INVARIANTS, STYLES, Function, Lines,
                                       Style, block)
from testsuite.random.headers import M, Header, Headers

# Three loops of so many trips stay within the driver's arrays.
MOST_TRIPS = 64


class Sequels(Function):
    """They share a counter or a pointer, and read each other's results.  GCC
    then states facts about one loop in the names of another."""

    styles = [*STYLES, *[Style("polynomial", .1, 0, 0, MOST_TRIPS)] * 4]
    tests_last = 0.6

    def body(self) -> Lines:
        name, origin, position = self.shared_counter()
        self.results.append(position)
        if self.chance(0.8):
            return self.row(name, origin, position, 1)
        self.loops += 1
        return block(f"for (u32 round = 0; round < {M}; round++)", [
            f"{name} = {origin};", *self.row(name, origin, position, M.high)])

    def row(self, name: str, origin: str, position: str, runs: int) -> Lines:
        lines: Lines = []
        outer, end, reach = Scope(data=INVARIANTS), literal(0), 0
        headers = Headers(self.make, outer, name,
                          min(self.style.room, MOST_TRIPS))
        for _ in range(self.random.choice([2, 2, 3])):
            self.loops += 1
            constant = self.chance(self.style.constant)
            end = c.ring(end, "+", headers.count(constant))
            stride = headers.stride(constant)
            reach = max(reach, end.high) + stride.high
            counter = Value(f"(i32) {position}", c.I32, 0, reach)
            header = Header("", "", f"{name} < {origin} + {end}",
                            f"{name} += {stride}", counter, position, reach,
                            may_test_last=True)
            earlier = c.anything(
                f"(u32) {self.random.choice(self.results[1:] or ['b'])}",
                c.U32)
            scope = Scope((counter,), (*INVARIANTS, earlier), runs * reach, 1)
            lines += self.wrap(header, self.statements(scope, 2))
        return lines

    def shared_counter(self) -> tuple[str, str, str]:
        """Its name, its first value, and its distance from that."""
        if self.chance(0.3):
            type = self.random.choice(ARRAY_TYPES)
            name = self.variable("p", f"const {type} *", f"in_{type}")
            return name, f"in_{type}", f"({name} - in_{type})"
        name = self.variable("j", self.random.choice(c.TYPES[2:]), 0)
        return name, "0", name
