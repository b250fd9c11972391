// A function placed in its own section may run while flash is unreadable; here
// the segment that holds .rodata is made unreadable during the call.
// Wanted: no compiler-made table in .rodata, and no call out of the section.
// { dg-do run { target x86 } }
// { dg-final { scan-remark-not "optimized: .*as a table of" } }
#define _GNU_SOURCE
#include <link.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

__attribute__ ((noipa, section (".ramfunc"))) uint32_t
subject (const volatile uint8_t *page)
{
  uint32_t check = 0;
  for (uint32_t k = 0; k < 100; k++)
    check = check * 3 + page[(k * k + 7) % 101 + 1000 / (k + 40)];
  return check;
}

static const char in_flash[] = "flash";
static uintptr_t flash_start, flash_end;

static int
find_flash (struct dl_phdr_info *info, size_t size, void *unused)
{
  for (int k = 0; k < info->dlpi_phnum; k++)
    {
      const ElfW (Phdr) *segment = &info->dlpi_phdr[k];
      uintptr_t start = info->dlpi_addr + segment->p_vaddr;
      if (segment->p_type == PT_LOAD && segment->p_flags == PF_R
          && (uintptr_t)in_flash - start < segment->p_memsz)
        {
          flash_start = start & -(uintptr_t)getpagesize ();
          flash_end = start + segment->p_memsz;
        }
    }
  return 1;
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  uint8_t page[128];
  uint32_t expected = 0;
  for (int k = 0; k < 128; k++)
    page[k] = k * 37;
  for (uint32_t k = 0; k < 100; k++)
    expected = expected * 3 + page[(k * k + 7) % 101 + 1000 / (k + 40)];

  // Needs .rodata apart from code (ld -z separate-code, the default on x86-64
  // Linux).
  dl_iterate_phdr (find_flash, 0);
  if (!flash_end
      || mprotect ((void *)flash_start, flash_end - flash_start, PROT_NONE))
    return 2;
  uint32_t got = subject (page);
  mprotect ((void *)flash_start, flash_end - flash_start, PROT_READ);
  return got != expected;
}
