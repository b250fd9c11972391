// One formula with a constant and with a run-time count.  Both must agree,
// though glibc's cbrt is not GCC's correctly rounded one.
// { dg-do run }
// { dg-final { scan-remark {differ from the C library's in its last bits; with table-math=on it saves \d+} { target { ! arm } } } }
#include <math.h>
#include <stdio.h>
int a[512], b[512];
__attribute__ ((noipa)) void
fixed (void)
{
  for (int i = 0; i < 512; i++)
    a[i] += (int)cbrt (i * i * i);
}
__attribute__ ((noipa)) void
varying (int n)
{
  for (int i = 0; i < n; i++)
    b[i] += (int)cbrt (i * i * i);
}
int
main (void)
{
  int bad = 0;
  fixed ();
  varying (512);
  for (int i = 0; i < 512; i++)
    bad += a[i] != b[i];
  printf ("%d of 512 differ\n", bad);
  return bad != 0;
}
