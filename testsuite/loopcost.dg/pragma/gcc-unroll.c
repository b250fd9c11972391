/* #pragma GCC unroll arrives also where GCC alone drops it with a warning.  */
/* { dg-options "-O2 -fchecking=2 -fcompare-debug -fplugin-arg-loopcost-warn-unmet=off" } */

void use (int);

void
conjunction (const char *text, int n)
{
#pragma GCC unroll 8
  for (int i = 0; i < n && text[i]; i++)
    use (i);
}

void
disjunction (const char *text, int n)
{
#pragma GCC unroll 3
  while (n > 0 || *text++)
    use (n--);
}

void
at_the_bottom (const char *text, int n)
{
#pragma GCC unroll 5
  do
    use (n);
  while (--n && text[n]);
}

void
constant_test (const char *text)
{
#pragma GCC unroll 6
  while (1)
    {
      if (!*text)
        break;
      use (*text++);
    }
}

void
zero (int n)
{
#pragma GCC unroll 0
  while (n--)
    use (n);
}

void
ours_wins (int n)
{
#pragma loopcost unroll(7)
#pragma GCC unroll 2
  while (n--)
    use (n);
}

/* { dg-final { scan-dump loopcost-directives { in conjunction asks unroll\(8\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in disjunction asks unroll\(3\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in at_the_bottom asks unroll\(5\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in constant_test asks unroll\(6\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in zero asks unroll\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in ours_wins asks unroll\(7\)\n} } } */
