// With -mslow-flash-data, the copies of a function in RAM would read .rodata.
// { dg-do compile { target arm_mve } }
// { dg-options "-O2 -mslow-flash-data" }
// { dg-final { scan-remark {would newly read a constant from outside it} } }
// { dg-final { scan-assembler-not {\.rodata} } }
__attribute__ ((section (".ramfunc"))) void
f (int *restrict o, const int *restrict in)
{
  for (int i = 0; i < 8; i++)
    o[i] = in[i] + (i * i * 7 + 1) % 11 * 1000;
}
__attribute__ ((section (".ramfunc"))) void
g (float *restrict o, const float *restrict in)
{
  for (int i = 0; i < 7; i++)
    o[i] = in[i] / (i * i + 0.3f);
}
__attribute__ ((section (".ramfunc"))) void
h (int *restrict o, const int *restrict in)
{
  for (int i = 0, k = 3; i < 12; i++, k = k * k % 1009)
    o[i] = in[i] ^ k;
}
