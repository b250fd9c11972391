"""Random pragmas in random places get diagnostics, never a crash."""

import os
import random
import re

from project import GCC
from steering import SteeringTest, plugin

PRAGMAS = int(os.environ.get("FUZZ_PRAGMAS", 400))
SEED = int(os.environ.get("FUZZ_SEED", 1))
BATCH = 200
VALID = ["loopcost unroll ( 4 ) table ( force )", "loopcost unroll ( K )",
         "loopcost unroll ( ( 1 << 2 ) + 1 ) , hwloop ( disable )",
         "unroll 3", "nounroll", "clang loop unroll_count ( K )"]
TOKENS = ["(", ")", ",", "full", "n", "K", "use", "int", "for", "0", "-", "{",
          "}", ";", "1.5", "2i", "0x10", "1u", "'a'", '"s"', 'L"s"', "::", "/",
          "true", "4294967296", "unroll", "<<", "[", "sizeof", "__LINE__"]
PLACES = ["%s for (int i = 0; i < n; i++) use (i);", "%s while (n--) use (n);",
          "if (n) %s do use (n); while (--n);", "%s use (n);", "{ %s }",
          "%s do use (n); while (0);", "use (({ %s while (n > 9) n--; n; }));",
          "switch (n) { case 1: %s for (;;) if (--n) break; }"]


def random_pragma(rng, mutations):
    words = rng.choice(VALID).split()
    for _ in range(mutations):
        at = rng.randrange(1, len(words) + 1)
        words[at:at + rng.randrange(2)] = rng.sample(TOKENS, rng.randrange(2))
    return f"\n#pragma {' '.join(words)}\n"


class PragmaFuzz(SteeringTest):
    def fuzz(self, name, start, before, after):
        rng = random.Random(SEED)
        for batch in range(PRAGMAS // BATCH):
            # One error keeps a whole file from the optimisers, so every other
            # file has only well-formed pragmas, with loops after them.
            wild = batch % 2
            places = [p for p in PLACES if wild or re.search("while|for", p)]
            text = f"void use (int); {start}\n"
            for number in range(BATCH):
                body = rng.choice(places) % random_pragma(
                    rng, wild * rng.randrange(4))
                text += f"{before} void f{number} (int n) {{ {body} }}\n"
                text += after.replace("F", f"f{number}")
            self.write(name, text)
            done = self.execute(GCC, "-O1", "-w", "-fchecking=2", "-S", name,
                                *plugin("foreign-pragmas", "dry-run"))
            self.assertNotRegex(done.stdout, "internal compiler|confused by")
            self.assertEqual(done.returncode, wild, done.stdout)
            lines = text.split("\n")
            for number in re.findall(r":(\d+):\d+: error: loopcost",
                                     done.stdout):
                self.assertIn("#pragma", lines[int(number) - 1])

    def test_c(self):
        self.fuzz("fuzz.c", "enum { K = 2 };", "", "")

    def test_cxx_templates(self):
        self.need_cxx()
        self.fuzz("fuzz.cc", "", "template <int K>",
                  "template void F<2> (int);\n")
