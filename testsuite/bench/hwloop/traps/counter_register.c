// The loop counter's register (lr on ARM, ctr on POWER) is live across the
// loop or clobbered inside it.
#include "hwloop.h"

#ifdef __arm__
#define CLOBBER(x) __asm__ volatile("mov lr, %0" : : "r"(x) : "lr")
#else
#define CLOBBER(x) __asm__ volatile("mtctr %0" : : "r"((long)(x)) : "ctr")
#endif

static void *return_address;

OPAQUE unsigned
twice (unsigned x)
{
  return 2 * x;
}

// The tail call needs the caller's lr back.
OPAQUE unsigned
kernel_tail_call (const unsigned *p, int n)
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += p[i];
  return twice (sum);
}

// The return address is read after the loop.
OPAQUE unsigned
kernel_return_address (const unsigned *p, int n)
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += p[i];
  return_address = __builtin_return_address (0);
  return sum;
}

// An asm in the body overwrites the register.
OPAQUE unsigned
kernel_asm_clobber (const unsigned *p, int n)
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      sum += p[i];
      CLOBBER (1);
    }
  return sum;
}

// An indirect call writes lr, and ctr on POWER.
OPAQUE unsigned
kernel_indirect_call (const unsigned *p, int n, unsigned (*f) (unsigned))
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += f (p[i]);
  return sum;
}

// A jump table is entered through ctr on POWER.
OPAQUE unsigned
kernel_jump_table (const unsigned *p, int n)
{
  unsigned x = 1;
  for (int i = 0; i < n; i++)
    switch (p[i])
      {
      case 1:
        x += 4;
        break;
      case 2:
        x *= 7;
        break;
      case 3:
        x ^= 9;
        break;
      case 4:
        x <<= 2;
        break;
      case 5:
        x -= i;
        break;
      case 6:
        x /= 3;
        break;
      case 7:
        x |= 64;
        break;
      case 8:
        x *= x;
        break;
      }
  return x;
}

// One call site, so the return address must not depend on N.
OPAQUE void *
site (const unsigned *p, int n, unsigned *sum)
{
  *sum = kernel_return_address (p, n);
  return return_address;
}

int
main (void)
{
  static const unsigned p[] = { 1, 2, 3, 4, 5, 6, 7, 8 };
  static const unsigned after[] = { 1, 5, 35, 42, 168, 164, 54, 118, 13924 };
  for (int n = 0; n <= 8; n++)
    {
      unsigned total = n * (n + 1) / 2, sum;
      CHECK (kernel_tail_call (p, n) == 2 * total);
      uintptr_t offset = (uintptr_t)site (p, n, &sum) - (uintptr_t)site;
      CHECK (offset > 0 && offset < 256 && sum == total);
      CHECK (kernel_asm_clobber (p, n) == total);
      CHECK (kernel_indirect_call (p, n, twice) == 2 * total);
      CHECK (kernel_jump_table (p, n) == after[n]);
    }
  return 0;
}
