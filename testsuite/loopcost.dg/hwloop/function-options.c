/* Each function is compiled by its own options, and leaves none behind.  */
/* { dg-do assemble { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fno-tree-vectorize -fno-unroll-loops -fplugin-arg-loopcost-unroll=off" } */

#define LOOP(name, ...)                                                       \
  __attribute__ ((__VA_ARGS__)) void name (int *p, int n)                     \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      p[i] += __LINE__ * i;                                                   \
  }

#ifdef __arm__
LOOP (other_target, target ("general-regs-only"))
#else
LOOP (other_target, target ("cpu=power8"))
#endif
LOOP (small, optimize ("Os"))
LOOP (unoptimised, optimize ("O0"))
LOOP (switched_off, optimize ("no-branch-count-reg"))
LOOP (ordinary, noipa)

/* { dg-final { scan-remark-times "loopcost: hardware loop" 3 } } */
/* { dg-final { scan-remark-times "-fno-branch-count-reg is in force" 1 } } */
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 3 } } */
