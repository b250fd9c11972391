// At a constant offset, GCC misreads the bytes of a big-endian bit-field.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark {big-endian bit-fields} { target big_endian } } }
// { dg-final { scan-remark {optimized: } { target { ! big_endian } } } }
#include "../reshape/arrays.h"

struct record
{
  unsigned key : 19;
  int value;
};
static const struct record records[3]
    = { { 478541, 1 }, { 316985, -372023551 }, { 201302 } };
static const union
{
  struct record records[3];
  unsigned char bytes[24];
} both = { { { 478541, 1 }, { 316985, -372023551 }, { 201302 } } };

TWIN (unsigned, by_pointer, (unsigned sum), {
  for (unsigned i = 0; i < sizeof records; i++)
    sum = sum * 31 + ((const unsigned char *)records)[i];
  return sum;
})

TWIN (unsigned, by_union, (unsigned sum), {
  for (unsigned i = 0; i < sizeof both; i++)
    sum = sum * 31 + both.bytes[i];
  return sum;
})

int
main (void)
{
  SAME (by_pointer, 1);
  SAME (by_union, 1);
}
