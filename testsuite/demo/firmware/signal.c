#include "node.h"

enum
{
  Q15 = 15
};

static int16_t
saturate (int32_t value)
{
  if (value > INT16_MAX)
    return INT16_MAX;
  return (int16_t)(value < INT16_MIN ? INT16_MIN : value);
}

/* It runs once, so no byte should go here.  */
void
design_filter (int16_t *taps, int count)
{
  for (int i = 0; i < count; i++)
    taps[i] = saturate ((i + 1) * (count - i) * count / 2);
}

void
filter (int16_t *out, const int16_t *in, const int16_t *taps, int length,
        int count)
{
  for (int i = 0; i < length; i++)
    {
      int32_t sum = 0;
      for (int k = 0; k < count; k++)
        sum += in[i + k] * taps[k];
      out[i] = saturate (sum >> Q15);
    }
}

void
amplify (int16_t *signal, int length, int gain)
{
  for (int i = 0; i < length; i++)
    signal[i] = saturate (signal[i] * gain / 3);
}

int32_t
strongest_echo (const int16_t *signal, int length, int lags)
{
  int32_t best = 0;
  for (int lag = 1; lag <= lags; lag++)
    {
      int32_t sum = 0;
      for (int i = lag; i < length; i++)
        sum += signal[i] * signal[i - lag] >> Q15;
      if (sum > best)
        best = sum;
    }
  return best;
}
