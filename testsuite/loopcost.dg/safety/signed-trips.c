// A separate count of trips may be signed.  GCC 15 predicates this by itself.
// { dg-do compile { target arm_mve } }
// { dg-final { scan-assembler {\tletp\t} } }
#include <arm_mve.h>
void
copy (int32_t *a, int32_t *c, int n)
{
  for (int k = (n + 3) / 4; k > 0; k--, n -= 4, a += 4, c += 4)
    {
      mve_pred16_t p = vctp32q (n);
      vstrwq_p_s32 (c, vldrwq_z_s32 (a, p), p);
    }
}
