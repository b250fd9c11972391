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

    def combine(self, x: Term, sign: str, y: Term, wraps: bool = False) -> Term:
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
        if self.random.random() < 0.4:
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
                if self.random.random() < 0.15 else
                f"({x.text} {self.pick('< <= > >= == !='.split())} {y.text})")
        if self.random.random() < 0.2:
            return f"({test} {self.pick(['&&', '||', '&'])} {self.condition(0)})"
        return test

    def product(self, depth: int) -> Term:
        x = self.any(depth)
        y = self.pick([x, self.any(depth), self.any(0), number(self.pick(
            [2, 3, -7, 127, 256, 23170, -32768, 1518500250]))])
        return self.combine(x, "*", y, self.random.random() < 0.2)

    def any(self, depth: int) -> Term:
        if depth == 0:
            return self.pick(self.leaves)
        x, y = self.any(depth - 1), self.any(self.pick([0, depth - 1]))
        narrow = self.pick(["i8", "u8", "i16", "i16", "u16", "i32", "u32"])
        kind = self.pick("sum sum half product scaled scaled clamp clamp cast "
                         "shift bits choice extreme magnitude by_variable "
                         "quotient constant".split())
        if kind in ("sum", "half", "constant"):
            y = number(self.pick([1, -1, 100, -128])) if kind == "constant" else y
            x = self.combine(x, self.pick("++-"), y, self.random.random() < 0.5)
            return self.shifted(x, self.pick([1, 1, 2])) if kind == "half" else x
        if kind == "product":
            return self.product(depth - 1)
        if kind == "scaled":
            return self.shifted(self.product(depth - 1), self.pick(
                [3, 7, 7, 8, 13, 15, 15, 15, 16, 18, 28, 31, 31, 32, 33]))
        if kind == "clamp":
            fitting = [type for type in ("i8", "u8", "i16", "u16", "i32", "u32")
                       if not x.fits(type)] or [narrow]
            return self.clamped(x, self.pick([*fitting[-2:] * 2, narrow, "i12"]))
        if kind == "cast":
            return cast(narrow, x)
        if kind == "shift":
            return self.shifted(x, self.pick([1, 2, 4, 7, 8, 15, 16, 31]))
        if kind == "bits":
            y = self.pick([y, y, number(self.pick([1, 15, 255, 0x5a, -16]))])
            bits = max(max(~v, v).bit_length()
                       for v in (x.low, x.high, y.low, y.high))
            return Term(f"({'~' * self.pick([0, 0, 1])}{x.text} "
                        f"{self.pick('&|^')} {y.text})", *bounds(f"i{bits + 1}"))
        if kind in ("choice", "extreme"):
            test = (self.condition(depth - 1) if kind == "choice" else
                    f"{x.text} {self.pick(['<', '>', '>='])} {y.text}")
            return Term(f"({test} ? {x.text} : {y.text})",
                        min(x.low, y.low), max(x.high, y.high))
        if kind == "magnitude":
            return Term(self.with_temporary(
                "i32" if x.fits("i31") else "i64", x, "v < 0 ? -v : v"),
                0, max(-x.low, x.high))
        if kind == "by_variable":
            amount = self.pick(["m", f"({y.text} & 7)"])
            if self.random.random() < 0.3:
                return Term(f"((i32) ((u32) {x.text} << {amount}))", *bounds("i32"))
            return Term(f"({x.text} >> {amount})", min(x.low, 0), max(x.high, 0))
        largest = max(-x.low, x.high)
        return Term(f"({x.text} {self.pick('//%')} {self.pick([3, 4, 10, 255])})",
                    -largest if x.low < 0 else 0, largest)
