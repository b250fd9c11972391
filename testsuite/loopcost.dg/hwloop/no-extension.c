/* Without loop instructions only a request gets a remark.  */
/* { dg-do assemble { target { ! powerpc } } } */
/* { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-hwloop-force" } */
/* { dg-additional-options "-mcpu=cortex-m4" { target arm } } */

void
unasked (int *p, int n)
{
  for (int i = 0; i < n; i++)
    p[i] += i;
}

void
asked (int *p, int n)
{
#pragma loopcost hwloop(force)
  for (int i = 0; i < n; i++) /* { dg-warning "the target has none" } */
    p[i] -= i;
}

/* { dg-final { scan-remark-times "hardware loop" 1 } } */
