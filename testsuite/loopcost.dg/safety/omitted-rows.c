// Some words start in an omitted element and end in one that is listed.  GCC's
// fold_ctor_reference reads those as 0.
// { dg-do run }
// { dg-final { scan-remark {optimized: .*as a constant, and the loop removed} } }
#include <stdint.h>
#include <string.h>
static const uint16_t rows[16][3] = { [1] = { 1, 2, 3 }, [5] = { 4, 5, 6 } };
__attribute__ ((noipa)) uint32_t
checksum (void)
{
  uint32_t sum = 0, word;
  for (size_t i = 0; i < sizeof rows; i += 4)
    {
      memcpy (&word, (const char *)rows + i, 4);
      sum += word;
    }
  return sum;
}
int
main (void)
{
  const uint32_t expected
      = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 0x7000e : 0xe0007;
  return checksum () != expected;
}
