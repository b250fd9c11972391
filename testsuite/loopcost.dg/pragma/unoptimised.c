/* A debug build takes any pragma in silence, and computes the same.  */
/* { dg-do run } */
/* { dg-options "-O0 -g -Wall -Werror -fchecking=2" } */

#if __LOOPCOST__ < 100
#error "__LOOPCOST__ is not the version"
#endif

__attribute__ ((loopcost ("table(force)"))) static int
sum (int n)
{
  int total = 0;
#pragma loopcost unroll(full) hwloop(force)
  for (int i = 0; i < n; i++)
    total += i;
  return total;
}

__attribute__ ((optimize ("Og"))) int
main (void)
{
  int total = 0;
#pragma loopcost unroll(full)
  while (total < 100)
    total += sum (10);
  return total != 135;
}

/* { dg-final { scan-remark-not "loopcost" } } */
