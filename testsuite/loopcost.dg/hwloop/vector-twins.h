/* Loops of MVE intrinsics, each compared with its own unoptimised copy at
   every count from 0 to past two vectors of bytes.  */

#include "hwloop.h"
#include <arm_mve.h>

#define SIZE 160

typedef unsigned vector_loop (int32_t *out, const int32_t *in, int n);

#define VECTOR_TWINS(name, ...)                                               \
  TWINS (name, (int32_t * out, const int32_t *in, int n), __VA_ARGS__)
#define AGREE_FROM(least, name) agree_from (least, name, name##_plain)

/* The usual loop, with the predicate P and the elements X.  */
#define EACH_VECTOR(...)                                                      \
  for (; n > 0; n -= 4, in += 4, out += 4)                                    \
    {                                                                         \
      mve_pred16_t p = vctp32q (n);                                           \
      int32x4_t x = vldrwq_z_s32 (in, p);                                     \
      __VA_ARGS__;                                                            \
    }

/* A vector with no two lanes alike, and a number that depends on each.  */
#define STAIRS vreinterpretq_s32_u32 (vidupq_n_u32 (3, 2))
#define DIGEST(v) vmladavq_s32 (v, STAIRS)

static PLAIN void
agree_at (int n, vector_loop *optimised, vector_loop *plain)
{
  int32_t in[SIZE], out[SIZE], expected[SIZE];
  for (int i = 0; i < SIZE; i++)
    {
      in[i] = (i + 7u * n + 1) * 2654435761u;
      out[i] = expected[i] = i;
    }
  CHECK (optimised (out, in, n) == plain (expected, in, n));
  CHECK (__builtin_memcmp (out, expected, sizeof out) == 0);
}

static PLAIN void
agree_from (int least, vector_loop *optimised, vector_loop *plain)
{
  for (int n = least; n < 36; n++)
    agree_at (n, optimised, plain);
}
