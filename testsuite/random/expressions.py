"""Random expressions over the values that a statement can see."""

from dataclasses import dataclass, field, replace
from random import Random

from testsuite.random import arithmetic as c
from testsuite.random.arithmetic import Type, Value, literal
from testsuite.random.sparse import sparse_constant

LENGTH = 256
ARRAY_TYPES = [c.U8, c.I16, c.U32, c.I64]


@dataclass(frozen=True)
class Scope:
    # Induction variables and recurrences, innermost last.
    counters: tuple[Value, ...] = ()
    # What depends on the arguments or the input arrays.
    data: tuple[Value, ...] = ()
    # How often, at most, a statement here runs in one call.
    runs: int = 1
    depth: int = 0

    def with_counter(self, value: Value) -> "Scope":
        return replace(self, counters=(*self.counters, value))


@dataclass
class Expressions:
    """Where KNOWN is set, an expression is made of counters and constants."""

    random: Random
    prefix: str
    constant_arrays: list[str] = field(default_factory=list)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def number(self, type: Type) -> int:
        pick = self.random
        return type.wrap(pick.choice([
            pick.randint(0, 3), pick.randint(1, 20), pick.randint(-20, 300),
            1 << pick.randrange(type.bits), pick.getrandbits(type.bits),
            pick.choice([type.low, type.high, -1])]))

    def constant(self) -> Value:
        type = self.random.choice([c.I8, c.I16, c.I16, c.I32, c.U32, c.I64])
        return literal(self.number(type), type)

    def counter(self, scope: Scope) -> Value:
        if not scope.counters:
            return self.constant()
        recent = scope.counters[-2:] if self.chance(0.5) else scope.counters
        return self.random.choice(recent)

    def index(self, scope: Scope, length: int = LENGTH) -> Value:
        plain = self.chance(0.6)
        return c.below(self.counter(scope) if plain
                       else self.integer(scope, 2, self.chance(0.9)), length)

    def load(self, scope: Scope) -> Value:
        type = self.random.choice(ARRAY_TYPES)
        array = "out" if self.chance(0.15) else "in"
        return c.anything(f"{array}_{type}[{self.index(scope)}]", type)

    def constant_array(self) -> tuple[Value, int]:
        """A new array: its name, the range of its elements, its length."""
        type = self.random.choice(c.TYPES)
        length = self.random.choice([3, 4, 5, 8, 12, 16, 24])
        numbers = [self.number(type) for _ in range(length)]
        # The elements past the initialiser are zeros.
        given = length - 2 if self.chance(0.2) else length
        name = f"{self.prefix}_k{len(self.constant_arrays)}"
        elements = ", ".join(literal(x, type).text for x in numbers[:given])
        # GCC fills an automatic array by stores.
        storage = "static const " if self.chance(0.7) else ""
        self.constant_arrays.append(
            f"{storage}{type} {name}[{length}] = {{ {elements} }};")
        return Value(name, type, min(0, *numbers), max(0, *numbers)), length

    def sparse_constant(self) -> str:
        name = f"{self.prefix}_k{len(self.constant_arrays)}"
        self.constant_arrays.append(sparse_constant(self.random, name))
        return name

    def word(self, index: Value) -> Value:
        """Bytes of a sparse constant, whatever the types of its parts."""
        name, type = self.sparse_constant(), self.random.choice(c.TYPES)
        offset = f"(u32) {index} % (sizeof {name} - sizeof ({type}) + 1)"
        return c.anything(f"WORD_AT ({type}, {name}, {offset})", type)

    def leaf(self, scope: Scope, known: bool) -> Value:
        if known or self.chance(0.3):
            return self.counter(scope)
        if self.chance(0.5):
            return self.load(scope)
        return self.random.choice(scope.data)

    def condition(self, scope: Scope, known: bool) -> str:
        value = self.integer(scope, self.random.randint(0, 1), known)
        if self.chance(0.35):
            return f"({value} & {self.random.choice([1, 2, 3, 5])})"
        limit = literal(self.random.randint(value.low, value.high), value.type)
        other = self.leaf(scope, known) if self.chance(0.2) else limit
        sign = self.random.choice(["<", "<=", ">", ">=", "==", "!="])
        return f"({value} {sign} {other})"

    def integer(self, scope: Scope, depth: int, known: bool) -> Value:
        if depth <= 0:
            return self.leaf(scope, known)
        a = self.integer(scope, depth - 1, known)
        if self.chance(0.25):
            return self.unary(a)
        b = (self.constant() if self.chance(0.45) else self.integer(
            scope, self.random.randrange(depth), known or self.chance(0.4)))
        if b == a and self.chance(0.7):
            b = self.constant()
        if self.chance(0.06):
            return c.select(self.condition(scope, known), a, b)
        return self.binary(a, b)

    def unary(self, a: Value) -> Value:
        kind = self.random.choice(["cast", "cast", "modulo", "modulo", "array",
                                   "array", "word", "negate", "builtin"])
        if kind == "cast":
            return c.cast(a, self.random.choice(c.TYPES))
        if kind == "modulo":
            return c.divide(a, self.random.choice("%%/"),
                            literal(self.random.randint(2, 300)))
        if kind == "array":
            return self.lookup(a)
        if kind == "word":
            return self.word(a)
        if kind == "negate":
            return c.ring(literal(0), "-", a)
        word = c.cast(a, c.U32)
        return self.random.choice([
            Value(f"__builtin_popcount ({word})", c.I32, 0, 32),
            Value(f"({word} ? __builtin_clz ({word}) : 32)", c.I32, 0, 32),
            c.anything(f"(u32) __builtin_bswap32 ({word})", c.U32)])

    def lookup(self, index: Value) -> Value:
        array, length = self.constant_array()
        if self.chance(0.7):
            return replace(array, text=f"{array}[{c.below(index, length)}]")
        return c.select(f"(u64) {index} < {length}",
                        replace(array, text=f"{array}[{index}]"), literal(7))

    def binary(self, a: Value, b: Value) -> Value:
        sign = self.random.choice("+ + + - - * * * & | ^ ^ << >> / % rotate "
                                  "min".split())
        if sign in "+-*":
            return c.ring(a, sign, b)
        if sign in "&|^":
            return c.bitwise(a, sign, b)
        if sign in ("<<", ">>"):
            return c.shift(a, sign, b)
        if sign == "rotate":
            return c.rotate(a, b)
        if sign == "min":
            return c.select(f"{a} < {b}", a, b)
        quotient = c.divide(a, sign, b)
        if b.low > 0 or b.high < 0:
            return quotient
        return c.select(b.text, quotient, literal(1))

    def moderate(self, scope: Scope, known: bool) -> Value:
        value = self.integer(scope, self.random.randint(0, 1), known)
        return value if value.magnitude < 1000 else c.cast(value, c.I8)

    def real(self, scope: Scope, type: str, known: bool) -> str:
        """A moderate number on which GCC and every C library agree."""
        f = "f" if type == "float" else ""
        x = (f"({type}) {self.moderate(scope, True)} "
             f"{self.random.choice('*/+')} {self.random.uniform(1, 9):.3}{f}")
        text = self.random.choice([
            f"({x})", f"__builtin_sqrt{f} (__builtin_fabs{f} ({x}))",
            f"__builtin_floor{f} ({x})", f"(1 / (0.5{f} + ({x}) * ({x})))",
            f"({type}) {self.transcendental(scope)}"])
        return text if known else f"{text} * in_float[{self.index(scope)}]"

    def inexact(self, scope: Scope) -> str:
        """A call whose last bit may differ between GCC and the C library."""
        x = f"{self.moderate(scope, True)} * {self.random.uniform(.01, 1):.4}"
        return self.random.choice([
            f"__builtin_cos ({x})", f"__builtin_sin ({x} + 1)",
            f"__builtin_exp ({x} / 500)", f"__builtin_atan2 ({x}, 3)",
            f"__builtin_log (1 + __builtin_fabs ({x}))",
            f"__builtin_pow (1.002, {x})"])

    def transcendental(self, scope: Scope) -> Value:
        # The offset keeps round results clear of a step of the conversion.
        return Value(f"(i32) ({self.inexact(scope)} * 100 + 0.371234567)",
                     c.I32, -1000, 1000)
