/* QEMU TCG plugin: counts the instructions from entry into `kernel' until the
   return to `run' or `main', so callees are included.  Prints "insns N" each
   time `report' is entered, and stops a program that runs away.  */
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Debian ships no qemu-plugin.h.  This is version 1 of the API (QEMU 7.2).  */
int qemu_plugin_version = 1;
void qemu_plugin_register_vcpu_tb_trans_cb (uint64_t,
                                            void (*) (uint64_t, void *));
void qemu_plugin_register_vcpu_insn_exec_cb (void *,
                                             void (*) (unsigned, void *), int,
                                             void *);
size_t qemu_plugin_tb_n_insns (const void *);
void *qemu_plugin_tb_get_insn (const void *, size_t);
const char *qemu_plugin_insn_symbol (const void *);

#define LIMIT 50000000

enum place
{
  OTHER,
  KERNEL,
  CALLER,
  REPORT
};

static void
execute (unsigned cpu, void *data)
{
  static enum place current = CALLER;
  static unsigned long count, total;
  enum place place = (uintptr_t)data;

  if (place == REPORT && current != REPORT)
    {
      dprintf (1, "insns %lu\n", count);
      count = 0;
    }
  if (place != OTHER)
    current = place;
  count += current == KERNEL;
  if (++total > LIMIT)
    {
      dprintf (2, "runaway: over %d instructions\n", LIMIT);
      _exit (3);
    }
}

static enum place
classify (const char *symbol)
{
  if (!symbol)
    return OTHER;
  if (!strncmp (symbol, "kernel", 6))
    return KERNEL;
  if (!strcmp (symbol, "run") || !strcmp (symbol, "main"))
    return CALLER;
  return strcmp (symbol, "report") ? OTHER : REPORT;
}

static void
translate (uint64_t id, void *block)
{
  for (size_t i = 0; i < qemu_plugin_tb_n_insns (block); i++)
    {
      void *insn = qemu_plugin_tb_get_insn (block, i);
      uintptr_t place = classify (qemu_plugin_insn_symbol (insn));
      qemu_plugin_register_vcpu_insn_exec_cb (insn, execute, 0, (void *)place);
    }
}

int
qemu_plugin_install (uint64_t id, const void *info, int argc, char **argv)
{
  qemu_plugin_register_vcpu_tb_trans_cb (id, translate);
  return 0;
}
