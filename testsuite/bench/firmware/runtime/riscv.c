/* Start-up and output for picolibc under qemu-riscv32, by Linux system calls.
 */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  SYS_WRITE = 64,
  SYS_EXIT = 93
};
int main (int, char **);
void _set_tls (void *);

static void
system_call (long number, long first, long second, long third)
{
  register long a0 __asm__("a0") = first, a1 __asm__("a1") = second;
  register long a2 __asm__("a2") = third, a7 __asm__("a7") = number;
  __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a7) : "memory");
}

static int
put (char c, FILE *file)
{
  system_call (SYS_WRITE, 1, (long)&c, 1);
  return c;
}

static FILE console = FDEV_SETUP_STREAM (put, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdin = &console, *const stdout = &console,
            *const stderr = &console;

void
_exit (int status)
{
  for (;;)
    system_call (SYS_EXIT, status, 0, 0);
}

void
abort (void)
{
  _exit (2);
}

void *
sbrk (ptrdiff_t size)
{
  static _Alignas(16) char heap[192 << 20];
  static char *top = heap;
  top += size;
  return top - size;
}

void
_start (void)
{
  static char *arguments[] = { "program", "1", 0 };
  static _Alignas(16) char thread_data[1024];
  _set_tls (thread_data);
  _exit (main (2, arguments));
}
