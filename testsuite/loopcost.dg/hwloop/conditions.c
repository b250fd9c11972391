/* Each condition on an exit has its own refusal.  */
/* { dg-do compile { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fno-tree-ch -fno-unroll-loops -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-warn-unmet=off -fplugin-arg-loopcost-hwloop-force -fplugin-arg-loopcost-hwloop-force-phi -fplugin-arg-loopcost-hwloop-counter-bits=8" } */

extern volatile int port;

void
not_the_latch (int n)
{
#pragma loopcost hwloop(force)
  for (int i = 0;;)
    {
      port = 1;
      if (++i >= (n & 63))
        return;
      if (port)
        port = 2;
    }
}
/* { dg-final { scan-remark-times "the counted exit is not the latch" 1 } } */

void
not_computable (void)
{
  while (port)
    port = 1;
}
/* { dg-final { scan-remark "trip count is not computable" } } */

void
too_wide (void)
{
  int i = 0;
#pragma loopcost hwloop(force)
  do
    port = i;
  while (++i < 256);
}
/* { dg-final { scan-remark-times "does not fit the 8-bit counter, which holds 255" 1 } } */

void
just_fits (void)
{
  int i = 0;
#pragma loopcost hwloop(force)
  do
    port = i;
  while (++i < 255);
}

void
exit_in_inner_loop (int n)
{
  for (int i = 0;; i++)
    {
      port = 3;
      do
        if (port == i)
          return;
      while (port);
    }
}
/* { dg-final { scan-remark-times "the exit is inside an inner loop" 1 } } */

void
exit_skipped (int n)
{
  for (int i = 0;; i++)
    {
      if (port)
        {
          port = 4;
          if (i > n)
            return;
        }
      port = i;
    }
}
/* { dg-final { scan-remark-times "does not dominate the back edge" 1 } } */

void
not_conditional (void)
{
  for (;;)
    asm goto("" : : : : done);
done:;
}
/* { dg-final { scan-remark-times "exit is not a conditional branch" 1 } } */

/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 1 } } */
