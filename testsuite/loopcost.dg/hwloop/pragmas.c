/* { dg-do compile { target { arm_lob || powerpc } } } */
/* { dg-options "-Oz -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-helium=off" } */

void use (int);

void
disabled (int *p, int n)
{
#pragma loopcost hwloop(disable)
  for (int i = 0; i < n; i++)
    p[i] += i;
}
/* { dg-final { scan-remark-times {disabled by hwloop\(disable\)} 1 } } */

void
too_large_for_oz (int *p, int n)
{
  for (int i = 0; i < n; i += 3)
    p[i] += i;
}
/* { dg-final { scan-remark-times "0 are allowed when optimising for size" 1 } } */

void
forced (int *p, int n)
{
#pragma loopcost hwloop(force)
  for (int i = 0; i < n; i += 3)
    p[i] -= i;
}
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 1 } } */

void
unmet (int n)
{
#pragma loopcost hwloop(force)
  for (int i = 0; i < n; i++) /* { dg-warning "the body has a call" } */
    use (i);
}
