// Lanes are moved and rotated as two const tables direct. Wanted: all 20 trips
// unrolled, because every table load then folds to an offset or an immediate.
// { dg-do run }
// { dg-final { scan-remark {optimized: loopcost: unrolled fully \(20 } { target x86 } } }
#include <stdint.h>
#include <string.h>

static const uint8_t slot[20]
    = { 7, 12, 3, 18, 9, 1, 15, 6, 19, 4, 11, 16, 2, 13, 8, 17, 5, 10, 14, 0 };
static const uint8_t turn[20] = { 5,  23, 47, 2,  31, 59, 13, 38, 7,  52,
                                  19, 44, 1,  29, 61, 11, 35, 50, 17, 26 };

__attribute__ ((noipa)) void
subject (uint64_t *lane)
{
  uint64_t moving = lane[0];
  for (int k = 0; k < 20; k++)
    {
      uint64_t displaced = lane[slot[k]];
      lane[slot[k]] = moving << turn[k] | moving >> (64 - turn[k]);
      moving = displaced;
    }
}

__attribute__ ((optimize ("O0"), noinline)) static void
reference (uint64_t *lane)
{
  uint64_t moving = lane[0];
  for (int k = 0; k < 20; k++)
    {
      uint64_t displaced = lane[slot[k]];
      lane[slot[k]] = moving << turn[k] | moving >> (64 - turn[k]);
      moving = displaced;
    }
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  uint64_t got[20], expected[20];
  for (int k = 0; k < 20; k++)
    got[k] = expected[k] = (k + 1) * 0x9e3779b97f4a7c15;
  for (int t = 0; t < 10; t++)
    {
      subject (got);
      reference (expected);
    }
  return memcmp (got, expected, sizeof got) != 0;
}
