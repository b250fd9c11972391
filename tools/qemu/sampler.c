/* A plugin for QEMU that samples the program counter for loopcost-tune.

     cc -O2 -shared -fPIC sampler.c -o sampler.so
     qemu-system-arm ... -plugin ./sampler.so,out=pc.txt

   It writes the address of one instruction in a thousand.  */

#include "plugin-api.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MEAN_INTERVAL = 1000
};

static FILE *out;

/* The intervals vary, or a loop could keep in step with them.  */
static void
execute (unsigned cpu, void *address)
{
  static unsigned short seed[3];
  static long countdown;
  if (--countdown > 0)
    return;
  countdown = 1 + nrand48 (seed) % (2 * MEAN_INTERVAL - 1);
  fprintf (out, "0x%jx\n", (uintmax_t)(uintptr_t)address);
}

static void
translate (uint64_t id, void *block)
{
  for (size_t i = 0; i < qemu_plugin_tb_n_insns (block); i++)
    {
      void *insn = qemu_plugin_tb_get_insn (block, i);
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      void *address = (void *)(uintptr_t)qemu_plugin_insn_vaddr (insn);
      qemu_plugin_register_vcpu_insn_exec_cb (insn, execute, 0, address);
    }
}

static void
finish (uint64_t id, void *data)
{
  if (fclose (out) != 0)
    perror ("sampler");
}

int
qemu_plugin_install (uint64_t id, const void *info, int argc, char **argv)
{
  static const char key[] = "out=";
  if (argc != 1 || strncmp (argv[0], key, strlen (key)) != 0)
    {
      fputs ("sampler: expected out=FILE\n", stderr);
      return 1;
    }
  out = fopen (argv[0] + strlen (key), "w");
  if (!out)
    {
      perror (argv[0] + strlen (key));
      return 1;
    }
  qemu_plugin_register_vcpu_tb_trans_cb (id, translate);
  qemu_plugin_register_atexit_cb (id, finish, NULL);
  return 0;
}
