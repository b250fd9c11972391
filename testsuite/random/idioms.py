"""What DSP code writes for want of an operator, and near misses of it."""

from testsuite.random.function import Lines, block
from testsuite.random.reshapes import Reshapes


class Idioms(Reshapes):
    """Half of the data are extreme values."""

    forms = ("saturate saturate saturate saturating_sum bit_scan dot_product "
             "dot_product chain chain lanes fields carry").split()

    def fill(self) -> str:
        return f"fill_with_powers (&u, sizeof u, sizeof ({self.element}));"

    def miss(self) -> int:
        """Now and then a bound is off by one, and is no idiom."""
        return self.random.choice([0] * 9 + [1, -1])

    def clamp(self, value: str, bits: int, signed: bool) -> str:
        high = (1 << bits - signed) - 1 + self.miss()
        low = (-(1 << bits - 1) if signed else 0) + self.miss()
        by_sign = f"(v >> 31) ^ {high}" if signed else f"~v >> 31 & {high}"
        spellings = [
            f"v > {high} ? {high} : v < {low} ? {low} : v",
            f"v <= {low} ? {low} : v >= {high} ? {high} : v",
            f"v - (u32) {low} > {high - low}u ? (v > 0 ? {high} : {low}) : v",
            f"(v - (u32) {low}) & ~{(1 << bits) - 1}u "
            f"? {by_sign} : v"]
        if bits in (8, 16):
            spellings.append(f"v == ({'ui'[signed]}{bits}) v ? v "
                             f": v > 0 ? {high} : {low}")
        return f"({{ i32 v = {value}; {self.pick(*spellings)}; }})"

    def each(self, body: Lines) -> Lines:
        return block(self.count("i", self.bound("n", 40)), body)

    def saturate(self) -> Lines:
        self.element = self.pick("i32", "i32", "i16")
        value = self.pick("x[i]", "x[i] >> 3", "(u32) x[i] + h[i]")
        if self.chance(0.3):
            steps = self.random.choice([1, 2, 3, 6])
            return self.each([f"i32 v = {value};", *block(
                f"for (int k = 0; k < {steps}; k++)", [
                    f"if (v > {(1 << 30) - 1 + min(self.miss(), 0)}) "
                    "{ v = 0x7fffffff; break; }",
                    "if (v < -(1 << 30)) { v = -0x7fffffff - 1; break; }",
                    "v *= 2;"]), "total = total * 3 + v;"])
        if self.chance(0.2):
            bits = int(self.element[1:])
            high = (1 << bits - 1) - 1
            bound = high + min(self.miss(), 0)
            opposite = f"(v == -{high} - 1 ? {bound} : -v)"
            value = self.pick(opposite, f"v < 0 ? {opposite} : v")
            return self.each([f"{self.element} v = x[i];", f"y[i] = {value};"])
        bits = self.random.choice([5, 8, 8, 12, 16, 16, 24])
        clamped = self.clamp(value, bits, self.chance(0.7))
        return self.each([self.pick(f"y[i] = {clamped};",
                                    f"total = total * 3 + {clamped};")])

    def saturating_sum(self) -> Lines:
        self.element = "i32"
        sign = self.pick("+", "-")
        most, least = 0x7fffffff + min(self.miss(), 0), "(-0x7fffffff - 1)"
        same = "==" if (sign == "+") != bool(self.miss()) else "!="
        return self.each(["i32 p = x[i], q = h[i];", self.pick(
            f"i32 r = (u32) p {sign} q; if (((p ^ q) & {least}) {same} 0 "
            f"&& (r ^ p) & {least}) r = p < 0 ? {least} : {most};",
            f"i64 w = (i64) p {sign} q; "
            f"i32 r = w > {most} ? {most} : w < {least} ? {least} : w;",
            "i32 r = (i16) p * (i16) q; "
            f"r = r == 0x40000000 ? {most} : 2 * r;"),
            "total = total * 3 + r;"])

    def bit_scan(self) -> Lines:
        self.element = self.pick("u32", "u32", "u16")
        ladder = " ".join(
            f"if (v >= {(1 << k) + (self.miss() if k == 4 else 0)}u) "
            f"v >>= {k}, r += {k};" for k in (16, 8, 4, 2, 1))
        masks = " ".join(f"if (v & {mask}u) v &= {mask}u, r += {16 >> k};"
                         for k, mask in enumerate([
                             0xffff0000, 0xff00ff00, 0xf0f0f0f0, 0xcccccccc,
                             0xaaaaaaaa]))
        search = self.pick(
            ladder, masks, f"if (v == 0) r = -1; else {{ {masks} }}",
            "while (v) v >>= 1, r++;", "while (v >>= 1) r++;",
            "for (r = 32; v; v >>= 1) r--;",
            "if (v && ~v) for (v ^= (i32) v >> 31; v < 1 << 30; v <<= 1) r++;"
            " else r = v ? 31 : 0;")
        return self.each(["u32 v = x[i] >> (h[i] & 31);", "i32 r = 0;", search,
                          "total = total * 37 + r;"])

    def term(self, first: str, second: str) -> str:
        if self.element == "u8" and self.form == "distance":
            return f"__builtin_abs ({first} - {second})"
        return {"difference": f"(i16) ({first} - {second}) * "
                              f"(i16) ({first} - {second})",
                "square": f"{first} * {first}",
                "doubled": f"((u32) ({first} * {second}) << 1)",
                "shifted": f"({first} * {second} >> 2)",
                }.get(self.form, f"{first} * {second}")

    def choose_terms(self) -> str:
        self.element = self.pick("i16", "i16", "i16", "i8", "u8")
        self.form = self.pick("plain", "plain", "plain", "distance", "square",
                              "difference", "doubled", "shifted")
        return self.pick("u32", "u32", "u64")

    def dot_product(self) -> Lines:
        type = self.choose_terms()
        first = self.pick("x[k]", "x[k + i]", "*p++", "x[2 * k]")
        second = self.pick("h[k]", "h[-(i32) k]", "h[i - (i32) k]", "(i16) a",
                           "x[k + 1]")
        if first == "*p++" and self.form in ("square", "difference"):
            first = "x[k]"
        body = [f"sum {self.pick('+', '+', '-')}= {self.term(first, second)};"]
        if self.chance(0.25):
            body.append(self.pick("other += x[k] * y[k];", "other ^= x[k];",
                                  "y[k] = sum;", "other += sum;"))
        return block(f"for (i32 i = 0; i < {self.pick('1', 'm')}; i++)", [
            f"{type} sum = a, other = 0;", f"{self.element} *p = x;",
            *block(self.count("k", self.bound("n", 70)), body),
            "total = total * 5 + sum + other + (p - x);"])

    def chain(self) -> Lines:
        type = self.choose_terms()
        length = self.random.randint(2, 11)
        direction = self.pick("+", "-")
        order = list(range(length))
        if self.chance(0.3):
            self.random.shuffle(order)
        constants = self.chance(0.2)
        lines = [f"{type} sum = {self.pick('0', 'a', '16384')};"]
        for k in order:
            second = (str(self.random.choice([-32768, 32767, -3, 77, 9000]))
                      if constants and self.form != "distance"
                      else f"h[{self.pick(*['(i32) i'] * 3, '0')} "
                           f"{direction} {k}]")
            lines.append(f"sum {self.pick('+', '+', '+', '-')}= "
                         f"{self.term(f'x[i + {k}]', second)};")
            if self.chance(0.1):
                lines.append(f"y[i] = {k + 1};")
        return self.each([*lines, "total = total * 3 + sum;"])

    def lane_value(self, at: str, choice: int) -> str:
        bits, signed = int(self.element[1:]), self.element[0] == "i"
        p, q = f"x[{at}]", f"h[{at}]"
        return [f"{p} + {q}", f"{p} - {q}", f"({p} + {q}) >> 1",
                f"({p} - {q}) >> 1", f"({p} ^ {q}) + y[{at}] - 3",
                f"{p} + ({self.element}) a",
                self.clamp(f"{p} + {q}", bits, signed),
                self.clamp(f"{p} - {q}", bits, signed),
                self.clamp(f"{p} + {q}", bits, not signed),
                f"{p} + ({q} * 3 >> 2)"][choice]

    def lanes(self) -> Lines:
        self.element = self.pick("i16", "i16", "u16", "i8", "u8")
        return self.each(
            [f"y[i] = {self.lane_value('i', self.random.randrange(10))};"])

    def fields(self) -> Lines:
        self.element = self.pick("i16", "i16", "u16", "u8")
        self.qualifier = self.pick("", "restrict ")
        count, choice = 32 // int(self.element[1:]), self.random.randrange(10)
        places = [f"{count} * i + {k}" for k in range(count)]
        values = [self.lane_value(at, choice) for at in places]
        if self.element == "i16" and self.chance(0.3):
            re, im = places
            parts = [f"(u32) (x[{re}] * h[{re}]) - x[{im}] * h[{im}]",
                     f"(u32) (x[{re}] * h[{im}]) + x[{im}] * h[{re}]"]
            values = [f"y[{at}] + ({part} >> 15)"
                      for at, part in zip(places, parts)]
        if self.chance(0.4):
            return self.each([f"y[{at}] = {value};"
                              for at, value in zip(places, values)])
        return self.each([
            *(f"i32 t{k} = {value};" for k, value in enumerate(values)),
            *(f"y[{places[k]}] = t{k};"
              for k in self.random.sample(range(count), count))])

    def carry(self) -> Lines:
        self.element = "u32"
        steps = [f"low += {word}; high += low {self.pick(*['<'] * 9, '<=')} "
                 f"{word};" for word in
                 self.random.sample(["c", "y[i]"], self.random.randint(1, 2))]
        return ["u32 c = 0;", *self.each(["u64 p = (u64) x[i] * a;", self.pick(
            "p += c; p += y[i]; u32 low = p, high = p >> 32;",
            "p += (u64) y[i] + c + h[i]; u32 low = p, high = p >> 32;",
            *["u32 low = p, high = p >> 32; " + " ".join(steps)] * 2),
            "y[i] = low, c = high;"]), "total = c;"]
