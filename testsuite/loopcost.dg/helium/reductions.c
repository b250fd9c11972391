// { dg-do run { target arm_mve } }
// { dg-options "-O2 -g -fcompare-debug" }
// That compiles twice, so each remark counts twice.
// { dg-final { scan-remark-times "optimized: .*vectorised for Helium as a tail-predicated loop" 32 } }
// { dg-final { scan-assembler {vmladava.s8\s} } }
// { dg-final { scan-assembler {vmlaldava.s16\s} } }
// { dg-final { scan-assembler {vmlaldava.s32\s} } }
// { dg-final { scan-assembler {vabav.u8\s} } }
// { dg-final { scan-assembler {vmaxv.s16\s} } }
#include "sweep.h"

#define SUM(name, type, element, ...)                                         \
  LOOP (name, element, element, type s = 7; EACH __VA_ARGS__; sum = s)

SUM (bytes, int32_t, int8_t, s += x[i] * h[i])
SUM (with_offset, uint32_t, int8_t, s += (x[i] + n * 1000u) * h[i])
SUM (distance, int32_t, uint8_t, s += abs (x[i] - h[i]))
SUM (doubled, uint32_t, int16_t, s -= (uint32_t)(x[i] * h[i]) << 1)
SUM (halves, int64_t, int16_t, s += x[i] * h[i])
SUM (words, uint64_t, int32_t, s += (int64_t)x[i] * h[i])
SUM (scaled, uint64_t, int32_t, s += (int64_t)x[i] * h[i] >> 14)
SUM (backwards, uint32_t, int16_t, s += x[i] * h[n - 1 - i])
SUM (unrolled, int64_t, int16_t,
     (s += x[2 * i] * h[2 * i], s += x[2 * i + 1] * h[2 * i + 1]))
SUM (positive, int32_t, int16_t, if (x[i] > 0) s += h[i])
SUM (peak, int16_t, int16_t, if (x[i] > s) s = x[i])
SUM (least, uint32_t, uint32_t, s = x[i] < s ? x[i] : s)
SUM (parity, uint32_t, uint32_t, s ^= x[i] & h[i])
SUM (weighted, uint32_t, int16_t, s += (uint32_t)i * x[i])
SUM (energy, int32_t, int16_t, {
  const int64_t next = (int64_t)s + x[i] * x[i];
  s = CLAMP (next, INT32_MIN, INT32_MAX);
})
LOOP (in_memory, int16_t, uint32_t, EACH *y += x[i] * h[i])

int
main (void)
{
  AGREE (bytes, 1, 0);
  AGREE (with_offset, 1, 0);
  AGREE (distance, 1, 0);
  AGREE (doubled, 1, 0);
  AGREE (halves, 1, 0);
  AGREE (words, 1, 0);
  AGREE (scaled, 1, 0);
  AGREE (backwards, 1, 0);
  AGREE (unrolled, 2, 0);
  AGREE (positive, 1, 0);
  AGREE (peak, 1, 0);
  AGREE (least, 1, 0);
  AGREE (parity, 1, 0);
  AGREE (weighted, 1, 0);
  AGREE (energy, 1, 0);
  AGREE (in_memory, 1, 0);
}
