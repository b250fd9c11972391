"""Random constants whose initialisers leave parts out."""

from dataclasses import dataclass
from random import Random

from testsuite.random import arithmetic as c
from testsuite.random.arithmetic import Type, literal


@dataclass
class Scalar:
    type: Type
    # Of a bit-field, or else 0.
    width: int = 0

    def declare(self, name: str) -> str:
        return f"{self.type} {name}" + f" : {self.width}" * bool(self.width)

    def initialiser(self, pick: Random) -> str:
        bits = self.width or self.type.bits
        number = Type(bits, self.type.signed).wrap(pick.getrandbits(bits))
        return literal(number, self.type).text


@dataclass
class Array:
    element: "Shape"
    length: int

    def declare(self, name: str) -> str:
        return self.element.declare(f"{name}[{self.length}]")

    def initialiser(self, pick: Random) -> str:
        if self.element == Scalar(c.U8) and pick.random() < 0.3:
            return f'"{"loopcost"[:pick.randrange(self.length)]}"'
        listed = pick.sample(range(self.length),
                             pick.randint(1, min(self.length, 4)))
        parts = []
        for first in sorted(listed):
            last = min(first + pick.choice([0, 0, 0, 1, 2]), self.length - 1)
            place = f"{first} ... {last}" if last > first else first
            parts.append(f"[{place}] = {self.element.initialiser(pick)}")
        return f"{{ {', '.join(parts)} }}"


@dataclass
class Record:
    keyword: str
    fields: list["Shape"]

    def declare(self, name: str) -> str:
        fields = " ".join(f"{field.declare(f'm{number}')};"
                          for number, field in enumerate(self.fields))
        return f"{self.keyword} {{ {fields} }} {name}"

    def initialiser(self, pick: Random) -> str:
        most = 1 if self.keyword == "union" else len(self.fields)
        listed = pick.sample(range(len(self.fields)), pick.randint(1, most))
        return "{ " + ", ".join(
            f".m{number} = {self.fields[number].initialiser(pick)}"
            for number in sorted(listed)) + " }"


Shape = Scalar | Array | Record


def shape(pick: Random, depth: int) -> Shape:
    kind = pick.random()
    if depth == 0 or kind < 0.25:
        return Scalar(pick.choice([c.U8, c.U8, c.U16, *c.TYPES]))
    if kind < 0.7:
        return Array(shape(pick, depth - 1), pick.choice([2, 3, 3, 5]))
    keyword = pick.choice(["struct", "struct", "union",
                           "struct __attribute__ ((packed))"])
    return Record(keyword, [
        Scalar(c.U32, pick.randint(1, 20)) if pick.random() < 0.15
        else shape(pick, depth - 1) for _ in range(pick.randint(1, 3))])


def sparse_constant(pick: Random, name: str) -> str:
    """The definition of an object of at least 8 bytes."""
    whole = Array(shape(pick, 2), pick.randint(8, 12))
    return f"static const {whole.declare(name)} = {whole.initialiser(pick)};"
