/* POWER9 start-up for qemu-ppc64le, without a C library.  */
#include "hwloop.h"

enum
{
  SYS_EXIT = 1,
  SYS_WRITE = 4
};

int main (void);

static void
system_call (long number, long a, const void *b, long c)
{
  register long r0 __asm__("r0") = number;
  register long r3 __asm__("r3") = a;
  register const void *r4 __asm__("r4") = b;
  register long r5 __asm__("r5") = c;
  __asm__ volatile("sc"
                   : "+r"(r0), "+r"(r3), "+r"(r4), "+r"(r5)
                   :
                   : "r6", "r7", "r8", "r9", "r10", "r11", "r12", "cr0", "ctr",
                     "xer", "memory");
}

void
put (const char *text)
{
  long size = 0;
  while (text[size])
    size++;
  system_call (SYS_WRITE, 2, text, size);
}

/* Entered with its own address in r12, like any ELFv2 function.  */
void
_start (void)
{
  system_call (SYS_EXIT, main (), 0, 0);
}
