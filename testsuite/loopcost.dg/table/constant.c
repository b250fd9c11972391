// A loop that depends on no input is only a way of writing a constant.
// { dg-do run }
// { dg-final { scan-remark {as a constant, and the loop removed} } }
#include "../../torture/twin.h"

TWIN (unsigned, checksum, (void), {
  unsigned sum = 1;
  for (unsigned i = 0; i < 3000; i++)
    sum = sum * 31 + i % 7;
  return sum;
})

int
main (void)
{
  CHECK (checksum () == checksum_ref ());
}
