/* Every clause reaches its loop, whatever the statement around it.  */
/* { dg-options "-O2 -Wall -Wextra -fchecking=2 -fcompare-debug -fplugin-arg-loopcost-warn-unmet=off" } */

#define HALF (16 / 2)
#define UNROLL_SOME _Pragma ("loopcost unroll(HALF - 1)")
#define EACH(i, n)                                                            \
  _Pragma ("loopcost unroll(9)")                                              \
  for (i = 0; i < (n); i++)

enum
{
  SIX = 6
};
void use (int);
int more (void);

void
all_three (int n)
{
#pragma loopcost unroll(4) table(force) hwloop(disable)
  for (int i = 0; i < n; i++)
    use (i);
}

void
stacked (int n)
{
#pragma loopcost table(disable)
#pragma loopcost hwloop(force)
#pragma GCC ivdep
#pragma GCC unroll 3
  while (n--)
    use (n);
}

void
do_loop (int n)
{
#pragma loopcost unroll(disable)
  do
    use (n);
  while (--n);
}

void
endless (void)
{
#pragma loopcost unroll(2)
  for (;;)
    if (!more ())
      break;
}

void
without_braces (int n)
{
  if (n > 5)
#pragma loopcost unroll(SIX)
    for (; n; n--)
      use (n);
  else
    use (0);
}

void
from_macro (int n)
{
  int i;
  UNROLL_SOME
  for (i = 0; i < n; i++)
    use (i);
}

void
loop_in_macro (int n)
{
  int i;
  EACH (i, n) use (i);
}

void
after_label (int n)
{
  switch (more ())
    {
    case 1:
#pragma loopcost unroll(1)
      while (n--)
        use (n);
    }
}

void
outer_only (int n)
{
#pragma loopcost unroll(5)
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++)
      use (j);
}

void
starting_together (void)
{
  for (;;)
    {
#pragma loopcost unroll(11)
      while (more ())
        use (1);
      use (2);
    }
}

void
host (int n)
{
  void nested (void)
  {
#pragma loopcost unroll(12)
    for (int i = 0; i < n; i++)
      use (i);
  }
  nested ();
}

/* { dg-final { scan-dump loopcost-directives { in all_three asks unroll\(4\) table\(force\) hwloop\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in stacked asks unroll\(3\) table\(disable\) hwloop\(force\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in do_loop asks unroll\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in endless asks unroll\(2\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in without_braces asks unroll\(6\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in from_macro asks unroll\(7\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in loop_in_macro asks unroll\(9\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in after_label asks unroll\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in outer_only asks unroll\(5\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in outer_only asks nothing\n} } } */
/* { dg-final { scan-dump loopcost-directives { in starting_together asks unroll\(11\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in starting_together asks nothing\n} } } */
/* { dg-final { scan-dump loopcost-directives { in host::nested asks unroll\(12\)\n} } } */
