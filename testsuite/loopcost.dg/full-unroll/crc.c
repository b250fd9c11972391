// GCC 15 replaces such a loop by something better than its copies.
// { dg-do run }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-final { scan-remark {it looks like a CRC} { target gcc15 } } }
// { dg-final { scan-remark {unrolled fully \(8 } { target { ! { gcc15 || powerpc } } } } }
#include "../../torture/twin.h"

TWIN (unsigned short, crc16, (const char *text), {
  unsigned short crc = 0;
  while (*text)
    {
      crc ^= *text++;
      for (int bit = 0; bit < 8; bit++)
        if (crc & 1)
          crc = crc >> 1 ^ 0xa001;
        else
          crc >>= 1;
    }
  return crc;
})

int
main (void)
{
  CHECK (crc16 ("123456789") == 0xbb3d);
}
