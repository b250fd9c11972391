// Two units instantiate one function, and the linker keeps either copy.
// { dg-do run }
// { dg-require-effective-target libstdcxx }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -Wl,--gc-sections" }
// { dg-additional-sources "templates.aux.cc" }
// { dg-final { scan-remark {a table of 120 1-byte entries} } }
#include "templates.h"

__attribute__ ((optimize ("O0"))) int
main ()
{
  unsigned sum = 5;
  for (int i = 0; i < 120; i++)
    sum = sum * 3 + i * i % 101;
  return hash<120> (5) != sum || hash_elsewhere (5) != sum;
}
