"""Random functions whose floating point is easily upset."""

import struct

from testsuite.random import arithmetic as c
from testsuite.random.arithmetic import Value
from testsuite.random.expressions import LENGTH, Scope
from testsuite.random.function import (INVARIANTS, Function, Lines, Style,
                                       block)

# The driver keeps it 0, which no compiler can tell.
ZERO = "(i32) (big >> 20)"


def rounded(number: float, type: str) -> float:
    if type == "double":
        return number
    return float(struct.unpack("f", struct.pack("f", number))[0])


def real_literal(number: float, type: str) -> str:
    return number.hex() + "f" * (type == "float")


class Ties(Function):
    """Tests that go one way when rounded and the other when fused or kept in
    excess precision.  Both ways compute the same, one of them from a value
    that is known only at run time."""

    def body(self) -> Lines:
        self.loops += 2
        self.type = self.random.choice(["float", "double"])
        self.tie = self.random.choice([3, 4, 5, 7, 11, 30, 100, 200])
        self.pace = rounded(self.random.uniform(0.001, 0.3), self.type)
        counter = Value("i", c.I32, 0, 2 * self.tie)
        scope = Scope((counter,), INVARIANTS, 2 * self.tie + 1, 1)
        self.declarations.append("int i = 0;")
        form = self.random.choice([self.in_branch, self.in_exit, self.in_sum])
        return form(self.costly(scope))

    def distance(self, steps: str, scale: int = 1) -> str:
        """Exactly 0 at the tie, but only if the product is rounded."""
        end = rounded(self.tie * scale * self.pace, self.type)
        return (f"{steps} * {real_literal(self.pace, self.type)} "
                f"- {real_literal(end, self.type)}")

    def rest(self, work: Lines) -> Lines:
        return block(f"for (; i <= {self.tie + 1} + {ZERO}; i++)", work)

    def in_branch(self, work: Lines) -> Lines:
        arms = [work, [f"int hidden = i + {ZERO}, i = hidden;", *work]]
        self.random.shuffle(arms)
        sign = self.random.choice(["<", "<=", ">", ">=", "!="])
        test = f"{self.distance(f'({self.type}) i')} {sign} 0"
        return block(f"for (; i < {2 * self.tie}; i++)",
                     block(f"if ({test})", arms[0]) + block("else", arms[1]))

    def in_exit(self, work: Lines) -> Lines:
        scale = self.random.choice([1, 25])
        count = [f"{self.type} x = i * {scale};"]
        if self.chance(0.5):
            count = [f"{self.type} x = 0;", "#pragma GCC unroll 1",
                     f"for (int j = 0; j < i * {scale}; j++)", "  x += 1;"]
        sign = self.random.choice(["<", "<="])
        leave = [f"if (!({self.distance('x', scale)} {sign} 0))", "  break;"]
        return block("for (;; i++)", count + leave + work) + self.rest(work)

    def in_sum(self, work: Lines) -> Lines:
        end = 0.0
        for _ in range(self.tie):
            end = rounded(end + self.pace, self.type)
        return block(
            f"for ({self.type} x = 0; x < {real_literal(end, self.type)}; "
            f"x += {real_literal(self.pace, self.type)}, i++)",
            work) + self.rest(work)


class LastBits(Function):
    """Every bit of each result reaches the checksum."""

    styles = [Style("library library real compare guard", 1, .3, .1, 60),
              Style("library library compare store", .9, .3, .1, 600),
              Style("denormal product", .4, 0, 0, 120, plain=1)]

    def pragma(self) -> Lines:
        """One that stock GCC ignores.  Excess precision would let the copies
        round otherwise."""
        clause = self.random.choice(["unroll(full)", "unroll(3)", "unroll(16)",
                                     "table(force)", "vectorize(force)"])
        return ["#if !__FLT_EVAL_METHOD__", f"#pragma loopcost {clause}",
                "#endif"]

    def keep_real(self, scope: Scope, value: str) -> Lines:
        if self.chance(0.5):
            return [f"out_float[{self.make.index(scope)}] = {value};"]
        name = self.variable("x", "double", 0)
        self.results.append(f"double_bits ({name})")
        return [f"{name} += {value} * in_float[{self.make.index(scope)}];"]

    def library_call(self, scope: Scope) -> str:
        """Whole results are the ones that a last bit can cost a unit."""
        whole = f"(double) {c.below(self.make.counter(scope), 300)}"
        x = f"{self.make.moderate(scope, True)} * 0.0371f"
        return self.random.choice([
            self.make.inexact(scope), self.make.inexact(scope),
            f"__builtin_cbrt ({whole} * {whole} * {whole})",
            f"__builtin_exp (__builtin_log (1 + {whole}))",
            f"__builtin_pow (1 + {whole}, 0.5)",
            f"__builtin_pow ({x}, {c.below(self.make.counter(scope), 4)})",
            f"(0.5 - 0.5 * __builtin_cos ({whole} * 0.7853981633974483))",
            f"__builtin_sinf ({x})", f"__builtin_tanhf ({x})",
            f"__builtin_log10f (1 + {whole})", f"__builtin_j0 ({x})"])

    def library(self, scope: Scope) -> Lines:
        call = self.library_call(scope)
        if self.chance(0.4):
            scale = self.random.choice([1, 1, 2, 1000])
            return self.consume(
                scope, c.anything(f"(i64) ({call} * {scale})", c.I64))
        return self.keep_real(scope, self.random.choice(["", "(float) "])
                              + call)

    def compare(self, scope: Scope) -> Lines:
        limit = self.random.choice([0, 0.5, 1, 2, 3])
        return block(f"if ({self.library_call(scope)} >= {limit})",
                     self.costly(scope))

    def denormal(self, scope: Scope) -> Lines:
        index = c.below(scope.counters[-1], LENGTH)
        return [f"out_float[{index}] = (in_float[{index}] * 0x1p-130f "
                f"+ 0x1p-140f) * small;"]

    def product(self, scope: Scope) -> Lines:
        """Of complex numbers, which vectorisers like to fuse."""
        pair = c.below(scope.counters[-1], LENGTH // 4)
        a, b, p, q = (f"in_float[2 * {pair} + {offset}]"
                      for offset in (0, 1, LENGTH // 2, LENGTH // 2 + 1))
        return [f"out_float[2 * {pair}] = {a} * {p} - {b} * {q};",
                f"out_float[2 * {pair} + 1] = {a} * {q} + {b} * {p};"]


class Kernel(Function):
    """A window that is unrolled into more vectors than there are registers.
    GCC's spills depend on where its arrays lie, so it has its own."""

    def body(self) -> Lines:
        self.loops += 1
        length = self.random.randint(24, 160)
        arrays = [f"{self.name}_in", f"{self.name}_out"]
        source, sink = arrays
        self.random.shuffle(arrays)
        depth = self.random.uniform(0.1, 0.45)
        weight = (f"(float) ({1 - depth:.3} - {depth:.3} * __builtin_cos "
                  f"(6.283185307179586 * i / {length - 1}))")
        sign = self.random.choice(["=", "=", "+="])
        self.definitions += [
            *(f"float {name}[{length + self.random.choice([0, 0, 4, 50])}];"
              for name in arrays),
            f"OPAQUE void {self.name}_window (void)", "{",
            f"  for (int i = 0; i < {length}; i++)",
            f"    {sink}[i] {sign} {source}[i] * {weight};", "}"]
        size = f"{length} * sizeof (float)"
        return [f"__builtin_memcpy ({source}, in_float, {size});",
                f"{self.name}_window ();",
                f"__builtin_memcpy (out_float, {sink}, {size});"]
