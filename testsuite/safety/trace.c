/* QEMU TCG plugin: for each function, a hash of the branches that it took and
   the addresses that it accessed, in order.  It reads the functions' addresses
   from starts.txt, ascending, and writes a line for each to traces.txt.  */
#include "../../tools/qemu/plugin-api.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define MOST_FUNCTIONS 65536
#define LOADS_AND_STORES 3

struct function
{
  uint64_t start, hash;
};

struct block
{
  uint64_t start, end;
  struct function *owner;
};

static struct function functions[MOST_FUNCTIONS];
static int count = 1;
static const struct block *previous = &(struct block){ 0, 0, functions };

static void
mix (struct function *owner, uint64_t address)
{
  owner->hash = (owner->hash + address + 1) * 0x9e3779b97f4a7c15u;
  owner->hash ^= owner->hash >> 29;
}

/* Where QEMU ends a block can depend on data, so only jumps count.  */
static void
execute (unsigned cpu, void *data)
{
  const struct block *block = data;
  if (previous->end != block->start)
    mix (previous->owner, previous->end << 32 ^ block->start);
  previous = block;
}

static void
touch (unsigned cpu, uint32_t kind, uint64_t address, void *owner)
{
  mix (owner, address);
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
                                      0, LOADS_AND_STORES, block->owner);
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
         && fscanf (starts, "%" SCNx64, &functions[count].start) == 1)
    count++;
  fclose (starts);
  qemu_plugin_register_vcpu_tb_trans_cb (id, translate);
  qemu_plugin_register_atexit_cb (id, finish, out);
  return count == MOST_FUNCTIONS;
}
