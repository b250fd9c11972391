/* Unpacks blocks of 32 eleven-bit integers; shifts and the straddling test
 * fold away.  */
#include "kernel.h"

void
kernel (const struct data *restrict in, struct data *restrict out)
{
  for (int block = 0; block < in->n / 64; block++)
    {
      const uint32_t *packed = in->u32 + 11 * block;
      for (unsigned i = 0; i < 32; i++)
        {
          unsigned word = i * 11 / 32, bit = i * 11 % 32;
          uint32_t value = packed[word] >> bit;
          if (bit + 11 > 32)
            value |= packed[word + 1] << (32 - bit);
          out->u32[32 * block + i] = value & 0x7ff;
        }
    }
}
