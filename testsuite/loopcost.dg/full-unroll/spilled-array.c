// A vector copy beats spilling the elements, if they do not fit the registers.
// { dg-require-effective-target x86 }
// { dg-final { scan-remark-not {frees 'large'} } }
// { dg-final { scan-remark {frees 'small'} } }

#define MIX(ARRAY, LENGTH)                                                    \
  unsigned long long ARRAY[LENGTH];                                           \
  for (int i = 0; i < LENGTH; i++)                                            \
    ARRAY[i] = block[i];                                                      \
  return ARRAY[0] * ARRAY[5] + ARRAY[7] * ARRAY[LENGTH - 1]

unsigned long long
sixteen (const unsigned long long *block)
{
  MIX (large, 16);
}

unsigned long long
twelve (const unsigned long long *block)
{
  MIX (small, 12);
}
