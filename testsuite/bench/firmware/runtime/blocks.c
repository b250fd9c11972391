/* QEMU TCG plugin: how often each translated block ran, left by a taken
   branch, and accessed memory unaligned.  Arguments, in this order: start=HEX
   (counts are cleared when that address is first reached) and out=FILE (a line
   for each block).  */
#include "../../../../tools/qemu/plugin-api.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct block
{
  uint64_t start, end, runs, taken, unaligned;
  struct block *next;
};

static struct block none, *blocks, *previous = &none;
static uint64_t start;
static FILE *out;

static void
execute (unsigned cpu, void *data)
{
  struct block *block = data;
  previous->taken += previous->end != block->start;
  if (block->start == start)
    {
      for (struct block *b = blocks; b; b = b->next)
        b->runs = b->taken = b->unaligned = 0;
      start = 1;
    }
  block->runs++;
  previous = block;
}

static void
touch (unsigned cpu, uint32_t kind, uint64_t address, void *data)
{
  if (address & 3 && address & ((1 << qemu_plugin_mem_size_shift (kind)) - 1))
    ((struct block *)data)->unaligned++;
}

static void
translate (uint64_t id, void *code)
{
  void *last
      = qemu_plugin_tb_get_insn (code, qemu_plugin_tb_n_insns (code) - 1);
  struct block *block = malloc (sizeof *block);
  *block = (struct block){ qemu_plugin_tb_vaddr (code),
                           qemu_plugin_insn_vaddr (last)
                               + qemu_plugin_insn_size (last),
                           0,
                           0,
                           0,
                           blocks };
  blocks = block;
  qemu_plugin_register_vcpu_tb_exec_cb (code, execute, 0, block);
  enum
  {
    LOADS_AND_STORES = 3
  };
  for (size_t i = 0; i < qemu_plugin_tb_n_insns (code); i++)
    qemu_plugin_register_vcpu_mem_cb (qemu_plugin_tb_get_insn (code, i), touch,
                                      0, LOADS_AND_STORES, block);
}

static void
finish (uint64_t id, void *data)
{
  for (struct block *b = blocks; b; b = b->next)
    if (b->runs)
      fprintf (out, "%lu %lu %lu %lu %lu\n", b->start, b->end, b->runs,
               b->taken, b->unaligned);
  fclose (out);
}

int
qemu_plugin_install (uint64_t id, const void *info, int argc, char **argv)
{
  if (argc != 2 || !(out = fopen (strchr (argv[1], '=') + 1, "w")))
    return 1;
  start = strtoull (strchr (argv[0], '=') + 1, NULL, 16);
  qemu_plugin_register_vcpu_tb_trans_cb (id, translate);
  qemu_plugin_register_atexit_cb (id, finish, NULL);
  return 0;
}
