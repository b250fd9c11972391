// The exit values are a 64-bit quotient and a population count, which this
// core only gets from library routines. Wanted: no such call appears; the
// loops may stay.
// { dg-do compile { target arm } }
// { dg-options "-O2 -mcpu=cortex-m0 -mfloat-abi=soft" }
// { dg-final { scan-assembler-not "__aeabi_|__popcount" } }
#include <stdint.h>

__attribute__ ((noipa)) uint32_t
subject (uint64_t bytes_left, uint32_t pending)
{
  uint32_t records = 0;
  for (; bytes_left >= 56; bytes_left -= 56)
    records++;
  for (; pending; pending &= pending - 1)
    records++;
  return records;
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  return subject (55, 0) != 0 || subject (56, 1) != 2
         || subject (1000, 0x80000101) != 20;
}
