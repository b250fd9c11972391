// The signed copy of the counter wraps between the first group and the second.
// { dg-do run }
// { dg-final { scan-remark {unrolled by 4 \(13 iterations} } }
// { dg-final { scan-remark {unrolled by 4 \(the trip count is a multiple} } }
#include "../../torture/twin.h"

TWIN (unsigned, walk, (const unsigned *middle), {
  unsigned sum = 0;
  unsigned char counter = 130;
  signed char offset = -126;
  _Pragma ("loopcost unroll(4)")
  for (int left = 13; left > 0; left--)
    {
      sum = 3 * sum + middle[offset];
      offset = --counter;
    }
  return sum;
})

// Here it is the last copy that leaves.
TWIN (unsigned, whole_groups, (const unsigned *middle, unsigned groups), {
  unsigned sum = 0;
  unsigned char counter = 130;
  signed char offset = -126;
  _Pragma ("loopcost unroll(4)")
  for (unsigned i = 0; i != 4 * groups; i++)
    {
      sum = 3 * sum + middle[offset];
      offset = --counter;
    }
  return sum;
})

int
main (void)
{
  static unsigned words[512];
  for (int i = 0; i < 512; i++)
    words[i] = i * i;
  SAME (walk, words + 256);
  SAME (whole_groups, words + 256, 3);
}
