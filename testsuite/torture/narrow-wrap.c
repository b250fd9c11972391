// Values of 8, 16 and 5 bits wrap inside the loop. Closed forms and table
// entries must wrap at the same places, and extend with the right sign.
// { dg-final { stress-fires full-unroll partial-unroll table exit-value } }
#include <stdint.h>

#include "twin.h"

TWIN (uint8_t, byte_sum, (unsigned n), {
  uint8_t s = 200;
  for (unsigned i = 0; i < n; i++)
    s += i * i;
  return s;
})

// A wrapping term in a wide sum is not a polynomial.
TWIN (int64_t, wide_sum_of_narrow, (int n), {
  int64_t s = 0;
  int8_t small = 100;
  uint16_t half = 65000;
  for (int i = 0; i < n; i++)
    {
      s += small + half;
      small += 7;
      half += i;
    }
  return s;
})

// The index runs 240..255, 0..19: a table cannot be indexed by i - 240.
TWIN (unsigned, index_wraps, (const unsigned *v), {
  unsigned s = 0;
  for (uint8_t i = 240; i != 20; i++)
    s = s * 3 + v[i * i % 37 + i / 29];
  return s;
})

// Entries span -128..128 and 0..65536: one value too many for the narrow type.
TWIN (int64_t, entry_width, (const unsigned *v), {
  int64_t s = 0;
  for (int i = 0; i <= 60; i++)
    s += (int64_t)v[i] * (i * i * 256 / 3600 - 128)
         + (v[i] ^ i * i * 65536 / 3600);
  return s;
})

TWIN (int, bit_field, (int n), {
  struct
  {
    unsigned up : 5;
    signed down : 5;
  } f = { 30, -14 };
  int s = 0;
  for (int i = 0; i < n; i++)
    {
      f.up += 3;
      f.down -= 1;
      s += f.up * f.down;
    }
  return s;
})

int
main (void)
{
  unsigned v[64];
  for (int i = 0; i < 64; i++)
    v[i] = i * 0x9e3779b1 + 1;
  for (int n = 0; n < 1100; n++)
    {
      SAME (byte_sum, n);
      SAME (wide_sum_of_narrow, n);
      SAME (bit_field, n);
    }
  SAME (index_wraps, v);
  SAME (entry_width, v);
  return 0;
}
