// A 256 x 256 bit schoolbook product. Wanted: both four-trip loops unrolled,
// so that limbs and carries live in registers.
// { dg-do run { target int128 } }
// { dg-final { scan-remark {optimized: loopcost: unrolled fully} { target x86 } } }
#include <stdint.h>
#include <string.h>

__attribute__ ((noipa)) void
subject (uint64_t *restrict out, const uint64_t *x, const uint64_t *y)
{
  uint64_t acc[8] = { 0 };
  for (int row = 0; row < 4; row++)
    {
      uint64_t carry = 0;
      for (int col = 0; col < 4; col++)
        {
          unsigned __int128 wide
              = (unsigned __int128)x[col] * y[row] + acc[row + col] + carry;
          acc[row + col] = (uint64_t)wide;
          carry = wide >> 64;
        }
      acc[row + 4] = carry;
    }
  memcpy (out, acc, sizeof acc);
}

__attribute__ ((optimize ("O0"), noinline)) static void
reference (uint64_t *out, const uint64_t *x, const uint64_t *y)
{
  memset (out, 0, 8 * sizeof *out);
  for (int row = 0; row < 4; row++)
    {
      unsigned __int128 wide = 0;
      for (int col = 0; col < 4; col++)
        {
          wide = (unsigned __int128)x[col] * y[row] + out[row + col]
                 + (wide >> 64);
          out[row + col] = (uint64_t)wide;
        }
      out[row + 4] = wide >> 64;
    }
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  uint64_t in[8], got[8], expected[8], seed = UINT64_MAX;
  for (int t = 0; t < 20; t++)
    {
      for (int k = 0; k < 8; k++)
        in[k] = t ? seed = seed * 0x9e3779b97f4a7c15 + 1 : UINT64_MAX;
      subject (got, in, in + 4);
      reference (expected, in, in + 4);
      if (memcmp (got, expected, sizeof got))
        return 1;
    }
  return 0;
}
