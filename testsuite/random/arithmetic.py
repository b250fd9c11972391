"""C integer expressions that carry their type and their range of values.

The ranges keep programs defined: an operation stays signed where it cannot
overflow, and is made unsigned where it might.
"""

import operator
from dataclasses import dataclass


@dataclass(frozen=True)
class Type:
    bits: int
    signed: bool

    def __str__(self) -> str:
        return f"{'i' if self.signed else 'u'}{self.bits}"

    @property
    def low(self) -> int:
        return -(1 << self.bits - 1) if self.signed else 0

    @property
    def high(self) -> int:
        return self.low + (1 << self.bits) - 1

    def holds(self, low: int, high: int) -> bool:
        return self.low <= low and high <= self.high

    def wrap(self, value: int) -> int:
        return (value - self.low) % (1 << self.bits) + self.low


TYPES = [Type(bits, signed) for bits in (8, 16, 32, 64)
         for signed in (True, False)]
I8, U8, I16, U16, I32, U32, I64, U64 = TYPES
RING = {"+": operator.add, "-": operator.sub, "*": operator.mul}


@dataclass(frozen=True)
class Value:
    text: str
    type: Type
    low: int
    high: int

    def __str__(self) -> str:
        return self.text

    @property
    def magnitude(self) -> int:
        return max(-self.low, self.high)


def anything(text: str, type: Type) -> Value:
    return Value(text, type, type.low, type.high)


def wrapping(text: str, type: Type, low: int, high: int) -> Value:
    fits = type.holds(low, high)
    return Value(text, type, low, high) if fits else anything(text, type)


def promoted(type: Type) -> Type:
    return I32 if type.bits < 32 else type


def common_type(a: Value, b: Value) -> Type:
    return max(promoted(a.type), promoted(b.type),
               key=lambda type: (type.bits, not type.signed))


def literal(number: int, like: Type = I32) -> Value:
    type = next(type for type in (promoted(like), U32, I64, U64)
                if type.holds(number, number))
    suffix = {I32: "", U32: "u", I64: "ll", U64: "ull"}[type]
    text = f"{number}{suffix}"
    if number < 0:
        text = (f"({number + 1}{suffix} - 1)" if number == type.low
                else f"({text})")
    return Value(text, type, number, number)


def converted(value: Value, type: Type) -> Value:
    """The value after a conversion that C makes by itself."""
    return wrapping(value.text, type, value.low, value.high)


def cast(value: Value, type: Type) -> Value:
    if value.type == type:
        return value
    return wrapping(f"({type}) {value}", type, value.low, value.high)


def ring(a: Value, sign: str, b: Value) -> Value:
    """A sum, difference or product."""
    type = common_type(a, b)
    x, y = converted(a, type), converted(b, type)
    corners = [RING[sign](p, q) for p in (x.low, x.high)
               for q in (y.low, y.high)]
    if type.signed and not type.holds(min(corners), max(corners)):
        return ring(cast(a, Type(type.bits, False)), sign, b)
    return wrapping(f"({a} {sign} {b})", type, min(corners), max(corners))


def bitwise(a: Value, sign: str, b: Value) -> Value:
    type, text = common_type(a, b), f"({a} {sign} {b})"
    highs = [value.high for value in (a, b) if value.low >= 0]
    if sign == "&" and highs:
        return Value(text, type, 0, min(highs))
    if len(highs) == 2:
        return wrapping(text, type, 0, (1 << max(highs).bit_length()) - 1)
    return anything(text, type)


def divide(a: Value, sign: str, b: Value) -> Value:
    """A quotient or remainder.  The caller sees to it that B is not zero."""
    type = common_type(a, b)
    x, y = converted(a, type), converted(b, type)
    if type.signed and x.low == type.low and y.low < 0:
        return divide(cast(a, Type(type.bits, False)), sign, b)
    limit = (x.magnitude // max(y.low, 1) if sign == "/"
             else min(x.magnitude, max(y.magnitude - 1, 0)))
    low = 0 if min(x.low, y.low) >= 0 else -limit
    return wrapping(f"({a} {sign} {b})", type, low, limit)


def below(value: Value, limit: int) -> Value:
    """Something from 0 to LIMIT - 1 that follows the value."""
    if value.low >= 0 and value.high < limit:
        return value
    if value.high - value.low < limit:
        moved = ring(value, "-", literal(value.low, value.type))
        if moved.low >= 0 and moved.high < limit:
            return moved
    if limit & limit - 1 == 0:
        return bitwise(value, "&", literal(limit - 1))
    natural = value if value.low >= 0 else cast(value, U32)
    return divide(natural, "%", literal(limit))


def shift(a: Value, sign: str, count: Value) -> Value:
    type = promoted(a.type)
    count = below(count, type.bits)
    text = f"({a} {sign} {count})"
    if sign == ">>":
        return Value(text, type, min(a.low, 0), max(a.high >> count.low, 0))
    if type.signed and not (a.low >= 0 and a.high << count.high <= type.high):
        return shift(cast(a, Type(type.bits, False)), sign, count)
    return wrapping(text, type, 0, a.high << count.high)


def rotate(a: Value, count: Value) -> Value:
    word, count = cast(a, U32), cast(below(count, 32), U32)
    return anything(f"({word} << {count} | {word} >> (-{count} & 31))", U32)


def select(condition: str, a: Value, b: Value) -> Value:
    type = common_type(a, b)
    x, y = converted(a, type), converted(b, type)
    return Value(f"({condition} ? {a} : {b})", type, min(x.low, y.low),
                 max(x.high, y.high))
