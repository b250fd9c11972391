/* A loop that never goes round.  GCC would remove it, given the chance.  */
/* { dg-do compile { target { arm_lob || powerpc } } } */
/* { dg-options "-O1 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-hwloop-force -fno-tree-ch -fno-tree-dominator-opts -fno-thread-jumps -fno-tree-fre -fno-tree-ccp -fno-tree-loop-ivcanon -fdisable-tree-cunroll" } */

extern volatile int port;

void
once (int n)
{
  int i = n;
  do
    port = i;
  while (++i < n + 1);
}

/* { dg-final { scan-remark "back edge is taken zero times" } } */
/* { dg-final { scan-assembler-not {\t(le\t|bdn?z)} } } */
