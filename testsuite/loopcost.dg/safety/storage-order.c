// The bytes of a big-endian constant are not in the target's order.
// { dg-do run }
// { dg-options "-O2 -Wno-scalar-storage-order -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {reversed scalar_storage_order} { target { ! big_endian } } } }
#include <stdint.h>
struct __attribute__ ((scalar_storage_order ("big-endian"))) hdr
{
  uint32_t w[10];
  uint16_t p;
  uint16_t q;
};
static const struct hdr h
    = { { 0x01020304, 5, 6, 7, 8, 9, 10, 11, 12, 13 }, 0x1234, 0x5678 };
__attribute__ ((noipa)) unsigned
sum (void)
{
  const unsigned char *p = (const void *)&h;
  unsigned s = 0;
  for (unsigned i = 0; i < sizeof h; i++)
    s = s * 31 + p[i];
  return s;
}
int
main (void)
{
  return sum () != 0x39c0bad7;
}
