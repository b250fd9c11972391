// The loops pay only together, by freeing the array from memory.
// { dg-do run }
// { dg-final { scan-remark {frees 'lane' from memory} } }
#include "../../torture/twin.h"

TWIN (void, stir, (unsigned *restrict out, const unsigned *in, int rounds), {
  unsigned lane[7];
  for (int i = 0; i < 7; i++)
    lane[i] = (in[2 * i] ^ in[2 * i] >> 3) * in[2 * i + 1] / 3;
  while (rounds--)
    for (int i = 0; i < 7; i++)
      lane[i] += lane[(i + 3) % 7] ^ lane[(i + 1) % 7] >> 1;
  for (int i = 0; i < 7; i++)
    out[3 * i] = (lane[i] + out[3 * i + 1]) % 7 + out[3 * i + 2] / 5;
})

int
main (void)
{
  unsigned in[14], got[21] = { 0 }, expected[21] = { 0 };
  for (int i = 0; i < 14; i++)
    in[i] = rand ();
  stir (got, in, 9);
  stir_ref (expected, in, 9);
  CHECK (!__builtin_memcmp (got, expected, sizeof got));
}
