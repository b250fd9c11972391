// A pointer that only walks over a local array does not keep it in memory.
// { dg-do run }
// { dg-additional-options "-fplugin-arg-loopcost-effort=speed" }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-final { scan-remark {frees 'rows' from memory} { target { ! aarch64 } } } }
#include "../../torture/twin.h"

TWIN (void, transform, (int *restrict out, const int *in), {
  int rows[9], *at = rows;
  for (int i = 0; i < 3; i++, at += 3, in += 5)
    {
      at[0] = in[0] + in[1] + in[2];
      at[1] = (in[0] - in[2]) * in[3];
      at[2] = (in[0] - 2 * in[1] + in[2]) * in[4];
    }
  at = rows;
  for (int i = 0; i < 3; i++, at++, out += 5)
    {
      out[0] = (at[0] + at[3] + at[6]) / 3;
      out[1] = (at[0] - at[6]) * out[3];
      out[2] = (at[0] - 2 * at[3] + at[6]) * out[4];
    }
})

int
main (void)
{
  int in[15], got[15], expected[15];
  for (int i = 0; i < 15; i++)
    got[i] = expected[i] = in[i] = rand () % 100;
  transform (got, in);
  transform_ref (expected, in);
  CHECK (!__builtin_memcmp (got, expected, sizeof got));
}
