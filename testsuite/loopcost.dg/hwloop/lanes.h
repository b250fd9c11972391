/* MVE loops that dlstp and letp can take.  Each is compared with scalar code,
   also on the elements past its end.  */

#include "hwloop.h"
#include <arm_mve.h>

KERNEL void
add (int32_t *out, const int32_t *a, const int32_t *b, int n)
{
  for (; n > 0; n -= 4, a += 4, b += 4, out += 4)
    {
      mve_pred16_t p = vctp32q (n);
      vstrwq_p_s32 (
          out, vaddq_x_s32 (vldrwq_z_s32 (a, p), vldrwq_z_s32 (b, p), p), p);
    }
}

/* Nothing sees the inactive lanes of the unpredicated arithmetic.  */
KERNEL void
brighten (uint8_t *out, const uint8_t *in, int n)
{
  for (int i = 0; i < n; i += 16)
    {
      mve_pred16_t p = vctp8q (n - i);
      vstrbq_p_u8 (out + i, vqaddq_n_u8 (vldrbq_z_u8 (in + i, p), 40), p);
    }
}

/* The inactive lanes add zero.  */
KERNEL int32_t
dot (const int16_t *a, const int16_t *b, int n)
{
  int32_t sum = 0;
  for (; n > 0; n -= 8, a += 8, b += 8)
    {
      mve_pred16_t p = vctp16q (n);
      sum = vmladavaq_s16 (sum, vldrhq_z_s16 (a, p), vldrhq_z_s16 (b, p));
    }
  return sum;
}

/* The inactive lanes of a vector that outlives the loop keep their values. */
KERNEL int32_t
squares (const int32_t *in, int n)
{
  int32x4_t sums = vdupq_n_s32 (1);
  for (; n > 0; n -= 4, in += 4)
    {
      mve_pred16_t p = vctp32q (n);
      int32x4_t x = vldrwq_z_s32 (in, p);
      sums = vaddq_m_s32 (sums, sums, vmulq_s32 (x, x), p);
    }
  return vaddvq_s32 (sums);
}

/* This runs once with no lanes if N is 0, and with all if it is less.  */
KERNEL void
at_least_once (int32_t *out, int n)
{
  do
    vstrwq_p_s32 (out, vdupq_n_s32 (5), vctp32q (n)), out += 4;
  while ((n -= 4) > 0);
}

/* The trips are counted apart from the elements.  */
KERNEL void
rounded_up (int16_t *out, unsigned n)
{
  for (unsigned trips = (n + 7) / 8; trips; trips--, n -= 8, out += 8)
    vstrhq_p_s16 (out, vdupq_n_s16 (5), vctp16q (n));
}

KERNEL void
indexed (uint8_t *out, const uint8_t *in, unsigned n)
{
  for (unsigned i = 0; i < n; i += 16)
    vstrbq_p_u8 (out + i, vldrbq_u8 (in + i), vctp8q (n - i));
}

#define SIZE 64

static PLAIN void
check_counts (int n)
{
  static const uint8_t ones[SIZE] = { [0 ... SIZE - 1] = 1 };
  int32_t ints[SIZE] = { 0 };
  int16_t shorts[SIZE] = { 0 };
  uint8_t bytes[SIZE] = { 0 };
  at_least_once (ints, n);
  rounded_up (shorts, n);
  indexed (bytes, ones, n < 0 ? 0 : n);
  for (int i = 0; i < SIZE; i++)
    {
      CHECK (ints[i] == (i < (n < 0 ? 4 : n) ? 5 : 0));
      CHECK (shorts[i] == (i < n ? 5 : 0));
      CHECK (bytes[i] == (i < n));
    }
}

static PLAIN void
check_lanes (int n)
{
  int32_t ints[SIZE], sums[SIZE];
  int16_t shorts[SIZE];
  uint8_t bytes[SIZE], bright[SIZE];
  int32_t products = 0;
  for (int i = 0; i < SIZE; i++)
    {
      ints[i] = shorts[i] = bytes[i] = 4 * i + 1;
      sums[i] = bright[i] = 9;
      products += i < n ? ints[i] * ints[i] : 0;
    }

  add (sums, ints, ints + 1, n);
  brighten (bright, bytes, n);
  for (int i = 0; i < SIZE; i++)
    {
      CHECK (sums[i] == (i < n ? 8 * i + 6 : 9));
      CHECK (bright[i] == (i < n ? 4 * i + 41 : 9));
    }
  check_counts (n);
  CHECK (dot (shorts, shorts, n) == products);
  CHECK (squares (ints, n) == products + 4);
}
