// Initializers that are visible but not final: the linker replaces the weak
// definitions (see weak-const-array.aux.c), and the rest change at run time.
// { dg-additional-sources "weak-const-array.aux.c" }
// { dg-additional-options "-fplugin-arg-loopcost-max-stack-growth=256" { target riscv } }
// { dg-final { stress-fires full-unroll } }

#include "twin.h"

__attribute__ ((weak)) const int gain[24] = { 1, 0, 0, 2 };
__attribute__ ((weak)) const int modulus[1] = { 7 };
__attribute__ ((weak)) const int blank[24];
extern const int elsewhere[24];
int patched[24] = { 5 };
static int retuned[24] = { 0, 3 };
static int *const window = retuned;

__attribute__ ((weak, const)) int
shape (int i)
{
  return i * i % 5;
}

#define WEIGH(name, factor)                                                   \
  __attribute__ ((noipa)) int name (const int *v)                             \
  {                                                                           \
    int s = 0;                                                                \
    for (int i = 0; i < 24; i++)                                              \
      s += v[i] * ((factor)*1000 / (i + 7));                                  \
    return s;                                                                 \
  }
WEIGH (by_gain, gain[i])
WEIGH (by_modulus, i % modulus[0])
WEIGH (by_blank, blank[i])
WEIGH (by_elsewhere, elsewhere[i])
WEIGH (by_patched, patched[i])
WEIGH (by_window, window[i])
WEIGH (by_shape, shape (i))

int
main (void)
{
  // Index 13 alone counts, so each result is 50 times that factor.
  static const int v[24] = { [13] = 1 };
  CHECK (by_window (v) == 0);
  window[13] = 6;
  CHECK (by_gain (v) == 50 * 9);
  CHECK (by_modulus (v) == 50 * 2);
  CHECK (by_blank (v) == 50 * 3);
  CHECK (by_elsewhere (v) == 50 * 4);
  CHECK (by_patched (v) == 50 * 5);
  CHECK (by_window (v) == 50 * 6);
  CHECK (by_shape (v) == 50 * 14);
  return 0;
}
