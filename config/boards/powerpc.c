/* glibc's libm uses mffsl, which a processor before POWER9 takes for mffs.
   QEMU 7.2 calls it illegal there, so this turns each into mffs.  */

#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

#define MFFS 0xfc00048eU
#define LIGHTWEIGHT 0x00170000U
#define DESTINATION 0x03e00000U

static void
on_illegal_instruction (int number, siginfo_t *fault, void *context)
{
  uint32_t *instruction = fault->si_addr;
  const uintptr_t page = getpagesize ();
  if ((*instruction & ~DESTINATION) != (MFFS | LIGHTWEIGHT))
    _exit (128 + number);
  mprotect ((void *)((uintptr_t)instruction & -page), page,
            PROT_READ | PROT_WRITE | PROT_EXEC);
  *instruction &= ~LIGHTWEIGHT;
}

__attribute__ ((constructor)) static void
catch_illegal_instructions (void)
{
  sigaction (SIGILL,
             &(struct sigaction){ .sa_sigaction = on_illegal_instruction,
                                  .sa_flags = SA_SIGINFO },
             0);
}
