/* A kernel is compiled twice: alone as the code under test, and with DRIVER
 * for its caller.  */
#include <stdint.h>

static inline int32_t
clamp (int32_t value, int32_t low, int32_t high)
{
  return value > high ? high : value < low ? low : value;
}

#ifdef DRIVER
#include "bench.h"
#pragma weak kernel

static int8_t s8[4096];
static int16_t s16[1024];
static int32_t s32[1024];
static float f32[1024];
static uint64_t output[512];
static void work (void *out);

static void
setup (void)
{
  fill_random ((unsigned char *)s8, sizeof s8);
  for (int i = 0; i < 1024; i++)
    {
      s16[i] = (int32_t)random32 () >> 16;
      s32[i] = (int32_t)random32 () >> 3;
      f32[i] = s16[i] / 32768.0f;
    }
}

static void
step (void)
{
  work (output);
  mix (output, sizeof output);
}
#endif
