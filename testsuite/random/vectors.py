"""Loops for the Helium vectoriser, and near misses.  The driver's sweep runs
each at every small count, against guarded memory and with overlaps."""

from dataclasses import dataclass

from testsuite.random.function import Function, Lines, block
from testsuite.random.lanes import Term, Terms, bounds, cast

TYPES = ["i8", "u8", "i16", "i16", "i16", "u16", "i32", "i32", "u32"]


@dataclass
class Array:
    """A count of N reaches STRIDE * (N - 1) + SPAN of its elements."""

    name: str
    type: str
    stride: int = 1
    span: int = 1
    falls: bool = False


class Vectors(Function):
    """The lane's number is written as @ until the loop is put together."""

    def body(self) -> Lines:
        self.loops += 1
        self.pick = self.random.choice
        common = self.pick(TYPES)
        self.arrays = [Array(name, common if self.chance(0.75)
                             else self.pick(TYPES)) for name in "xhy"]
        self.before: Lines = []
        self.after: Lines = []
        # At the end of an iteration.
        self.last: Lines = []
        self.may_overlap = True
        form = self.pick([self.flat] * 6 + [self.filter] * 3
                         + [self.columns] * 2 + [self.stages, self.floats])
        count = self.pick([0, 0, self.random.randint(1, 35)])
        lines = form()
        qualifier = "restrict " * self.chance(0.3)
        self.define_kernel(
            "".join(f"{a.type} *{qualifier}{a.name}, " for a in self.arrays)
            + "i32 n, i32 m, i32 a",
            ["u64 total = 0;", *[f"n = {count};"] * bool(count), *self.before,
             *lines, *self.after, "return total;"])
        self.definitions += block(
            f"static u64 {self.name}_call (void **p, i32 n, i32 m, i32 a)",
            [f"return {self.name}_loop (p[0], p[1], p[2], n, m, a);"])
        types = {a.type[1:] for a in self.arrays} - {"8"}
        overlaps = self.may_overlap and not qualifier and len(types) < 2
        extents = ", ".join(f"{{ sizeof ({a.type}), {a.stride}, {a.span} }}"
                            for a in self.arrays)
        return [f"static const struct sweep plan = {{ {self.name}_call, "
                f"{{ {extents} }}, {count}, {int(overlaps)}, "
                f"{int(self.arrays[0].type == 'float')} }};",
                "if (big == 0)", "  sweep (&plan);"]

    def element(self, array: Array) -> Term:
        offset = self.pick([0, 0, 1, 2] if array.stride == 1
                           else range(array.stride))
        array.span = max(array.span, offset + 1)
        lane = "(LAST - @)" if array.falls else "@"
        return Term(f"{array.name}[{array.stride} * {lane} + {offset}]",
                    *bounds(array.type))

    def old_result(self) -> Term:
        old = self.element(self.arrays[2])
        return old if old.fits("i63") else Term(
            f"((i64) {old.text} >> 9)", *bounds("i55"))

    def terms(self, elements: list[Term]) -> Terms:
        scalar = cast(self.pick(TYPES), Term("a", *bounds("i32")))
        return Terms(self.random, [
            *(cast("u32", x) if x.high >> 31 == 1 else x
              for x in elements * 3), scalar])

    def value(self, make: Terms) -> Term:
        return make.any(self.pick([0, 1, 1, 1, 2, 2, 3]))

    def total(self, type: str, start: str) -> str:
        name = self.fresh("s")
        self.before.append(f"{type} {name} = {start};")
        self.after.append(f"total = total * 31 + {name};")
        return name

    def reduction(self, make: Terms) -> str:
        kind = self.pick("sum sum sum extreme bits last saturating".split())
        x = self.pick([self.value(make), make.product(self.pick([0, 0, 1]))])
        if kind == "sum":
            name = self.total(self.pick(["u32", "u32", "u64", "u16"]),
                              self.pick(["0", "a"]))
            return f"{name} {self.pick('++-')}= {x.text};"
        if kind == "bits":
            return f"{self.total('u32', 'a')} {self.pick('^|&')}= {x.text};"
        if kind == "saturating":
            name = self.total("i32", "a")
            x = make.any(0)
            step = make.combine(x, "*", self.pick([x, x, make.any(0)]))
            whole = make.combine(Term(name, *bounds("i32")), "+", step)
            return f"{name} = {make.clamped(whole, 'i32').text};"
        type = self.pick([self.arrays[0].type, "i32"])
        name = self.total(type, self.pick(["0", "a", str(bounds(type)[0])]))
        x = cast(type, self.value(make))
        if kind == "last":
            return f"{name} = {x.text};"
        return f"if ({x.text} {self.pick('<>')} {name}) {name} = {x.text};"

    def statement(self, make: Terms) -> str:
        target = self.pick([self.arrays[2]] * 5 + [self.arrays[0]])
        x = self.value(make)
        wide = target.type[1:] == "64"
        if self.chance(0.3) and not wide:
            x = make.clamped(x, target.type)
        place = self.element(target).text
        if wide and self.chance(0.5):
            x = Term(f"(u64) {place} + {make.product(0).text}", 0, 0)
        line = (self.reduction(make) if self.chance(0.45)
                else f"{place} = {x.text};")
        return f"if {make.condition(0)} {line}" if self.chance(0.15) else line

    def record(self, make: Terms) -> Lines:
        """All the parts of one, such as a complex number."""
        y = self.arrays[2]
        y.span = max(y.span, y.stride)
        return [f"y[{y.stride} * @ + {k}] = {self.value(make).text};"
                for k in self.random.sample(range(y.stride), y.stride)]

    def count(self, body: Lines) -> Lines:
        return block(self.pick([
            "for (i32 i = 0; i < n; i++)", "for (u32 i = 0; i != n; i++)",
            "for (i32 i = 0, left = n; left--; i++)",
            "for (i32 i = 0; i < n; i++)", "for (i32 i = n - 1; i >= 0; i--)",
            "for (i16 i = 0; i < (i16) n; i++)"]), body)

    def extra_leaves(self, lines: Lines) -> list[Term]:
        """The index, the sample before, or an entry of a table."""
        x, h, _ = self.arrays
        kind = self.pick(["index", "delay", "table", "fixed", *[""] * 10])
        if kind == "delay":
            name = self.total(x.type, "a") if self.chance(0.5) else "before"
            self.before.append(f"{x.type} before = a;")
            lines.append(f"{x.type} old = {name};")
            self.pick([lines, self.last]).append(
                f"{name} = {self.element(x).text};")
            return [Term("old", *bounds(x.type))]
        if kind in ("table", "fixed"):
            h.stride, h.span = 0, 16
            index = "3" if kind == "fixed" else f"{self.element(x).text} & 15"
            if kind == "fixed" and self.chance(0.5):
                lines.append(f"h[5] += (u32) {self.element(x).text};")
            return [Term(f"h[{index}]", *bounds(h.type))]
        return [Term("((i32) i)", 0, 100)] if kind else []

    def flat(self) -> Lines:
        stride = self.pick([1] * 7 + [2, 2, 3, 4])
        for array in self.arrays:
            array.stride = stride if self.chance(0.8) else self.pick([1, 2])
            array.falls = self.chance(0.12)
        if self.chance(0.15):
            self.arrays[2].type = self.pick(["i64", "u64"])
        lines: Lines = []
        leaves = self.extra_leaves(lines)
        copies = 1 if leaves else self.pick([1, 1, 1, 2, 4])
        leaves += [self.element(array) for array in self.arrays[:2] * stride
                   if array.stride]
        if self.chance(0.3):
            leaves.append(self.old_result())
        make = self.terms(leaves)
        lines += [self.statement(make)
                  for _ in range(self.pick([1, 1, 1, 2, 3]))]
        if self.arrays[2].stride > 1 and self.chance(0.6):
            lines[-1:] = [*self.record(make), *lines[-1:] * self.chance(0.3)]
        lines += self.last
        for array in self.arrays:
            array.span += array.stride * (copies - 1)
            array.stride *= copies
        order = self.random.sample(range(copies), copies)
        return self.count([
            line.replace("@", f"({copies} * i + {copy})")
            .replace("LAST", f"{copies} * n - 1")
            for copy in (order if self.chance(0.2) else range(copies))
            for line in lines])

    def finish_sum(self, make: Terms, type: str) -> str:
        result = make.shifted(cast("i32", Term("sum", *bounds(type))),
                              self.pick([1, 8, 15]))
        if self.chance(0.5):
            result = make.clamped(result, self.arrays[2].type)
        return self.pick([f"y[i] = {result.text};"] * 3
                         + ["total = total * 3 + sum;"])

    def filter(self) -> Lines:
        """Taps that are written out, or in a short loop."""
        x, h, _ = self.arrays
        taps, gap = self.random.randint(3, 20), self.pick([1, 1, 1, 2, 3])
        x.span, h.stride, h.span = taps, 0, gap * (taps - 1) + 1
        last = taps - 1
        sample = self.pick(["x[i + @]", f"x[i + {last} - @]"])
        tap = self.pick([f"h[{gap} * @]", f"h[{gap} * ({last} - @)]"])
        leaves = [Term(sample, *bounds(x.type)), Term(tap, *bounds(h.type))]
        make = self.terms(leaves)
        product = make.combine(make.leaves[0], "*", make.leaves[1])
        term = self.pick([product, product, self.value(make),
                          make.shifted(product, self.pick([4, 15, 28]))])
        type = self.pick(["u32", "u32", "u64"])
        line = f"sum {self.pick('++-')}= {term.text};"
        if self.chance(0.4):
            inner = block(f"for (i32 k = 0; k < {taps}; k++)",
                          [line.replace("@", "k")])
        else:
            places = self.random.sample(range(taps), taps - self.chance(0.2))
            constants = self.chance(0.2)
            inner = [
                line.replace(tap, f"({self.random.randint(-300, 300)})"
                             if constants else tap).replace("@", str(k))
                for k in (places if self.chance(0.3) else sorted(places))]
            if self.chance(0.1):
                inner.insert(taps // 2, "y[i] = 1;")
        return self.count([f"{type} sum = {self.pick(['0', 'a'])};", *inner,
                           self.finish_sum(make, type)])

    def columns(self) -> Lines:
        """The outer loop is the one that steps through neighbours."""
        x, h, _ = self.arrays
        x.stride = x.span = 9
        shared = self.chance(0.5)
        h.stride, h.span = (0, 9) if shared else (9, 9)
        make = self.terms([
            Term("x[k * n + i]", *bounds(x.type)),
            Term("h[k]" if shared else "h[k * n + i]", *bounds(h.type))])
        term = self.pick([make.product(0), self.value(make)])
        line = self.pick([f"sum += {term.text};"] * 3 + [
            f"sum = sum * 3 ^ {term.text};",
            f"if ((i32) sum < {term.text}) sum = {term.text};"])
        inner = block("for (i32 k = 0; k < m; k++)", [line])
        if self.chance(0.4):
            inner = block("for (i32 r = 0; r < m / 3; r++)", block(
                "for (i32 k = 3 * r; k < 3 * r + m % 4; k++)", [line]))
        return self.count([f"u32 sum = {self.pick(['0', 'a', 'y[i]'])};",
                           *inner, self.finish_sum(make, "u32")])

    def stages(self) -> Lines:
        """Each holds a sample back, as in a lattice filter."""
        _, h, y = self.arrays
        h.stride, h.span = 0, 9
        self.before.append(f"{y.type} sum;")
        make = self.terms([Term("sum", *bounds(y.type)),
                           Term("old", *bounds(h.type))])
        kept = self.pick(["sum", "sum", self.value(make).text])
        return self.count(["sum = x[i];", *block(
            f"for (i32 k = 0; k < {self.pick(['m', '8'])}; k++)",
            [f"{h.type} old = h[k];", f"h[k] = {kept};",
             f"sum = {self.value(make).text};"]), "y[i] = sum;"])

    def floats(self) -> Lines:
        """Small whole numbers give one result in any order."""
        self.may_overlap = False
        for array in self.arrays:
            array.type = "float"
        value = self.pick([
            "x[i] + h[i]", "x[i] * h[i] - m", "x[i] * m + h[i]", "-x[i]",
            "__builtin_fabsf (x[i] - h[n - 1 - i])", "(i32) (x[i] * 0.25f)",
            "x[i] < h[i] ? x[i] : m", "x[i] >= 3 ? h[i] : 1.5f"])
        self.before.append("float sum = m;")
        self.after += ["total = (i64) (sum * 2);",
                       "for (i32 i = 0; i < n; i++)",
                       "  observe ((i32) (y[i] * 2)), y[i] = 0;"]
        return self.count([self.pick([f"y[i] = {value};", f"sum += {value};",
                                      f"if (x[i] > m) y[i] = {value};"])])
