// Expressions of one shape that differ in sign, width, operand order, index
// range or a single entry. A table made for one must not serve another.
// { dg-final { stress-fires table } }
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "twin.h"

TWIN (void, one_loop, (int64_t (*out)[48], int k), {
  for (int i = -24; i < 24; i++)
    {
      out[0][i + 24] = i * 41 % 13 + i / 7;
      out[1][i + 24] = i * 41 % 13u + i / 7;
      out[2][i + 24] = i * 41 % 13ull + i / 7;
      out[3][i + 24] = i * 41 % 13 - i / 7;
      out[4][i + 24] = i / 7 - i * 41 % 13;
      out[5][i + 24] = i * 41 % 13 + i / 7 + (i == 23);
      out[6][i + 24] = i * 41 % k + i / 7;
    }
})

TWIN (void, three_ranges, (int64_t (*out)[48]), {
  for (int i = 0; i < 40; i++)
    out[0][i] = (i * i + 3) % 29 + 500 / (i + 1);
  for (int i = 0; i < 48; i++)
    out[1][i] = (i * i + 3) % 29 + 500 / (i + 1);
  for (int i = 1; i < 80; i += 2)
    out[2][i / 2] = (i * i + 3) % 29 + 500 / (i + 1);
})

// The bytes are the same; one table is signed and the other is not.
TWIN (void, same_bytes, (int64_t (*out)[48]), {
  for (int i = 0; i < 48; i++)
    {
      out[0][i] = (int8_t)(i * i * 97 % 251);
      out[1][i] = (uint8_t)(i * i * 97 % 251);
    }
})

// The values compare equal; the zeros differ in sign.
TWIN (void, signed_zeros, (double (*out)[48]), {
  for (int i = 0; i < 48; i++)
    {
      out[0][i] = (i % 5 - 2) / 8.0;
      out[1][i] = (2 - i % 5) / -8.0;
    }
})

int
main (void)
{
  static int64_t got[7][48], expected[7][48];
  static double zeros[2][48], zeros_expected[2][48];
  one_loop (got, 11);
  one_loop_ref (expected, 11);
  CHECK (!memcmp (got, expected, sizeof got));
  three_ranges (got);
  three_ranges_ref (expected);
  CHECK (!memcmp (got, expected, sizeof got));
  same_bytes (got);
  same_bytes_ref (expected);
  CHECK (!memcmp (got, expected, sizeof got));
  signed_zeros (zeros);
  signed_zeros_ref (zeros_expected);
  CHECK (!memcmp (zeros, zeros_expected, sizeof zeros));
  CHECK (!signbit (zeros[0][2]) && signbit (zeros[1][2]));
  return 0;
}
