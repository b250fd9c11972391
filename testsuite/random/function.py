"""One random function of loop nests, made from its seed alone."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from testsuite.random import arithmetic as c
from testsuite.random.arithmetic import Type, Value, literal
from testsuite.random.expressions import ARRAY_TYPES, Expressions, Scope
from testsuite.random.headers import BIG, M, N, STEP, Header, Headers

INVARIANTS = (N, M, STEP, Value("small", c.I32, -100, 100),
              c.anything("a", c.I32), c.anything("b", c.U64))
Lines = list[str]


@dataclass(frozen=True)
class Style:
    """A kind of function that some transformation goes for."""

    # Names of methods of Function, more often for a greater weight.
    statements: str
    # The chances of a constant trip count, an inner loop and a recurrence.
    constant: float
    nest: float
    recurrence: float
    # The most iterations of a whole nest.
    room: int
    # The chance of a loop that simply counts up from zero.
    plain: float = 0.1


STYLES = [
    Style("accumulate accumulate store local local guard switch",
          1, .45, .3, 80),
    Style("costly costly costly real reversal guard leave", .9, .45, .35, 700),
    Style("polynomial", .2, 0, 0, BIG.high + 1),
    Style("polynomial " * 8 + "store leave guard", .2, .55, 0, 4500),
    Style("accumulate store store guard leave", .25, .2, .2, 700),
    Style("elementwise", .25, .1, 0, 250, plain=0.8),
    Style("elementwise", 0, 0, 0, 120, plain=1),
    Style("accumulate store costly local polynomial real reversal guard guard "
          "switch leave leave effect", .6, .4, .3, 700),
    Style("scan", 1, 0, 0, 3),
]


def block(head: str, body: Lines, tail: str = "") -> Lines:
    return [head, "  {", *(f"    {line}" for line in body), f"  }}{tail}"]


class Function:
    styles = STYLES
    # The chance of a do-while loop, where one is possible.
    tests_last = 0.15

    def __init__(self, seed: int) -> None:
        self.name = f"f{seed}"
        self.random = Random(seed)
        self.make = Expressions(self.random, self.name)
        self.chance = self.make.chance
        self.style = self.random.choice(self.styles)
        self.numbers = count()
        # In front of the function, and at its start.
        self.definitions: Lines = []
        self.declarations: Lines = []
        # What the return value is made of.
        self.results: list[str] = []
        self.local_arrays: list[tuple[str, Type, int]] = []
        self.loops = 0
        self.text = self.assemble(self.body())

    def body(self) -> Lines:
        return [line for _ in range(self.random.choice([1, 1, 1, 2]))
                for line in self.loop(Scope(data=INVARIANTS))]

    def assemble(self, body: Lines) -> str:
        lines = [*self.make.constant_arrays, *self.declarations,
                 "u64 result = 0;", *body, "done:",
                 *(f"result = result * 1000003 + {value};"
                   for value in self.results), "return result;"]
        return "\n".join([*self.definitions, "OPAQUE u64",
                          f"{self.name} (PARAMETERS)", "{",
                          *(f"  {line}" for line in lines), "}", ""])

    def define_kernel(self, parameters: str, body: Lines,
                      may_repeat: bool = True) -> None:
        """NAME_loop, which cannot see its arguments.  Some run their body
        twice or in a loop, so that GCC can move and share what replaces it."""
        head = f"OPAQUE u64 {self.name}_loop ({parameters})"
        if not may_repeat or self.chance(0.7):
            self.definitions += block(head, body)
            return
        names = ", ".join(re.findall(r"(\w+)(?:,|$)", parameters))
        once = f"all = all * 7 + {self.name}_once ({names});"
        rounds = "for (i32 round = 0; round < two; round++)"
        context = self.random.choice([
            [once, once], block(rounds, [once]), block(rounds, [once]),
            block(rounds, ["if (in_u8[round] & 3)", f"  {once}"])])
        self.definitions += [
            *block(f"INLINE u64 {self.name}_once ({parameters})", body),
            *block(head, ["u64 all = 0;", *context, "return all;"])]

    def fresh(self, letter: str) -> str:
        return f"{letter}{next(self.numbers)}"

    def variable(self, letter: str, type: object, start: object) -> str:
        name = self.fresh(letter)
        self.declarations.append(f"{type} {name} = {start};")
        return name

    def statements(self, scope: Scope, most: int) -> Lines:
        lines = []
        for _ in range(self.random.randint(1, most)):
            kind = self.random.choice(self.style.statements.split())
            statement: Callable[[Scope], Lines] = getattr(self, kind)
            lines += statement(scope)
        return lines

    def loop(self, outer: Scope) -> Lines:
        self.loops += 1
        nested = outer.depth < 2 and self.chance(self.style.nest)
        room = max(self.style.room // outer.runs, 2)
        if nested:
            room = max(room // 8, 2)
        headers = Headers(self.make, outer, self.fresh("j"), room)
        kind = (headers.plain if self.chance(self.style.plain)
                else headers.choose)
        header = kind(self.chance(self.style.constant))
        self.declarations.append(header.declaration)
        if self.chance(0.3):
            self.results.append(header.final)
        scope = replace(outer.with_counter(header.counter),
                        runs=outer.runs * max(header.most_trips, 1),
                        depth=outer.depth + 1)
        before: Lines = []
        body: Lines = []
        if self.chance(self.style.recurrence):
            scope = self.recurrence(scope, before, body)
        parts = [self.statements(scope, 2)] if self.chance(
            0.4 if nested else 1) else []
        if nested:
            parts.insert(self.random.randint(0, len(parts)), self.loop(scope))
        parts.insert(self.random.randint(0, len(parts)), body)
        return before + self.wrap(header, sum(parts, []))

    def pragma(self) -> Lines:
        copies = self.random.choice([1, 2, 3, 4, 5, 7, 8, 16])
        return [f"#pragma GCC unroll {copies}"]

    def wrap(self, header: Header, body: Lines) -> Lines:
        """Spell the loop in one of the ways that C has."""
        pragma = self.pragma() if self.chance(0.1) else []
        test = header.test
        if self.chance(0.05):
            test += f" && in_u8[(u8) {header.final}] > 20"
        if header.may_test_last and self.chance(self.tests_last):
            return [f"{header.start};", *pragma, *block(
                "do", body, f" while ({header.advance}, {test});")]
        return pragma + block(
            f"for ({header.start}; {test}; {header.advance})", body)

    def recurrence(self, scope: Scope, before: Lines, body: Lines) -> Scope:
        """A known value that is not affine, such as an LFSR."""
        type = self.random.choice([c.U8, c.U16, c.I16, c.U32, c.I32, c.U64])
        start = literal(self.make.number(type) | 1, type)
        name = self.variable("r", type, start)
        value = c.anything(name, type)
        taps = literal(self.random.randint(1, type.high), type)
        update = self.random.choice([
            f"({name} >> 1) ^ ({name} & 1 ? {taps} : 0)",
            f"(u64) {name} << 1 | (({name} >> 6 ^ {name} >> 3) & 1)",
            c.divide(c.ring(value, "*", literal(self.random.randint(3, 99))),
                     "/", literal(self.random.randint(2, 50))),
            c.ring(c.ring(value, "*", taps), "+", self.make.counter(scope))])
        if scope.depth > 1 and self.chance(0.7):
            before.append(f"{name} = {start};")
        body.append(f"{name} = {update};")
        if self.chance(0.4):
            self.results.append(name)
        return scope.with_counter(value)

    def consume(self, scope: Scope, value: Value) -> Lines:
        """Combine the value with data, and keep the outcome."""
        if self.chance(0.25):
            value = c.anything(f"in_u32[{c.below(value, 256)}]", c.U32)
        elif self.chance(0.7):
            value = self.make.binary(self.make.leaf(scope, False), value)
        return self.keep(scope, value, self.chance(0.4))

    def keep(self, scope: Scope, value: Value, in_memory: bool) -> Lines:
        if in_memory:
            type = self.random.choice(ARRAY_TYPES)
            array = ("alias" if type == c.U32 and self.chance(0.3)
                     else f"out_{type}")
            sign = self.random.choice(["=", "^="])
            return [f"{array}[{self.make.index(scope)}] {sign} {value};"]
        type = self.random.choice([c.U32, c.U32, c.U64, c.U64, c.I16, c.U8])
        name = self.variable("h", type, self.random.choice(["0", "1", "a"]))
        self.results.append(name)
        old = c.anything(name, type)
        old = self.random.choice([old, c.ring(old, "*", literal(31)),
                                  c.rotate(old, literal(5))])
        return [f"{name} = {c.ring(old, '+', value)};"]

    def accumulate(self, scope: Scope) -> Lines:
        depth = self.random.randint(0, 3)
        return self.keep(scope, self.make.integer(scope, depth, False), False)

    def store(self, scope: Scope) -> Lines:
        depth = self.random.randint(0, 2)
        return self.keep(scope, self.make.integer(scope, depth, False), True)

    def costly(self, scope: Scope) -> Lines:
        """A known expression that is worth a table, perhaps with a twin."""
        value = (self.make.transcendental(scope) if self.chance(0.15) else
                 self.make.integer(scope, self.random.randint(2, 5), True))
        lines = self.consume(scope, value)
        if self.chance(0.25):
            twin = self.make.binary(value, self.make.constant())
            lines += self.consume(scope, twin)
        if self.chance(0.2):
            self.results.append(self.variable("last", value.type, 0))
            lines.append(f"{self.results[-1]} = {value};")
        return lines

    def elementwise(self, scope: Scope) -> Lines:
        """What a vectoriser takes, or must not take for a dependence."""
        index = c.below(scope.counters[-1], 252)
        types = self.random.choices(ARRAY_TYPES[:3], k=2)
        # GCC 12 cannot change the width of Arm's lanes.
        if self.chance(0.6):
            types[1] = types[0]
        places = [f"{index}", f"{index}"]
        if self.chance(0.15):
            pair = c.below(scope.counters[-1], 128)
            places = [f"2 * {pair} + {self.random.randint(0, 1)}"
                      for _ in places]
        a, b = (c.anything(f"in_{type}[{place}]", type)
                for type, place in zip(types, places))
        value = c.ring(a, self.random.choice("+-*"), b)
        if self.chance(0.25):
            self.results.append(self.variable("s", c.U32, 0))
            return [f"{self.results[-1]} += {value};"]
        if self.chance(0.2):
            return [f"out_float[{index}] += in_float[{index}] * small;"]
        if self.chance(0.3):
            array = self.random.choice(["alias", "out_u32"])
            return [f"{array}[{index} + {self.random.randint(0, 4)}] "
                    f"= out_u32[{index}] + {value};"]
        return [f"out_{a.type}[{index}] = {value};"]

    def monomial(self, scope: Scope) -> Value:
        degree = self.random.choice([0, 1, 1, 1, 2, 2, 3, 4])
        factors = [self.make.counter(scope) for _ in range(degree)]
        if not factors or self.chance(0.5):
            factors.append(self.random.choice([
                self.make.constant(), self.random.choice(INVARIANTS)]))
        product = factors[0]
        if self.chance(0.3):
            product = c.cast(product, self.random.choice(c.TYPES[4:]))
        for factor in factors[1:]:
            product = c.ring(product, "*", factor)
        return product

    def polynomial(self, scope: Scope) -> Lines:
        """A chain of sums, each of which adds up the one before."""
        term = self.monomial(scope)
        if self.chance(0.3):
            term = c.ring(term, "-", self.monomial(scope))
        type = self.random.choice([term.type, term.type, *c.TYPES])
        lines = []
        for _ in range(self.random.choice([1, 1, 1, 2, 2, 3, 4])):
            if self.chance(0.15):
                type = self.random.choice(c.TYPES)
            term, line = self.running_sum(scope, type, term)
            lines.append(line)
            if self.chance(0.3):
                self.results.append(term.text)
        self.results.append(term.text)
        return lines if self.chance(0.5) else lines[::-1]

    def running_sum(self, scope: Scope, type: Type,
                    term: Value) -> tuple[Value, str]:
        start = c.cast(self.random.choice([
            literal(0), literal(0), self.make.constant(), *INVARIANTS[2:]]),
            type)
        name = self.variable("s", type, start)
        limit = start.magnitude + scope.runs * term.magnitude
        total = c.wrapping(name, type, -limit, limit)
        sign = self.random.choice("++-")
        if type.holds(-limit, limit) and term.type.signed:
            return total, f"{name} {sign}= {term};"
        return total, f"{name} = {c.ring(total, sign, term)};"

    def real(self, scope: Scope) -> Lines:
        type = self.random.choice(["float", "double"])
        if self.chance(0.25):
            name = self.variable("x", "double", 0)
            self.results.append(f"(i64) ({name} * 4 + 0.371234567)")
            return [f"{name} += {self.make.inexact(scope)} "
                    f"* in_float[{self.make.index(scope)}];"]
        value = self.make.real(scope, type, self.chance(0.3))
        if self.chance(0.5):
            return [f"out_float[{self.make.index(scope)}] = {value};"]
        name = self.variable("x", type, 0)
        self.results.append(f"double_bits ({name})")
        return [f"{name} += {value};"]

    def reversal(self, scope: Scope) -> Lines:
        """An inner loop whose result is known."""
        self.loops += 1
        result, bit = self.variable("v", c.U32, 0), self.fresh("bit")
        source = c.cast(self.make.counter(scope), c.U32)
        return [f"{result} = 0;",
                f"for (int {bit} = 0; {bit} < {self.random.randint(2, 9)}; "
                f"{bit}++)",
                f"  {result} = {result} << 1 | ({source} >> {bit} & 1);",
                *self.consume(scope, c.anything(result, c.U32))]

    def scan(self, scope: Scope) -> Lines:
        """An inner loop that reads a whole sparse constant in words."""
        self.loops += 1
        name, offset = self.make.sparse_constant(), self.fresh("at")
        type = self.random.choice(c.TYPES)
        step = self.random.choice([type.bits // 8, self.random.randint(1, 12)])
        word = c.anything(f"WORD_AT ({type}, {name}, {offset})", type)
        return block(f"for (u32 {offset} = {self.random.randint(0, 2)}; "
                     f"{offset} + sizeof ({type}) <= sizeof {name}; "
                     f"{offset} += {step})", self.consume(scope, word))

    def local_array(self) -> tuple[str, Type, int]:
        if not self.local_arrays or self.chance(0.2):
            name, type = self.fresh("t"), self.random.choice(c.TYPES)
            length = self.random.choice([2, 4, 5, 8])
            self.loops += 1
            self.declarations += [
                f"{type} {name}[{length}];",
                f"for (int k = 0; k < {length}; k++)",
                f"  {name}[k] = in_i64[k + m];"]
            self.results += [f"{name}[{k}]" for k in range(length)]
            self.local_arrays.append((name, type, length))
        return self.random.choice(self.local_arrays)

    def local(self, scope: Scope) -> Lines:
        def element() -> Value:
            name, type, length = self.local_array()
            return c.anything(f"{name}[{self.make.index(scope, length)}]",
                              type)

        other = self.make.integer(scope, 1, self.chance(0.6))
        return [f"{element()} ^= {self.make.binary(element(), other)};"]

    def branch(self, scope: Scope) -> Lines:
        """Half of these are plain statements, so that nesting ends."""
        if self.chance(0.5):
            return self.statements(scope, 1)
        return self.random.choice([self.accumulate, self.costly])(scope)

    def guard(self, scope: Scope) -> Lines:
        condition = self.make.condition(scope, self.chance(0.6))
        lines = block(f"if {condition}", self.branch(scope))
        if self.chance(0.4):
            lines += block("else", self.branch(scope))
        return lines

    def switch(self, scope: Scope) -> Lines:
        cases = []
        for label in "case 0", "case 1", "case 3", "default":
            cases += [f"{label}:", *self.accumulate(scope)]
            if self.chance(0.7):
                cases.append("break;")
        value = self.make.integer(scope, 1, self.chance(0.6))
        return block(f"switch ({c.below(value, 5)})", cases)

    def leave(self, scope: Scope) -> Lines:
        jump = self.random.choice(["break", "break", "continue", "continue",
                                   "goto done"])
        rare = f"(in_u8[{self.make.index(scope)}] < 2 * m)"
        condition = (rare if self.chance(0.5)
                     else self.make.condition(scope, self.chance(0.7)))
        return [*self.accumulate(scope), f"if {condition}", f"  {jump};"]

    def effect(self, scope: Scope) -> Lines:
        value = self.make.integer(scope, 1, self.chance(0.5))
        return [self.random.choice([f"observe ({value});",
                                    f"port = port * 3 + {value};"])]


def program(kind: type[Function], seeds: Iterable[int]) -> str:
    """A file of these functions, to be linked with driver.c."""
    functions = {seed: kind(seed) for seed in seeds}
    return "\n".join([
        '#include "generated.h"\n', *(f.text for f in functions.values()),
        "const struct test tests[] = {",
        *(f"  {{ {seed}, {f.name} }}," for seed, f in functions.items()),
        "  { 0, 0 }", "};", ""])
