/* Functions that differ only in their pragmas are not folded into one.  */
/* { dg-options "-O2 -fipa-icf -fplugin-arg-loopcost-warn-unmet=off" } */

void use (int);

static __attribute__ ((noinline)) void
first (int n)
{
#pragma loopcost unroll(2)
  for (int i = 0; i < n; i++)
    use (i);
}

static __attribute__ ((noinline)) void
second (int n)
{
#pragma loopcost unroll(3)
  for (int i = 0; i < n; i++)
    use (i);
}

void
both (int n)
{
  first (n);
  second (n);
}

/* { dg-final { scan-dump loopcost-directives { in first asks unroll\(2\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in second asks unroll\(3\)\n} } } */
