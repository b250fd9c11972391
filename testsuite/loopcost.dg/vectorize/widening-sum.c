// GCC 12 gets this wrong on little-endian POWER9 if it is vectorised.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-stress" }

__attribute__ ((noipa)) unsigned long long
squares (unsigned n)
{
  unsigned long long sum = 0;
  for (unsigned i = 0; i < n; i++)
    sum += i * i;
  return sum;
}

int
main (void)
{
  return squares (7) != 91 || squares (15) != 1015 || squares (19) != 2109;
}
