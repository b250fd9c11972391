// The copies past the end of the array never run, and get no warning.
// { dg-options "-O2 -Wall -Wextra -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark {unrolled fully \(12 iterations} } }

unsigned char name[4];

unsigned
pack (int length)
{
  unsigned packed = 0;
  for (int i = 0; i < 12; i++)
    if (i < length)
      packed += name[i] << 2 * i;
  return packed;
}
