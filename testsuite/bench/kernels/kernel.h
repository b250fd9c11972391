/* What a kernel reads and writes.  The driver fills IN with fixed
   pseudo-random values and checksums OUT.  */
#include <math.h>
#include <stdint.h>

struct data
{
  uint8_t u8[4096];
  int16_t s16[2048];
  uint32_t u32[1024];
  uint64_t u64[256];
  float f32[2048];
  int n; /* 1000, unknown to the compiler.  */
};

void kernel (const struct data *restrict in, struct data *restrict out);
