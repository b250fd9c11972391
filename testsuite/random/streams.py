"""Small loops over pointer arguments, as DSP code writes them."""

from dataclasses import dataclass

from testsuite.random import arithmetic as c
from testsuite.random.function import Function, Lines, block

MOST_TRIPS = 40
LONGEST_WINDOW = 24
# How far apart two streams start when they overlap, at most.
SKEW = 7


@dataclass
class Stream:
    name: str
    element: str
    # What follows an element to name a scalar, which may be nothing.
    fields: list[str]
    stride: int
    indexed: bool

    @property
    def reach(self) -> int:
        """In elements, with room for a window after the last step."""
        return (MOST_TRIPS + 1) * abs(self.stride) + LONGEST_WINDOW


class Streams(Function):
    """The loop has a function of its own, so it cannot see where it points."""

    def body(self) -> Lines:
        self.loops += 1
        self.wide = self.random.choice([c.U32, c.U32, c.U32, c.U64])
        elements = [self.element() for _ in range(1 + self.chance(0.3))]
        indexed = self.random.choice([0, 0, 0.5, 1])
        stride = self.stride()
        self.streams = [
            Stream(name, *self.random.choice(elements),
                   stride if self.chance(0.7) else self.stride(),
                   self.chance(indexed))
            for name in "dxy"[:self.random.choice([1, 2, 2, 3, 3, 3])]]
        apart = self.chance(0.15)
        self.define_loops("restrict " * apart)
        return self.call_kernel(apart)

    def element(self) -> tuple[str, list[str]]:
        types = self.random.choices(c.TYPES, [2, 2, 3, 3, 4, 4, 1, 1],
                                    k=self.random.randint(2, 3))
        if self.chance(0.8):
            return str(types[0]), [""]
        name = self.fresh(f"{self.name}_s")
        fields = " ".join(f"{type} m{k};" for k, type in enumerate(types))
        self.definitions.append(f"typedef struct {{ {fields} }} {name};")
        return name, [f".m{k}" for k in range(len(types))]

    def stride(self) -> int:
        return (self.random.choice([1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8])
                * self.random.choice([1, 1, 1, -1]))

    def define_loops(self, qualifier: str) -> None:
        counter = self.random.choice(
            ["i32", "i32", "u32", "u32", "__SIZE_TYPE__", *c.TYPES])
        pointers = ", ".join(f"{s.element} *{qualifier}{s.name}"
                             for s in self.streams)
        lines = [f"{self.wide} sum = 0;", f"{counter} i = 0;",
                 *(f"{s.element} *{s.name}0 = {s.name};"
                   for s in self.streams)]
        if self.chance(0.35):
            lines.append(f"n = {self.random.randint(0, MOST_TRIPS)};")
        lines += (self.two_loops(counter) if self.chance(0.25)
                  else self.repeat(self.iteration()))
        after = ["i", *(f"({s.name} - {s.name}0)" for s in self.streams),
                 *(s.name + "[0]" + s.fields[0] for s in self.streams)]
        lines += [f"sum = sum * 31 + {value};" for value in after
                  if self.chance(0.15)]
        self.define_kernel(f"{pointers}, {counter} n, u32 m",
                           [*lines, "return sum;"])

    def two_loops(self, counter: object) -> Lines:
        """The second goes on with the pointers and the sum of the first."""
        self.loops += 1
        rest = self.random.choice(["n / 2", "n & 3", "n & ~3"])
        return [f"{counter} rest = {rest};", "n -= rest;",
                *self.repeat(self.iteration()), "n = rest;", "i = 0;",
                *self.repeat(self.iteration())]

    def call_kernel(self, apart: bool) -> Lines:
        """Streams of one type share an array.  Bits of B place them in it."""
        room = max(s.reach for s in self.streams) + SKEW
        arrays = dict.fromkeys(s.element for s in self.streams)
        self.declarations += [
            f"static {type} all_{type}[{len(self.streams) * room}];"
            for type in arrays]
        pointers = []
        for k, s in enumerate(self.streams):
            place = (f"{k * room}" if apart else f"(b & 1 ? {k * room} : "
                     f"b >> {8 * k + 8} & (b & 2 ? 1 : {SKEW}))")
            top = s.reach - LONGEST_WINDOW if s.stride < 0 else 0
            pointers.append(f"all_{s.element} + {place} + {top}")
        trips = f"({self.random.choice(['n', 'n + m'])}) % {MOST_TRIPS + 1}"
        return [*(f"scramble (all_{t}, sizeof all_{t});" for t in arrays),
                f"result = {self.name}_loop ({', '.join(pointers)}, "
                f"{trips}, m);",
                *(f"observe_all (all_{t}, sizeof all_{t});" for t in arrays)]

    def repeat(self, body: Lines) -> Lines:
        heads = ["for (i = 0; i < n; i++)", "for (i = 0; i != n; i++)",
                 "for (i = n; i-- > 0;)", "for (i = n; i > 0; i--)"]
        if not any(s.indexed for s in self.streams):
            if self.chance(0.15):
                return block("if (n)", block("do", body, " while (--n);"))
            heads = [heads[0], "while (n--)", "while (n--)",
                     "for (; n > 0; n--)"]
        for s in self.streams:
            if not s.indexed:
                sign = self.random.choice(["!=", "!=", "<>"[s.stride < 0]])
                heads.append(f"for ({s.element} *end = {s.name} + (i32) n * "
                             f"{s.stride}; {s.name} {sign} end; i++)")
        return block(self.random.choice(heads), body)

    def iteration(self) -> Lines:
        walkers = [s for s in self.streams if not s.indexed]
        parts = [self.statement() for _ in range(self.random.randint(1, 3))]
        if all(abs(s.stride) == 1 for s in walkers) and self.chance(0.5):
            parts[0], walkers = self.stepping_statement(), []
        for s in walkers:
            last = len(parts)
            parts.insert(self.random.choice(
                [last, self.random.randint(0, last)]),
                [f"{s.name} += {s.stride};"])
        return sum(parts, [])

    def stepping_statement(self) -> Lines:
        """As in *d++ = *x++ + *y++."""
        places = [self.access(s) if s.indexed else
                  f"(*{s.name}++){s.fields[0]}" if s.stride > 0 else
                  f"(*--{s.name}){s.fields[0]}" for s in self.streams]
        return [f"{places[0]} = {self.combine(places[1:] or ['m'])};"]

    def access(self, stream: Stream | None = None,
               offset: int | None = None) -> str:
        s = stream or self.random.choice(self.streams)
        field = s.fields[0]
        if offset is None:
            offset = self.random.choice([0, 0, 0, 1, 1, 2, 3])
            field = self.random.choice(s.fields)
        if not s.indexed:
            return f"{s.name}[{offset}]{field}"
        if s.stride < 0:
            return f"({s.name} - {-s.stride} * i)[{offset}]{field}"
        return f"{s.name}[{s.stride} * i + {offset}]{field}"

    def combine(self, terms: list[str]) -> str:
        sign = self.random.choice("++-*^")
        return f" {sign} ".join(f"({self.wide}) {term}" for term in terms)

    def window(self) -> str:
        stream = self.streams[-1]
        return " + ".join(
            f"({self.wide}) {self.access(stream, k)} * "
            f"{self.random.choice([1, 2, 3, 5, -7, 19, 1000])}"
            for k in range(self.random.randint(4, LONGEST_WINDOW)))

    def statement(self) -> Lines:
        if self.chance(0.06):
            return [f"if (({self.access()} & 31) == m)", "  break;"]
        value = self.window() if self.chance(0.15) else self.combine(
            [self.access() for _ in range(self.random.randint(1, 3))])
        line = self.random.choice([
            f"{self.access(self.streams[0])} = {value};",
            f"{self.access(self.streams[0])} = {value};",
            f"{self.access()} ^= {value};", f"sum += {value};",
            f"sum = sum * 3 + ({value});"])
        if self.chance(0.15):
            test = self.random.choice(["& 1", f"> {self.access()}"])
            return [f"if ({self.access()} {test})", f"  {line}"]
        return [line]
