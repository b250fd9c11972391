// The image may be patched after linking, so the array has to be read.
// { dg-options "-O2 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {not unrolled fully: .* a section of its own} } }
// { dg-final { scan-assembler {calibration} } }

__attribute__ ((section (".factory"))) static const int calibration[20]
    = { 1 };

int
correct (const int *x)
{
  int sum = 0;
  for (int i = 0; i < 20; i++)
    sum += 1000 * calibration[i] / 7 * x[i];
  return sum;
}
