// { dg-do run { target arm_mve } }
// { dg-options "-O2 -g -fcompare-debug -fplugin-arg-loopcost-effort=speed" }
// That compiles twice, so each remark counts twice.
// { dg-final { scan-remark-times "optimized: .*vectorised for Helium as a .*loop" 34 } }
// { dg-final { scan-assembler {vqadd.s16\s} } }
// { dg-final { scan-assembler {vqrdmulh.s16\s} } }
// { dg-final { scan-assembler {vrhadd.u8\s} } }
// { dg-final { scan-assembler {vstrbt.8\s} } }
// { dg-final { scan-assembler {vshlc\s} } }
// { dg-final { scan-assembler {vst21.32\s} } }
// { dg-final { scan-assembler {vhadd.u32\s} } }
// gas 2.40 encodes these as their rounding forms.
// { dg-final { scan-assembler-not {vqshru?n} } }
#include "sweep.h"

#define SHORT(x) CLAMP (x, INT16_MIN, INT16_MAX)

LOOP (added, int16_t, int16_t, EACH y[i] = SHORT (x[i] + h[i]))
LOOP (rounded, int16_t, int16_t,
      EACH y[i] = SHORT ((x[i] * h[i] + 16384) >> 15))
// Unlike vqrdmulh, this takes -32768 squared to -32768.
LOOP (truncated, int16_t, int16_t, EACH y[i] = (x[i] * h[i] + 16384) >> 15)
LOOP (fixed_point, int32_t, int32_t, EACH y[i] = (int64_t)x[i] * h[i] >> 28)
LOOP (mean, uint8_t, uint8_t, EACH y[i] = (x[i] + h[i] + 1) / 2)
LOOP (widened, int8_t, int32_t, EACH y[i] = x[i] * 1000 - h[i])
LOOP (narrowed, int32_t, uint8_t, EACH y[i] = CLAMP (x[i] >> 20, 0, 255))
LOOP (divided, int32_t, int32_t, EACH y[i] = x[i] / 7 + h[i] % 4)
LOOP (chosen, int16_t, int16_t, EACH y[i] = x[i] < 0 ? ~h[i] : h[i] ^ 5)
LOOP (sometimes, int16_t, int16_t, EACH if (x[i] > h[i]) y[i] = x[i] ^ 1)
LOOP (shifted_down, uint32_t, uint32_t, EACH y[i] = y[i + 1] + x[i] * 3)
LOOP (
    difference, int32_t, int32_t, uint32_t before = 5; EACH {
      const uint32_t now = x[i];
      y[i] = now - before, before = now;
    } sum = before)
LOOP (
    conjugate, int16_t, int16_t, EACH {
      const int re = x[2 * i] + h[2 * i], im = x[2 * i + 1] - h[2 * i + 1];
      y[2 * i] = re >> 1, y[2 * i + 1] = im >> 1;
    })
LOOP (strided, int32_t, int32_t,
      EACH y[i] = (x[3 * i] >> 3) * 5u + (h[i] >> 2))
LOOP (looked_up, uint8_t, uint8_t,
      static const uint8_t squares[] = { 0, 1, 4, 9, 16, 25, 36, 49 };
      EACH y[i] = squares[x[i] & 7] + h[i])

LOOP (limbs, uint32_t, uint64_t, const uint32_t by = n * 0x9e3779b9;
      EACH y[i] += (uint64_t)by * x[i])
LOOP (
    two_products, int32_t, int32_t, EACH {
      const int64_t both
          = ((int64_t)x[i] * h[i] >> 1) + ((int64_t)x[i + 1] * h[i] >> 1);
      y[i] = CLAMP (both >> 20, INT32_MIN, INT32_MAX);
    })

int
main (void)
{
  AGREE (added, 1, 0);
  AGREE (rounded, 1, 0);
  AGREE (truncated, 1, 0);
  AGREE (fixed_point, 1, 0);
  AGREE (mean, 1, 0);
  AGREE (widened, 1, 0);
  AGREE (narrowed, 1, 0);
  AGREE (divided, 1, 0);
  AGREE (chosen, 1, 0);
  AGREE (sometimes, 1, 0);
  AGREE (shifted_down, 1, 1);
  AGREE (difference, 1, 0);
  AGREE (conjugate, 2, 0);
  AGREE (limbs, 1, 0);
  AGREE (two_products, 1, 1);
  AGREE (strided, 3, 0);
  AGREE (looked_up, 1, 0);
}
