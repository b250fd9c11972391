/* The part of QEMU's interface for plugins that is used here.  */

#include <stddef.h>
#include <stdint.h>

/* Debian ships no qemu-plugin.h.  This is version 1 of the API (QEMU 7.2).  */
int qemu_plugin_version = 1;
void qemu_plugin_register_vcpu_tb_trans_cb (uint64_t,
                                            void (*) (uint64_t, void *));
void qemu_plugin_register_vcpu_tb_exec_cb (void *, void (*) (unsigned, void *),
                                           int, void *);
void qemu_plugin_register_vcpu_insn_exec_cb (void *,
                                             void (*) (unsigned, void *), int,
                                             void *);
void qemu_plugin_register_atexit_cb (uint64_t, void (*) (uint64_t, void *),
                                     void *);
void qemu_plugin_register_vcpu_mem_cb (
    void *, void (*) (unsigned, uint32_t, uint64_t, void *), int, int, void *);
unsigned qemu_plugin_mem_size_shift (uint32_t);
size_t qemu_plugin_tb_n_insns (const void *);
uint64_t qemu_plugin_tb_vaddr (const void *);
void *qemu_plugin_tb_get_insn (const void *, size_t);
uint64_t qemu_plugin_insn_vaddr (const void *);
size_t qemu_plugin_insn_size (const void *);
