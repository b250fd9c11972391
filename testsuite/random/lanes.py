"""Integer expressions of signal processing, with their ranges."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Term:
    text: str
    low: int
    high: int

    def fits(self, type: str) -> bool:
        low, high = bounds(type)
        return low <= self.low and self.high <= high


def bounds(type: str) -> tuple[int, int]:
    bits = int(type[1:])
    low = -(1 << bits - 1) if type[0] == "i" else 0
    return low, low + (1 << bits) - 1


def number(value: int) -> Term:
    text = str(value) if abs(value) < 1 << 31 else f"{value}ll"
    return Term(f"({text})", value, value)


def cast(type: str, x: Term) -> Term:
    """The text has a signed type again, so that all arithmetic is exact."""
    low, high = (x.low, x.high) if x.fits(type) else bounds(type)
    return Term(f"({'(i64) ' * (type == 'u32')}({type}) {x.text})", low, high)


class Terms:
    """Builds on LEAVES, and never overflows a signed type."""

    def __init__(self, random: Random, leaves: list[Term]) -> None:
        self.random, self.leaves = random, leaves
        self.pick = random.choice

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def combine(self, x: Term, sign: str, y: Term,
                wraps: bool = False) -> Term:
        ends = [a + b if sign == "+" else a - b if sign == "-" else a * b
                for a in (x.low, x.high) for b in (y.low, y.high)]
        whole = Term(f"({x.text} {sign} {y.text})", min(ends), max(ends))
        if whole.fits("i32"):
            return whole
        if wraps or not whole.fits("i63"):
            return Term(f"((i32) ((u32) {x.text} {sign} (u32) {y.text}))",
                        *bounds("i32"))
        return Term(f"((i64) {x.text} {sign} {y.text})", whole.low, whole.high)

    def shifted(self, x: Term, amount: int) -> Term:
        if self.chance(0.4):
            half = (1 << amount - 1) + self.pick([0] * 9 + [-1])
            x = self.combine(x, "+", number(half))
        wide = "(i64) " * (amount > 31)
        return Term(f"({wide}{x.text} >> {amount})",
                    x.low >> amount, x.high >> amount)

    def clamped(self, x: Term, type: str) -> Term:
        low, high = bounds(type)
        low += self.pick([0] * 9 + [1])
        spelling = self.pick([
            "v > {1} ? {1} : v < {0} ? {0} : v",
            "v = v < {0} ? {0} : v; v < {1} ? v : {1}",
            "if (v >= {1}) v = {1}; else if (v < {0}) v = {0}; v"])
        test = spelling.format(number(low).text, number(high).text)
        holder = "i32" if x.fits("i32") and type != "u32" else "i64"
        return Term(self.with_temporary(holder, x, test),
                    min(max(x.low, low), high), max(min(x.high, high), low))

    def with_temporary(self, type: str, x: Term, text: str) -> str:
        name = f"t{len(x.text)}"
        return f"({{ {type} {name} = {x.text}; {text.replace('v', name)}; }})"

    def condition(self, depth: int) -> str:
        x, y = self.any(depth), self.pick([self.any(0), number(0), number(7)])
        test = (f"({x.text} & {self.pick([1, 4])})"
                if self.chance(0.15) else
                f"({x.text} {self.pick('< <= > >= == !='.split())} {y.text})")
        if self.chance(0.2):
            join = self.pick(["&&", "||", "&"])
            return f"({test} {join} {self.condition(0)})"
        return test

    def times(self, x: Term, y: Term) -> Term:
        y = self.pick([x, y, y, self.any(0), number(self.pick(
            [2, 3, -7, 127, 256, 23170, -32768, 1518500250]))])
        return self.combine(x, "*", y, self.chance(0.2))

    def product(self, depth: int) -> Term:
        return self.times(self.any(depth), self.any(depth))

    def any(self, depth: int) -> Term:
        if depth == 0:
            return self.pick(self.leaves)
        x, y = self.any(depth - 1), self.any(self.pick([0, depth - 1]))
        return self.pick([
            *[self.sum, self.scaled, self.narrowed] * 3, self.bits,
            self.choice, self.choice, self.magnitude, self.by_variable,
            self.quotient])(x, y)

    def sum(self, x: Term, y: Term) -> Term:
        y = self.pick([y, y, y, number(self.pick([1, -1, 100, -128]))])
        x = self.combine(x, self.pick("++-"), y, self.chance(0.5))
        return self.shifted(x, self.pick([1, 1, 2])) if self.chance(0.3) else x

    def scaled(self, x: Term, y: Term) -> Term:
        x = self.pick([x, *[self.times(x, y)] * 3])
        if self.chance(0.2):
            x = self.combine(x, self.pick("+-"), self.product(0))
        return x if self.chance(0.2) else self.shifted(x, self.pick(
            [1, 3, 7, 7, 8, 13, 15, 15, 15, 16, 18, 28, 31, 31, 32, 33]))

    def narrowed(self, x: Term, _: Term) -> Term:
        types = ["i8", "u8", "i16", "u16", "i32", "u32"]
        if self.chance(0.35):
            return cast(self.pick(types), x)
        widest = [type for type in types if not x.fits(type)][-2:]
        return self.clamped(x, self.pick([*widest * 4, *types, "i12"]))

    def bits(self, x: Term, y: Term) -> Term:
        y = self.pick([y, y, number(self.pick([1, 15, 255, 0x5a, -16]))])
        bits = max(max(~v, v).bit_length()
                   for v in (x.low, x.high, y.low, y.high))
        return Term(f"({'~' * self.chance(0.3)}{x.text} {self.pick('&|^')} "
                    f"{y.text})", *bounds(f"i{bits + 1}"))

    def choice(self, x: Term, y: Term) -> Term:
        test = self.pick([self.condition(self.pick([0, 0, 1])),
                          f"{x.text} {self.pick(['<', '>', '>='])} {y.text}"])
        return Term(f"({test} ? {x.text} : {y.text})",
                    min(x.low, y.low), max(x.high, y.high))

    def magnitude(self, x: Term, _: Term) -> Term:
        type = "i32" if x.fits("i31") else "i64"
        return Term(self.with_temporary(type, x, "v < 0 ? -v : v"),
                    0, max(-x.low, x.high))

    def by_variable(self, x: Term, y: Term) -> Term:
        amount = self.pick(["m", f"({y.text} & 7)"])
        if self.chance(0.3):
            return Term(f"((i32) ((u32) {x.text} << {amount}))",
                        *bounds("i32"))
        return Term(f"({x.text} >> {amount})", min(x.low, 0), max(x.high, 0))

    def quotient(self, x: Term, _: Term) -> Term:
        largest, divisor = max(-x.low, x.high), self.pick([3, 4, 7, 10, 255])
        return Term(f"({x.text} {self.pick('//%')} {divisor})",
                    -largest if x.low < 0 else 0, largest)
