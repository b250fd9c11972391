/* A counted loop around a cycle that has two entries.  */
/* { dg-do compile { target { arm_lob || powerpc } } } */
/* { dg-options "-O1 -fno-thread-jumps -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-hwloop-force" } */

extern volatile int port;

void
tangle (int n)
{
  for (int i = 0; i < n; i++)
    {
      if (port)
        goto second;
    first:
      port = 1;
    second:
      if (port == 2)
        goto first;
    }
}

/* { dg-final { scan-remark "the control flow is irreducible" } } */
/* { dg-final { scan-assembler-not {\t(le\t|bdn?z)} } } */
