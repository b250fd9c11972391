// Reset code copies .data before the FPU, and so Helium, is switched on.
// { dg-do run { target arm_mve } }
// { dg-options "-O2 -ffreestanding" }
// { dg-final { scan-remark {not vectorised: it only copies or fills} { target { ! gcc15 } } } }
#include <stdint.h>

uint32_t data_in_ram[64];
uint32_t data_in_flash[64] = { 11, [61] = 22, 33 };
uint32_t *data_limit = data_in_ram + 62;

__attribute__ ((noipa)) void
subject (void)
{
  const uint32_t *from = data_in_flash;
  for (uint32_t *to = data_in_ram, *end = data_limit; to < end;)
    *to++ = *from++;
}

int
main (void)
{
  *(volatile uint32_t *)0xe000ed88 = 0; // CPACR as it is at reset.
  __asm__ volatile("dsb\n\tisb" ::: "memory");
  subject ();
  *(volatile uint32_t *)0xe000ed88 = 0xf << 20;
  __asm__ volatile("dsb\n\tisb" ::: "memory");
  return data_in_ram[0] != 11 || data_in_ram[61] != 22 || data_in_ram[62] != 0;
}
