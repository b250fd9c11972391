/* What a Cortex-M needs before newlib's start-up code can run.  */

#include <stddef.h>
#include <stdint.h>
#include <unistd.h>

#define CCR (*(volatile uint32_t *)0xe000ed14)
#define CPACR (*(volatile uint32_t *)0xe000ed88)
/* Until newlib moves it.  Every board has RAM below this.  */
#define FIRST_STACK ((void *)0x20080000)
#define HEAP_BYTES (64 << 20)

extern char end[];
void _start (void);

/* newlib's own version refuses to grow the heap above the stack.  */
void *
_sbrk (ptrdiff_t bytes)
{
  static char *top = end;
  if (bytes > HEAP_BYTES - (top - end))
    return (void *)-1;
  top += bytes;
  return top - bytes;
}

static void
reset (void)
{
#ifdef __ARM_FP
  CPACR |= 0xf << 20; /* The FPU and MVE.  */
#endif
#ifdef __ARM_FEATURE_MVE
  CCR |= 1 << 19; /* The loop cache.  */
#endif
  __asm__ volatile("dsb\n\tisb" ::: "memory");
  _start ();
}

static void
fault (void)
{
  static const char message[] = "processor fault\n";
  write (STDERR_FILENO, message, sizeof message - 1);
  _exit (2);
}

/* The stack, reset, NMI, and HardFault, to which other faults escalate.  */
__attribute__ ((section (".vectors"), used)) static void *const vectors[]
    = { FIRST_STACK, reset, fault, fault };
