// Unrolled, this filter is five times slower than vectorised.  The shift is
// still inside the inner loop when that is weighed.
// { dg-require-effective-target x86 }
// { dg-final { scan-remark-not {optimized: loopcost: unrolled} } }
// { dg-final { scan-assembler pmaddwd } }
// { dg-final { scan-remark-times {in part: it has been vectorised} 2 } }

void
filter (int *restrict out, const short *taps, const short *in)
{
  for (int i = 0; i < 64; i++)
    {
      int sum = 0;
      for (int tap = 0; tap < 64; tap++)
        sum += taps[tap] * in[3 * i + (i >> 2) + tap];
      out[i] = sum;
    }
}

void
count (int *restrict out, const unsigned char *in)
{
  for (int block = 0; block < 64; block++)
    {
      int bright = 0;
      for (int i = 0; i < 64; i++)
        if (in[64 * block + i] > 100)
          bright++;
      out[block] = bright;
    }
}
