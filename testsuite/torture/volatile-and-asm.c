// Volatile accesses and asm statements keep their number and order, so their
// loops cannot be deleted. An asm that defines a label does not assemble when
// copied; GCC reserves the right to copy it, but this file builds with stock
// GCC.
// { dg-require-effective-target linux }
// { dg-final { stress-fires full-unroll } }
#include <signal.h>
#include <sys/mman.h>

#include "twin.h"

// The first access to each page faults and is counted.
static volatile unsigned *page;
static volatile sig_atomic_t faults;
enum
{
  PAGE = 65536,
  WORDS = PAGE / sizeof (unsigned),
  PAGES = 24
};

static void
on_fault (int number, siginfo_t *info, void *context)
{
  faults++;
  if (mprotect ((void *)((size_t)info->si_addr & -(size_t)PAGE), PAGE,
                PROT_READ | PROT_WRITE))
    abort ();
}

static void
arm (void)
{
  faults = 0;
  CHECK (!mprotect ((void *)page, PAGES * PAGE, PROT_NONE));
}

// The sum has a closed form; the reads, though unused, remain.
__attribute__ ((noipa)) unsigned
unused_reads (volatile unsigned *p, unsigned n)
{
  unsigned s = 0;
  for (unsigned i = 0; i < n; i++)
    {
      (void)p[i * WORDS];
      s += i;
    }
  return s;
}

// Most products fold to zero after unrolling; their reads remain.
__attribute__ ((noipa)) unsigned
zero_weights (volatile unsigned *p)
{
  static const unsigned weight[PAGES] = { [3] = 1 };
  unsigned s = 0;
  for (unsigned i = 0; i < PAGES; i++)
    s += weight[i] * p[i * WORDS];
  return s;
}

// The asm hides the value: it is not a function of the index.
__attribute__ ((noipa)) unsigned
opaque_value (unsigned hidden)
{
  unsigned s = 0;
  for (unsigned i = 0; i < 20; i++)
    {
      unsigned x;
      __asm__("" : "=r"(x) : "0"(hidden), "r"(i));
      s += (x + i) * (x + i) % 11;
    }
  return s;
}

// On PowerPC, stock GCC unrolls this loop.
#ifndef __powerpc__
__attribute__ ((noipa)) unsigned
named_label (const unsigned *v)
{
  static const unsigned weight[20] = { [2] = 1, [19] = 4 };
  unsigned s = 0;
  for (unsigned i = 0; i < 20; i++)
    {
      __asm__ volatile("probe_point:");
      s += weight[i] * v[i];
    }
  return s;
}
#endif

#if defined __x86_64__ || defined __i386__
// A second exit that only the asm knows about.
__attribute__ ((noipa)) unsigned
asm_exit (unsigned stop)
{
  unsigned s = 0;
  for (unsigned i = 0; i < 12; i++)
    {
      __asm__ goto("cmp %0, %1; je %l[left]"
                   :
                   : "r"(i), "r"(stop)
                   : "cc"
                   : left);
      s += i;
    }
  return s;
left:
  return s + 1000;
}
#endif

int
main (void)
{
  char *area = mmap (0, (PAGES + 1) * PAGE, PROT_NONE,
                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  struct sigaction action
      = { .sa_sigaction = on_fault, .sa_flags = SA_SIGINFO };
  CHECK (area != MAP_FAILED && !sigaction (SIGSEGV, &action, 0));
  page = (unsigned *)(area + -(size_t)area % PAGE);
  for (unsigned n = 0; n < PAGES; n++)
    {
      arm ();
      CHECK (unused_reads (page, n) == n * (n - 1) / 2 && faults == n);
    }
  arm ();
  CHECK (zero_weights (page) == 0 && faults == PAGES);

  static const unsigned v[20] = { 9, 9, 5, [19] = 7 };
  CHECK (opaque_value (0) == 83 && opaque_value (2) == 87
         && opaque_value (5) == 74);
#ifndef __powerpc__
  CHECK (named_label (v) == 33);
#endif
#if defined __x86_64__ || defined __i386__
  CHECK (asm_exit (0) == 1000 && asm_exit (5) == 1010 && asm_exit (11) == 1055
         && asm_exit (12) == 66);
#endif
  return 0;
}
