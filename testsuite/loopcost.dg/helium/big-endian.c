// Lanes would lie in a register in another order than in memory.
// { dg-do compile { target arm_mve } }
// { dg-options "-O2 -mbig-endian" }
// { dg-final { scan-assembler-not "loopcost vectors" } }

int
dot (const short *x, const short *h, int n)
{
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += x[i] * h[i];
  return sum;
}
