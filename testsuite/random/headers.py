"""Random loop headers.  Every loop ends, and no signed counter overflows."""

from dataclasses import dataclass

from testsuite.random import arithmetic as c
from testsuite.random.arithmetic import Type, Value, literal
from testsuite.random.expressions import (ARRAY_TYPES, LENGTH, Expressions,
                                          Scope)

# The parameters that count, with the ranges that driver.c keeps to.
N = Value("n", c.I32, 0, 64)
M = Value("m", c.U32, 0, 9)
STEP = Value("step", c.I32, 1, 5)
BIG = Value("big", c.U32, 0, 70000)

CONSTANT_TRIPS = [1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8, 9, 12, 13, 16, 17, 18,
                  24, 31, 32, 36, 64, 100, 255, 256]
COUNTER_TYPES = [c.I32, c.I32, c.I32, c.I32, c.U32, c.U32, *c.TYPES]


@dataclass
class Header:
    declaration: str
    start: str
    test: str
    advance: str
    # What the body may use, and what may be used after the loop.
    counter: Value
    final: str
    most_trips: int
    # Whether the body may run once before the first test.
    may_test_last: bool = False


@dataclass
class Headers:
    make: Expressions
    scope: Scope
    name: str
    # No loop may run more often than this.
    room: int

    def choose(self, constant: bool) -> Header:
        kind = self.make.random.random()
        if kind < 0.12:
            return self.pointer(constant)
        if kind < 0.17 and self.room >= 16:
            return self.geometric(constant)
        if kind < 0.23:
            return self.post_decrement(constant)
        if kind < 0.29:
            return self.wrapping(constant)
        return self.affine(constant)

    def plain(self, constant: bool) -> Header:
        name, count = self.name, self.count(constant)
        type = self.make.random.choice(c.TYPES[4:])
        return Header(f"{type} {name} = 0;", f"{name} = 0",
                      f"{name} < {count}", f"{name}++",
                      Value(name, type, 0, count.high), name, count.high)

    def count(self, constant: bool, limit: int = BIG.high) -> Value:
        """A number of iterations."""
        limit = min(limit, self.room)
        pick = self.make.random
        outer = [value for value in self.scope.counters
                 if value.low >= 0 and 0 < value.high <= limit]
        if outer and self.make.chance(0.35):
            return pick.choice(outer)
        if constant:
            return literal(pick.choice([trips for trips in CONSTANT_TRIPS
                                        if trips <= limit]))
        counts = [N, N, N, N, M, BIG, BIG, BIG, c.ring(N, "+", literal(1)),
                  c.ring(M, "*", literal(pick.choice([2, 3, 4, 8]))),
                  c.bitwise(N, "&", literal(pick.choice([3, 7, 60]))),
                  c.divide(N, "/", STEP), c.cast(BIG, c.U8)]
        return pick.choice([count for count in counts if count.high <= limit]
                           or [c.below(N, limit + 1)])

    def stride(self, constant: bool) -> Value:
        if not constant and self.make.chance(0.12):
            return STEP
        return literal(self.make.random.choice([1] * 7 + [2, 2, 3, 4, 5, 7]))

    def base(self, type: Type, under: int, over: int) -> int:
        """A number with room in the type for UNDER less and OVER more."""
        low, high = type.low + under, type.high - over
        pick = self.make.random
        wanted = pick.choice([0] * 8 + [1, pick.randint(-40, 40), low, high,
                                        type.high // 2 - over // 2])
        return min(max(wanted, low), high)

    def affine(self, constant: bool) -> Header:
        """A counter between base + near and base + far, up or down."""
        pick, name = self.make.random, self.name
        count, stride = self.count(constant), self.stride(constant)
        test = pick.choice(["<", "<", "<", "<=", "!="])
        near, far = literal(0), count
        if stride.high > 1 and (test == "!=" or stride != STEP
                                and self.make.chance(.4 + constant / 2)):
            far = c.ring(count, "*", stride)
        if test != "!=" and self.make.chance(0.25):
            near = self.count(constant, min(9, max(far.high // 2, 1)))
        span = max(far.high, near.high)
        type = pick.choice([type for type in COUNTER_TYPES
                            if span + 2 * stride.high < type.high])
        down = self.make.chance(0.3)
        # How far the counter may pass its bound.
        excess = {"<": stride.high - 1, "<=": stride.high, "!=": 0}[test]
        base = self.base(type, excess * down, span + excess * (not down))
        first, last = (self.offset(base, part, type) for part in (near, far))
        if down:
            first, last, test = last, first, test.replace("<", ">")
        return Header(
            f"{type} {name} = 0;", f"{name} = {first}",
            f"{name} {test} {last}",
            f"{name} {'-' if down else '+'}= {stride}",
            Value(name, type, base, base + span), name, count.high + 1,
            may_test_last=(count.low > 0 if test == "!=" else type.holds(
                base - stride.high * down, base + span + stride.high)))

    def offset(self, base: int, part: Value, type: Type) -> Value:
        if part.low == part.high:
            return literal(base + part.low, type)
        # A bound of another type is safe as long as nothing is negative.
        if base == 0 and not type.signed and self.make.chance(0.5):
            return part
        part = c.cast(part, type)
        return c.ring(part, "+", literal(base, type)) if base else part

    def wrapping(self, constant: bool) -> Header:
        """A counter that passes the end of its type on the way."""
        pick, name = self.make.random, self.name
        type = pick.choice([c.I8, c.U8, c.I16, c.U16, c.U32, c.U64])
        count = self.count(constant, 255)
        stride = pick.choice([1, 1, 3, 7, 37, -1, -5])
        start = (type.high - pick.randint(0, 9) if stride > 0
                 else type.low + pick.randint(0, 9))
        end = f"({type}) ({literal(start, type)} + (u64) {count} * {stride})"
        return Header(f"{type} {name} = 0;",
                      f"{name} = {literal(start, type)}", f"{name} != {end}",
                      f"{name} += {stride}", c.anything(name, type), name,
                      count.high, may_test_last=count.low > 0)

    def post_decrement(self, constant: bool) -> Header:
        name, count = self.name, self.count(constant)
        type = self.make.random.choice([type for type in COUNTER_TYPES
                                        if count.high <= type.high])
        test = self.make.random.choice([f"{name}--", f"{name}-- > 0"])
        return Header(f"{type} {name} = 0;", f"{name} = {count}", test, "",
                      Value(name, type, 0, count.high), name, count.high)

    def geometric(self, constant: bool) -> Header:
        pick, name = self.make.random, self.name
        limit = literal(pick.randint(2, 60000)) if constant else "(u16) b"
        start, test, advance = pick.choice([
            ("1", f"{name} < {limit}", "<<= 1"), (limit, name, ">>= 1"),
            ("1", f"{name} <= {limit}", "*= 3"),
            (limit, name, f"&= {name} - 1")])
        return Header(f"u32 {name} = 0;", f"{name} = {start}", test,
                      f"{name} {advance}", Value(name, c.U32, 1, 65535), name,
                      16)

    def pointer(self, constant: bool) -> Header:
        pick, name = self.make.random, self.name
        stride = pick.choice([1, 1, 1, 2, 3])
        if constant and self.make.chance(0.4) and self.room >= 24:
            array, length = self.make.constant_array()
            count = literal(length // stride)
        else:
            type = pick.choice(ARRAY_TYPES)
            array = c.anything(f"in_{type}", type)
            count = self.count(constant, LENGTH // stride - 1)
        first, last = array.text, f"{array} + {count} * {stride}"
        test, sign, element = pick.choice(["<", "!="]), "+", f"{name}[0]"
        if self.make.chance(0.25):
            first, last, test = last, first, test.replace("<", ">")
            sign, element = "-", f"{name}[-1]"
        position = f"(i32) ({name} - {array})"
        counter = (Value(element, array.type, array.low, array.high)
                   if self.make.chance(0.7)
                   else Value(position, c.I32, 0, count.high * stride))
        return Header(f"const {array.type} *{name} = {array};",
                      f"{name} = {first}", f"{name} {test} {last}",
                      f"{name} {sign}= {stride}", counter, position,
                      count.high, may_test_last=count.low > 0)
