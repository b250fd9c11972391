// setjmp, computed goto and a jump into the body give these loops edges that
// cannot be redirected and blocks that cannot be copied.
// { dg-additional-options "-fplugin-arg-loopcost-warn-unmet=off" }
// With -g, stock GCC 14 numbers the parts of a line differently.
// { dg-additional-options "-gno-statement-frontiers" { target gcc14 } }
// { dg-final { stress-fires full-unroll } }
#include <setjmp.h>

#include "twin.h"

static jmp_buf landing;
static volatile unsigned progress;

__attribute__ ((noipa)) void
leave_if (int condition)
{
  if (condition)
    longjmp (landing, 1);
}

TWIN (unsigned, setjmp_inside, (unsigned mask), {
  volatile unsigned s = 0;
  for (int i = 0; i < 8; i++)
    {
      if (setjmp (landing))
        s = s * 3 + 1000 / (i + 1);
      else
        leave_if (mask >> i & 1);
    }
  return s;
})

TWIN (unsigned, longjmp_out, (unsigned stop), {
  progress = 0;
  if (setjmp (landing))
    return progress + 1000;
  unsigned s = 0;
  for (unsigned i = 0; i < 10; i++)
    {
      progress = s += i * i;
      leave_if (i == stop);
    }
  return s;
})

// The opcodes are constant, so unrolling seems to resolve every jump.
TWIN (unsigned, threaded, (unsigned x), {
  static const void *const handler[] = { &&add, &&scale, &&mix };
  static const unsigned char opcode[] = { 0, 2, 1, 1, 0, 2, 0, 1 };
  _Pragma ("GCC unroll 8")
  for (int i = 0; i < 8; i++)
    {
      goto *handler[opcode[i]];
    add:
      x += 700 / (i + 1);
      continue;
    scale:
      x *= i + 2;
      continue;
    mix:
      x ^= x >> i;
    }
  return x;
})

TWIN (unsigned, two_entries, (int middle), {
  unsigned s = 0, i = 0;
  if (middle)
    {
      i = 3;
      goto inside;
    }
  for (; i < 10; i++)
    {
      s += i * i;
    inside:
      s += i;
    }
  return s;
})

int
main (void)
{
  for (unsigned k = 0; k < 12; k++)
    {
      SAME (setjmp_inside, k * 23);
      SAME (longjmp_out, k);
      SAME (threaded, k);
      SAME (two_entries, k & 1);
    }
  return 0;
}
