// The same loop is unrolled where it is the work, and not where it sets up.
// { dg-additional-options "-fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark-times {optimized: loopcost: unrolled fully \(16 iter} 1 } }
// { dg-final { scan-remark {not unrolled fully: not worth it in a loop with about \d\.\d% of its function's time} } }
// { dg-final { scan-remark {not unrolled fully: it only stores constants} } }

#define DIGEST                                                                \
  for (int i = 0; i < 16; i++)                                                \
  sum = sum * 3 + (key[i * 7 % 16] >> i % 5)

void emit (unsigned);

unsigned
alone (const unsigned *key, unsigned sum)
{
  DIGEST;
  return sum;
}

void
before_the_work (const unsigned *key, unsigned sum)
{
  DIGEST;
  for (int row = 0; row < 90; row++)
    for (int column = 0; column < 90; column++)
      emit (sum++);
}

void
clear (int *row)
{
  for (int i = 0; i < 40; i++)
    row[i] = 0;
}
