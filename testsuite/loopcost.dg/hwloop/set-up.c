/* The count goes into the counter as it is.  */
/* { dg-do compile { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fno-tree-vectorize -fno-unroll-loops -fplugin-arg-loopcost-unroll=off" } */

void
scale (int *p, int gain, int n)
{
  for (int i = 0; i < n; i++)
    p[i] *= gain;
}

void
at_least_once (int *p, int gain, unsigned long n)
{
  do
    *p++ *= gain;
  while (--n);
}

/* { dg-final { scan-assembler-times {\t[dw]ls\tlr, r2} 2 { target arm_lob } } } */
/* { dg-final { scan-assembler-not {\t(cmp|lsr|lsl)} { target arm_lob } } } */
/* { dg-final { scan-assembler-times {mtctr 5\n} 2 { target powerpc } } } */
/* { dg-final { scan-assembler-not {\t(srdi|sldi|addi 5)} { target powerpc } } } */
