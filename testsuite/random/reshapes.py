"""Loops of the forms that the transformations in reshapings.def go for."""

from testsuite.random import arithmetic as c
from testsuite.random.function import Function, Lines, block

# Each pointer has this many elements on either side, in an array that they
# all share.
REACH = 400
POINTERS = "xhy"
INTEGERS = ["i8", "u8", "i16", "u16", "i32", "u32"]


class Reshapes(Function):
    """The loop has a function of its own, whose pointers may overlap.  Its
    arguments are N up to 64, M up to 9, any 32 bits as A, and S."""

    forms = ("jam jam jam promote promote period words words layers unswitch "
             "version widen reciprocal reciprocal ring copy multiply "
             "schedule").split()

    def body(self) -> Lines:
        self.loops += 1
        self.element = self.pick(*INTEGERS)
        self.form = ""
        self.qualifier = ""
        self.may_hit_state = False
        lines = getattr(self, self.random.choice(self.forms))()
        pointers = ", ".join(f"{self.element} *{self.qualifier}{name}"
                             for name in POINTERS)
        self.definitions.append(
            f"struct {self.name}_state {{ i32 size; u32 key, at; "
            f"{self.element} *buffer; u32 sum; }};")
        # Repeated sums of floats would outgrow their conversion to integers.
        self.define_kernel(
            f"{pointers}, i32 n, i32 m, u32 a, struct {self.name}_state *s",
            ["u64 total = 0;", *lines, "return total;"],
            may_repeat=self.element != "float")
        return self.call_kernel()

    def call_kernel(self) -> Lines:
        """Bits of B place the pointers, and may put S where Y walks."""
        self.declarations.append(
            f"static union {{ {self.element} all[{7 * REACH}]; "
            f"struct {self.name}_state states[99]; }} u;")
        places = [f"u.all + {REACH} + (b >> {8 * k + 8} & 7) * (b >> 2 & 1)"
                  f" + ({int(bool(self.qualifier))} || b & 3 ? {2 * k * REACH}"
                  f" : b >> {8 * k + 11} & 31)" for k in range(len(POINTERS))]
        state = "u.states"
        if self.element == "u8" and self.may_hit_state:
            # Only the low byte of its key: all else steers the loop.
            places[2] = (f"(b & 48 ? {places[2]} : (u8 *) &u.states[0].key)")
            count = "b & 48 ? n : n > 0"
        else:
            count = "n"
        return [self.fill(), f"{self.element} *y = {places[2]};",
                f"n = {count};",
                "u.states[0].size = n, u.states[0].at = b >> 40 & 15;",
                "u.states[0].buffer = y;",
                f"result = {self.name}_loop ({places[0]}, {places[1]}, y, n, "
                f"{'m' if count == 'n' else 'b & 48 ? m : m > 0'}, "
                f"b & 64 ? a : b & 128 ? small : -(b >> 50 & 3), {state});",
                "u.states[0].buffer = 0;", "observe_all (&u, sizeof u);"]

    def fill(self) -> str:
        if self.element == "float":
            return "fill_with_floats (u.all, sizeof u.all / sizeof (float));"
        return "scramble (&u, sizeof u);"

    def pick(self, *choices: str) -> str:
        return self.random.choice(choices)

    def count(self, name: str, bound: str) -> str:
        type = self.pick("i32", "i32", "u32", "__SIZE_TYPE__")
        return f"for ({type} {name} = 0; {name} < {bound}; {name}++)"

    def bound(self, name: str, most: int) -> str:
        return (name if self.chance(0.7)
                else str(self.random.randint(most // 2, most)))

    def jam(self) -> Lines:
        floats = self.chance(0.15)
        self.element = "float" if floats else self.element
        sum_type = "float" if floats else self.pick("u32", "u32", "u64")
        inner = self.pick("k < m", "k < m", "k < 23", "k <= i", "k < i",
                          "k < n - i", "k < 2 * i + m")
        first = self.pick("x[i + k]", "x[i - k]", "x[k]", "x[2 * i + k]",
                          "x[(i & 7) * m + k]", "y[i + k]", "y[i - k - 1]",
                          "y[i + k + 1]", *["*p++"] * (inner == "k < m") * 3)
        second = self.pick("h[k]", "h[k]", "h[-k]", "x[k]", "h[k + i]",
                           "h[k & 3]")
        if first == "*p++":
            self.declarations.append("n %= 40;")
        update = self.pick("sum += t;", "sum += t;", "sum -= t;",
                           "sum += t, other += sum;",
                           "sum = t > sum ? t : sum;")
        head = self.pick("", "", "", "y[i] = 1;", "y[i + 1] = 2;",
                         "if (i % 5 == 3) continue;")
        value = "(i32) (sum / 9999)" if floats else "(sum + other)"
        tail = self.pick(
            "y[i] = sum;", "y[i] = sum;", "y[-i] += sum;", "y[0] = sum;",
            "if (sum > best) best = sum, total = i;",
            "if (sum > best) y[i] = best = sum;",
            f"total = total * 3 + {value} + k;")
        start = self.pick("0", "0", "h[i]", "y[i]", "i", "best")
        return [f"{sum_type} best = 0;", f"{self.element} *p = x;",
                *block(f"for (i32 i = 0; i < {self.bound('n', 36)}; i++)", [
                    head, f"{sum_type} sum = {start}, other = 0;", "i32 k;",
                    *block(f"for (k = 0; {inner}; k++)", [
                        f"{sum_type} t = ({sum_type}) {first} * {second};",
                        update]), tail]),
                "total += p - x;"]

    def promote(self) -> Lines:
        self.element = self.pick("u8", "u8", "u32", self.element)
        if self.chance(0.3):
            taps = self.random.randint(2, 5)
            return block(self.count("i", "n"), [
                "u32 v = x[i];", "y[i] = h[0];",
                *(f"h[{k}] = h[{k + 1}] + v * {k + 2};"
                  for k in range(taps))])
        self.may_hit_state = True
        buffer = self.pick("y", "y", "s->buffer")
        statements = [
            f"{buffer}[i] ^= s->key;", f"{buffer}[i] = x[i] + s->key;",
            "s->sum += x[i];", "h[0] += (u32) x[i];", "h[1] ^= h[i];",
            f"if (x[i] & 1) {buffer}[i] = s->at;", "if (x[i] & 2) h[2]++;",
            "h[x[i] & 15] ^= s->key;", f"{buffer}[-i] = h[m] + 1u;",
            "if ((x[i] & 31) == 7) break;"]
        body = self.random.sample(statements, self.random.randint(1, 3))
        if self.chance(0.2):
            body = block(self.count("j", "m"), body)
        return block(f"for (i32 i = 0; i < {self.pick('n', 's->size')}; i++)",
                     body)

    def period(self) -> Lines:
        type = self.pick("i32", "u32", "u8", "i16", "__SIZE_TYPE__")
        start, step = self.pick("0", "0", "1", "5"), self.pick("1", "1", "2")
        p = self.pick("2", "3", "4", "4", "6", "8")
        head = (f"for ({type} i = {start}; i < {self.bound('n', 90)}; "
                f"i += {step})")
        if self.chance(0.15):
            head = "for (i32 i = 9; i > -n; i--)"
        return block(head, self.random.sample([
            f"y[i] ^= h[i % {p}];", f"y[i / {p}] |= (x[i] & 1) << (i & 7);",
            "total += (u32) x[i >> 2] >> (2 * i & 7);",
            f"if (i % {p} == 1) total = total * 3 + x[i];",
            "total ^= (u64) x[i] << (8 * (i & 3));",
            "total += (u8) (i + 250) >> 1;",
            "if ((x[i] & 63) == 7) break;"], self.random.randint(1, 3)))

    def words(self) -> Lines:
        self.element = self.pick("u8", "u8", "i8", "u16", "i16")
        values = ["x[i]", "x[i] ^ h[i]", "x[i] ^ y[i]", "~x[i] & (h[i] | a)",
                  "x[i + 1] ^ 0x5a", "y[i + 2] | x[i]", "y[i - 4] ^ h[i]",
                  "y[i - 1] ^ x[i]", "x[i] ^ (i8) a"]
        targets = self.random.sample(["y[i]", "h[i + 1]"],
                                     1 + self.chance(0.2))
        # A second loop goes on where the first has stopped.
        bounds = [self.bound("n", 70), "n + m"][:1 + self.chance(0.3)]
        return ["i32 i = 0;", *(line for bound in bounds for line in block(
            f"for (; i < {bound}; i++)",
            [f"{target} = {self.pick(*values)};" for target in targets])),
            f"total = {self.pick('i', '0')};"]

    def layers(self) -> Lines:
        head, span = self.random.choice([
            ("for (i32 span = 64; span >= 2; span >>= 1)", "span"),
            ("for (i32 span = 1; span < 128; span *= 2)", "span"),
            ("for (i32 d = 0; d < 5; d++)", "(64 >> d)")])
        return block(head, block(
            f"for (i32 at = 0; at < 128; at += 2 * {span})", block(
                f"for (i32 j = at; j < at + {span}; j++)",
                [f"u32 t = (u32) y[j + {span}] * h[at / 2];",
                 f"y[j + {span}] = y[j] - t;", "y[j] += t;"])))

    def unswitch(self) -> Lines:
        test = self.pick("a & 1", "m > 3", "a == 0")
        arms = self.random.sample([
            "y[i] += (u32) x[i];", "observe (x[i]);", "y[i] = h[i] ^ a;",
            "total = total * 5 + x[i];", "observe (i);",
            "if (x[i] & 1) break;"], 3)
        lines = [*block(f"if ({test})", arms[:1]), *block("else", arms[1:2])]
        if self.chance(0.3):
            lines += ["total += h[i];", *block(f"if ({test})", arms[2:])]
        return block(self.count("i", self.bound("n", 70)), lines)

    def version(self) -> Lines:
        limit = self.pick("m", "m - 1", "2 * m", "m / 2 + (a & 1)")
        pragma = (f"#pragma loopcost version({self.random.randint(1, 8)})"
                  if self.chance(0.5) else "")
        return ["u32 taps[18] = { 1, a }, few[9] = { a };",
                *block(self.count("i", "n"), [
                    "y[i] = h[0] + taps[1];", pragma,
                    *block(f"for (i32 j = 0; j < {limit}; j++)", [self.pick(
                        "h[j] = h[j + 1] + (u32) x[i] * j;",
                        "total += taps[j] += x[i + j];",
                        "total += few[j] * x[j]++;" if "2 *" not in limit
                        else "total += x[j]++;")]),
                    "h[m] ^= 1;"])]

    def widen(self) -> Lines:
        type = self.pick("u8", "u8", "i8", "u16")
        start = self.pick("0", "0", "a", "100")
        return [f"{type} i = {start};", *block(
            self.pick("for (i32 left = 3 * n; left > 0; left--, i++)",
                      "for (i32 left = n; left > 0; left--, i -= 2)",
                      "for (i = 0; i < n + m; i++)"),
            [self.pick(*["total = total * 3 + i;"] * (type == "u16") * 9,
                       "total += x[i % 256];",
                       *["y[i] += (u32) h[i];"] * (type != "u16") * 3)]),
            "total += i;"]

    def reciprocal(self) -> Lines:
        self.element = self.pick(*INTEGERS, "i32", "u32")
        divisor_type = self.pick(*INTEGERS, "i32")
        divisor = self.pick("d", "d", "d", "d", "7", "1000", "-3")
        extreme = c.TYPES[[str(t) for t in c.TYPES].index(self.element)]
        result = self.pick("v / D", "v % D", "(u32) (v / D) + v % D",
                           "(v & 1023) / D").replace("D", divisor)
        return [f"{divisor_type} d = a;", *block(self.count("i", "n"), [
            f"{self.element} v = i == 1 ? {c.literal(extreme.low, extreme)} "
            f": i == 2 ? {c.literal(extreme.high, extreme)} "
            ": i == 3 ? d * 3u : i == 4 ? d * 5u - 1 : x[i];",
            "if (d != 0 && (d != -1 || v != -2147483647 - 1))",
            f"  total = total * 3 + ({result});"])]

    def ring(self) -> Lines:
        type = self.pick("i32", "u32", "u8")
        length = self.pick("length", "length", "5", "12")
        step = self.pick(
            f"at = (at + 1) % {length};",
            f"if (x[i] & 1) at = (at + 1) % {length};",
            f"at = s->at = (s->at + 1) % {length};",
            f"at = (i + start) % {length};",
            f"at = (i + a) % {length};", f"at = i % {length};")
        return [f"{type} at = (i8) a % 40, length = m + 1;",
                "i32 start = (i8) a;",
                "if (a & 4) length = -length;" * (type == "i32"),
                *block("for (i32 i = 0; i < n; i++)",
                       [step, "total = total * 3 + h[at & 255] + at;"])]

    def copy(self) -> Lines:
        self.qualifier = "restrict "
        if self.chance(0.5):
            self.element = "u32"
            return block(self.count("i", "n"), [self.pick(
                "y[i] = x[i];", "y[i] = y[i + 2];",
                "y[i] = x[i], total += h[i];")])
        size = self.random.choice([3, 4, 4, 6, 8])
        return [f"struct bytes {{ {self.element} b[{size}]; }};", *block(
            self.count("i", "n"), [self.pick(
                "total = total * 3 + WORD_AT (u32, *x, i);",
                f"__builtin_memcpy (y + 2 * i, x + i, {size});",
                "{ u32 w = a + i; __builtin_memcpy (y + i, &w, 4); }",
                "*(struct bytes *) (y + i) = *(struct bytes *) (x + i);")])]

    def multiply(self) -> Lines:
        self.element = self.pick("i32", "u32")

        def factor(name: str, type: str, sources: list[str]) -> str:
            # A choice reaches the extremes, but hides the width from GCC.
            value = self.pick(f"(i == 2 ? a : i == 3 ? 1u << 31 : {name}[i])",
                              f"{name}[i]", f"{name}[i]")
            return self.pick(*(f"({type}) ({source}) {value}"
                               for source in sources))
        wrapping = [self.pick(factor(name, "u64", INTEGERS),
                              f"(total ^ {factor(name, 'u64', ['u32'])})")
                    for name in "xh"]
        # These cannot overflow.
        signed = [factor("x", "i64", [*INTEGERS[:-1], "i32", "i32"]),
                  self.pick(factor("h", "i64", INTEGERS),
                            factor("h", "i64", ["u32"]),
                            "((i64) (total - a - 1) >> 32)")]
        first, second = self.random.choice([wrapping, signed, signed[::-1]])
        return block(self.count("i", "n"), [f"total += {first} * {second};"])

    def schedule(self) -> Lines:
        """A block with more loads than there are registers."""
        lines = [f"sum = (sum ^ x[i + {k}]) * 5 + h[{self.pick('i + ', '')}"
                 f"{k}];" for k in range(self.random.randint(16, 28))]
        for _ in range(self.random.randint(0, 2)):
            lines.insert(self.random.randint(0, len(lines)),
                         self.pick("y[i] = sum;", "s->sum += sum;"))
        return ["u32 sum = a;", *block(self.count("i", "n"), lines),
                "total = sum;"]
