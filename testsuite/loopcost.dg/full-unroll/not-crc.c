// GCC 15 replaces neither of these, so they must not be left for it.
// { dg-do run }
// { dg-final { scan-remark-not {it looks like a CRC} } }
#include "../../torture/twin.h"

TWIN (unsigned, field_product, (unsigned a, unsigned b), {
  unsigned product = 0;
  for (int bit = 0; bit < 8; bit++, b >>= 1)
    {
      product ^= -(b & 1) & a;
      if (a & 0x80)
        a = a << 1 ^ 0x11b;
      else
        a <<= 1;
    }
  return product;
})

TWIN (unsigned, any_polynomial, (unsigned crc, unsigned polynomial), {
  for (int bit = 0; bit < 8; bit++)
    if (crc & 1)
      crc = crc >> 1 ^ polynomial;
    else
      crc >>= 1;
  return crc;
})

int
main (void)
{
  CHECK (field_product (0x57, 0x83) == 0xc1);
  for (unsigned crc = 0; crc < 256; crc++)
    SAME (any_polynomial, crc, 0xa001);
}
