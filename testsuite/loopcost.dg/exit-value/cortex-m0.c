// This core multiplies 64-bit values and divides only in library routines.
// { dg-require-effective-target arm }
// { dg-options "-O2 -mcpu=cortex-m0 -mfloat-abi=soft" }
// { dg-final { scan-remark-times {degree 4 in closed form} 1 } }
// { dg-final { scan-remark-times {would need a library call} 2 } }
// { dg-final { scan-assembler-not {__aeabi_} } }

unsigned
cubes (unsigned n)
{
  unsigned sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += i * i * i;
  return sum;
}

unsigned long long
wide (unsigned n)
{
  unsigned long long sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += i;
  return sum;
}

unsigned
by_threes (int n)
{
  unsigned sum = 0;
  for (int i = 0; i < n; i += 3)
    sum += i;
  return sum;
}
