"""Random loops of MVE intrinsics around a vctp.  Many let an inactive lane be
seen, so that dlstp and letp would change their results."""

from random import Random

# Each has the intrinsic's name, and its operands: A and B are vectors, D is
# the old value of the result, and R is a scalar.
MERGING = [(name, "A B") for name in """vaddq vsubq vmulq vmulhq vandq vorrq
    veorq vbicq vmaxq vminq vabdq vqaddq vqsubq vhaddq vrhaddq""".split()] + [
    ("vmvnq", "A"), ("vclzq", "A"), ("vrev64q", "A"), ("vcaddq_rot90", "A B"),
    ("vaddq_n", "A R"), ("vmulq_n", "A R"), ("vshrq_n", "A 3"),
    ("vdupq_n", "R")]
SIGNED_MERGING = [("vabsq", "A"), ("vnegq", "A"), ("vqdmulhq", "A B"),
                  ("vhcaddq_rot270", "A B")]
IN_PLACE = [("vmlaq_n", "D A R"), ("vmlasq_n", "D A R"), ("vsliq_n", "D A 2")]
SIGNED_IN_PLACE = [("vqdmladhq", "D A B"), ("vqdmlsdhxq", "D A B")]
REDUCTIONS = [("vaddvaq", "R A"), ("vmladavaq", "R A B"), ("vmaxvq", "R A"),
              ("vminvq", "R A"), ("vabavq", "R A B")]
SIGNED_REDUCTIONS = [("vmlsdavaq", "R A B"), ("vmladavaxq", "R A B"),
                     ("vmaxavq", "R A"), ("vminavq", "R A")]
# The loop's start and end around LANES, and the elements that are left.
COUNTS = [
    ("for (; n > 0; n -= LANES)", "", "n"),
    ("do", "while ((n -= LANES) > 0);", "n"),
    ("unsigned u = n; do", "while ((int) (u -= LANES) > 0);", "u"),
    ("for (int i = 0; i < n; i += LANES)", "", "n - i"),
    ("for (unsigned i = 0; i < n; i += LANES)", "", "n - i"),
    ("for (int i = 2; i < n; i += LANES)", "", "n - i"),
    ("for (int i = 1, k = n - 1; i < n; i += LANES, k -= LANES)", "", "k"),
    ("for (int i = 1, k = n; i < n; i += LANES, k -= LANES)", "", "k"),
    ("for (int i = 0; i <= n; i += LANES)", "", "n - i"),
    ("for (int k = (n + LANES - 1) / LANES; k > 0; k--, n -= LANES)", "", "n"),
    ("for (int k = n / LANES + 1; k > 0; k--, n -= LANES)", "", "n")]
WIDTHS = [8, 16, 32]
VECTORS = ["v0", "v1", "v2"]
MASKS = ["m0", "m1"]

DRIVER = r"""
__attribute__ ((optimize ("O0"))) int
main (void)
{
  for (unsigned which = 0; which < sizeof loops / sizeof *loops; which++)
    {
      uint32_t digest = 0, noise = 1;
      for (int n = 0; n < 36; n++)
        {
          int32_t in[80], out[80];
          for (int i = 0; i < 80; i++)
            {
              noise = noise * 1664525 + 1013904223;
              in[i] = noise >> 29 ? noise : 0;
              out[i] = ~noise;
            }
          digest = 31 * digest + loops[which] (out, in, n);
          for (int i = 0; i < 80; i++)
            digest = (digest >> 7) + 31 * digest + out[i];
        }
      printf ("%lx\n", digest);
    }
}
"""


class Loop:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.random = Random(seed)
        self.lane_bits = self.random.choice(WIDTHS)

    def predicate(self, none: int) -> str:
        """The weight of having no predicate is NONE."""
        return self.random.choices(["", "p", *MASKS], [none, 6, 2, 1])[0]

    def call(self, name: str, operands: str, element: str, result: str = "",
             predicate: str = "", suffix: str = "m") -> str:
        bits = int(element[1:])
        cast = f"({'u' * (element[0] == 'u')}int{bits}x{128 // bits}_t) "
        values = {"A": cast + self.random.choice([*VECTORS, result or "v0"]),
                  "B": cast + self.random.choice(VECTORS),
                  "D": cast + result, "R": "r"}
        arguments = [values.get(word, word) for word in operands.split()]
        if predicate:
            arguments.append(predicate)
            stem = name.removesuffix("_n")
            name = f"{stem}_{suffix}{name.removeprefix(stem)}"
        return f"{name}_{element} ({', '.join(arguments)})"

    def element(self) -> str:
        """As a rule no wider than a lane."""
        bits = self.random.choices(
            [self.lane_bits, self.random.choice(WIDTHS)], [4, 1])[0]
        return f"{self.random.choice('su')}{bits}"

    def transfer(self, verb: str, operands: str, suffix: str,
                 none: int) -> str:
        letter = {8: "b", 16: "h", 32: "w"}[self.lane_bits]
        return self.call(f"{verb}{letter}q", operands, f"s{self.lane_bits}",
                         "", self.predicate(none), suffix)

    def load(self, vector: str) -> str:
        loaded = self.transfer("vldr", "(void*)in", "z", 1)
        return f"{vector} = (int32x4_t) {loaded};"

    def arithmetic(self) -> str:
        element, result = self.element(), self.random.choice(VECTORS)
        signed = element[0] == "s"
        name, operands = self.random.choice(
            MERGING + IN_PLACE + (SIGNED_MERGING + SIGNED_IN_PLACE) * signed)
        predicate = self.predicate(8)
        if predicate and "D" not in operands:
            operands = "D " + operands
        value = self.call(name, operands, element, result, predicate)
        return f"{result} = (int32x4_t) {value};"

    def reduction(self) -> str:
        element = self.element()
        name, operands = self.random.choice(
            REDUCTIONS + SIGNED_REDUCTIONS * (element[0] == "s"))
        value = self.call(name, operands, element, "", self.predicate(5), "p")
        return f"r = {value};"

    def comparison(self) -> str:
        value = self.call(self.random.choice(["vcmpgeq", "vcmpneq"]), "A B",
                          "s" + self.element()[1:], "", self.predicate(5))
        return f"{self.random.choice(MASKS)} = {value};"

    def selection(self) -> str:
        result = self.random.choice(VECTORS)
        operands = self.random.choice(["A D", "D A", "A B"])
        value = self.call("vpselq", f"{operands} {self.predicate(0)}", "s32",
                          result)
        return f"{result} = {value};"

    def on_masks(self) -> str:
        left, right = self.random.sample(["p", *MASKS], 2)
        result = self.random.choice(MASKS)
        return self.random.choice([
            f"{result} = {left} {self.random.choice('&&|^')} {right};",
            f"{result} = vpnot ({left});", f"r += {left};",
            f"{result} = vctp{self.random.choice(WIDTHS)}q (r & 7);"])

    def store(self) -> str:
        # GCC 12 would take one predicated store to cover an earlier one.
        return (self.transfer("vstr", "(void*)out A", "p", 0)
                + " ; out += 4;")

    def text(self) -> str:
        start, end, left = self.random.choice(COUNTS)
        kinds = self.random.choices(
            [self.arithmetic, self.reduction, self.comparison, self.selection,
             self.on_masks], [6, 2, 3, 2, 1], k=self.random.randint(1, 6))
        body = [f"mve_pred16_t p = vctp{self.lane_bits}q ({left});",
                *map(self.load, VECTORS[:self.random.randint(1, 2)]),
                *(kind() for kind in kinds),
                *(self.store() for _ in range(self.random.randint(0, 1))),
                "in += 4;"]
        results = [f"vst1q_s32 (out + {4 * place}, {vector});"
                   for place, vector in enumerate(VECTORS, 1)]
        results += [f"r ^= {mask};" for mask in MASKS]
        return "\n".join([
            "static __attribute__ ((noipa)) uint32_t",
            f"loop_{self.seed} (int32_t *out, const int32_t *in, int n)", "{",
            *(f"int32x4_t {vector} = vld1q_s32 (in + {60 + 4 * place});"
              for place, vector in enumerate(VECTORS)),
            "mve_pred16_t m0 = in[72], m1 = in[73];", "uint32_t r = in[74];",
            start, "{", *body, "}", end,
            *(line for line in results if self.random.random() < 0.25),
            "return r;", "}", ""]).replace("LANES", str(128 // self.lane_bits))


def program(seeds: range) -> str:
    """It prints a line for each loop, which digests all that it computed."""
    names = ", ".join(f"loop_{seed}" for seed in seeds)
    return "\n".join([
        "#include <arm_mve.h>", "#include <stdio.h>",
        *(Loop(seed).text() for seed in seeds),
        "static uint32_t (*const loops[]) (int32_t *, const int32_t *, int)",
        f"  = {{ {names} }};", DRIVER])
