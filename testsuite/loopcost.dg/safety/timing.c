// A timeout, a waveform, a spin and a delay around another loop keep stock
// GCC's code, even under stress.
// { dg-options "-O2 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {may be there for its timing} } }
// { dg-final { same-as-stock } }

extern volatile unsigned port;

int
timeout (void)
{
  for (int left = 40; left > 0; left--)
    if (port & 1)
      return left;
  return 0;
}

void
shift_out (unsigned word)
{
  for (int bit = 0; bit < 24; bit++)
    port = word >> bit & 1;
}

int
spin (int *lock, int tries)
{
  while (tries-- && __atomic_load_n (lock, __ATOMIC_ACQUIRE))
    continue;
  return tries;
}

void
sum_and_show (const int *x, int rounds)
{
  while (rounds--)
    {
      int sum = 0;
      for (int i = 0; i < 20; i++)
        sum = 3 * sum + x[i];
      port = sum;
    }
}
