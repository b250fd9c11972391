/* QEMU TCG plugin: for each function, a hash of the branches that it took and
   the addresses that it accessed, in order.  A helper, such as memcpy, counts
   as part of its caller.

   Each line of starts.txt has a function's address, ascending, and 1 for a
   helper or else 0.  traces.txt gets a line for each.  */
#include "../../tools/qemu/plugin-api.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define MOST_FUNCTIONS 65536
#define LOADS_AND_STORES 3

struct function
{
  uint64_t start, hash;
  int is_helper;
};

struct block
{
  uint64_t start, end;
  struct function *owner;
};

static struct function functions[MOST_FUNCTIONS];
static int count = 1;
static struct function *running = functions;
static uint64_t previous_end;

static void
mix (uint64_t address)
{
  running->hash = (running->hash + address + 1) * 0x9e3779b97f4a7c15U;
  running->hash ^= running->hash >> 29;
}

/* Where QEMU ends a block can depend on data, so only jumps count.  */
static void
execute (unsigned cpu, void *data)
{
  const struct block *block = data;
  if (previous_end != block->start)
    mix (previous_end << 32 ^ block->start);
  previous_end = block->end;
  if (!block->owner->is_helper)
    running = block->owner;
}

static void
touch (unsigned cpu, uint32_t kind, uint64_t address, void *data)
{
  mix (address);
}

static void
translate (uint64_t id, void *code)
{
  const size_t length = qemu_plugin_tb_n_insns (code);
  const void *last = qemu_plugin_tb_get_insn (code, length - 1);
  struct block *block = malloc (sizeof *block);
  block->start = qemu_plugin_tb_vaddr (code);
  block->end = qemu_plugin_insn_vaddr (last) + qemu_plugin_insn_size (last);
  block->owner = functions + count - 1;
  while (block->owner->start > block->start)
    block->owner--;
  qemu_plugin_register_vcpu_tb_exec_cb (code, execute, 0, block);
  for (size_t i = 0; i < length; i++)
    qemu_plugin_register_vcpu_mem_cb (qemu_plugin_tb_get_insn (code, i), touch,
                                      0, LOADS_AND_STORES, NULL);
}

static void
finish (uint64_t id, void *out)
{
  for (int i = 1; i < count; i++)
    fprintf (out, "%" PRIx64 "\n", functions[i].hash);
  fclose (out);
}

int
qemu_plugin_install (uint64_t id, const void *info, int argc, char **argv)
{
  FILE *starts = fopen ("starts.txt", "r"), *out = fopen ("traces.txt", "w");
  if (!starts || !out)
    return 1;
  while (count < MOST_FUNCTIONS
         && fscanf (starts, "%" SCNx64 "%d", &functions[count].start,
                    &functions[count].is_helper)
                == 2)
    count++;
  fclose (starts);
  qemu_plugin_register_vcpu_tb_trans_cb (id, translate);
  qemu_plugin_register_atexit_cb (id, finish, out);
  return count == MOST_FUNCTIONS;
}
