// The index, an expensive expression of it or a sum is used after a loop with
// several exits or a `continue`. Each exit must see its own iteration's
// values.
// { dg-final { stress-fires full-unroll partial-unroll table exit-value } }

#include "twin.h"

// After the last trip the index is one past the end of any table.
TWIN (unsigned, expression_after, (const unsigned *v, unsigned key), {
  unsigned i, last = 99;
  for (i = 0; i < 40; i++)
    {
      last = (i * i + 5) % 37 + 900 / (i + 1);
      if (v[i] == key)
        break;
    }
  return last * 10000 + (i * i + 5) % 37 + 900 / (i + 1);
})

// The exits stand before, between and after the updates, and may tie.
TWIN (unsigned, three_exits, (unsigned a, unsigned b), {
  unsigned i, linear = 0, square = 0;
  for (i = 0; i < 12; i++)
    {
      if (i == a)
        return square * 3 + linear;
      linear += i;
      if (i == b)
        goto between;
      square += i * i;
    }
  return square + linear + i;
between:
  return square * 1000 + linear * 7 + i;
})

TWIN (unsigned, skipped_terms, (unsigned n, unsigned skip), {
  unsigned all = 0, some = 0;
  for (unsigned i = 0; i < n; i++)
    {
      all += i;
      if (i == skip || i % 4 == 3)
        continue;
      some += i;
    }
  return all * 4096 + some;
})

// `before` lags by one trip; x and y trade places on every trip.
TWIN (unsigned, lagging_values, (unsigned n), {
  unsigned s = 0, before = 77, x = 1, y = 2;
  _Pragma ("GCC unroll 3")
  for (unsigned i = 0; i < n; i++)
    {
      unsigned t = x;
      x = y;
      y = t + i;
      before = s;
      s += i;
    }
  return ((s * 1009 + before) * 1009 + x) * 1009 + y;
})

int
main (void)
{
  unsigned v[40];
  for (int i = 0; i < 40; i++)
    v[i] = i;
  for (unsigned a = 0; a <= 41; a++)
    {
      SAME (expression_after, v, a);
      SAME (lagging_values, a);
      for (unsigned b = 0; b < 14; b++)
        {
          SAME (three_exits, a, b);
          SAME (skipped_terms, a, b);
        }
    }
  return 0;
}
