// Body with a dense switch (a jump table on POWER needs ctr): a bytecode
// interpreter.
#include "hwloop.h"

OPAQUE unsigned
kernel (const uint8_t *code, int n)
{
  unsigned a = 1, b = 2;
  for (int i = 0; i < n; i++)
    {
      unsigned operand = code[i] >> 3;
      switch (code[i] & 7)
        {
        case 0:
          a += operand;
          break;
        case 1:
          a -= b;
          break;
        case 2:
          a ^= b << 3;
          break;
        case 3:
          b += a;
          break;
        case 4:
          a *= operand | 1;
          break;
        case 5:
          b ^= a >> 2;
          break;
        case 6:
          b = ~b + operand;
          break;
        default:
          a++;
          break;
        }
    }
  return a + 31 * b;
}

unsigned
run (int n)
{
  static uint8_t code[LEN];
  FILL (code);
  return kernel (code, n);
}
