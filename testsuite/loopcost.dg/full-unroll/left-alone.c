// Each of these would be unrolled but for one thing.
// { dg-options "-O2 -fno-ipa-icf  -fplugin-arg-loopcost-table=off -fplugin-arg-loopcost-helium=off" }
// { dg-final { scan-remark-times {optimized: loopcost: unrolled} 1 } }
// { dg-final { scan-remark {not unrolled fully: the loop is cold} } }
// { dg-final { scan-remark {not unrolled fully: a directive forbids it} } }
// { dg-final { scan-remark {not unrolled fully: the loop is entered only} } }
// { dg-final { scan-remark {not unrolled fully: -fno-unroll-loops} } }
// { dg-final { scan-remark {not unrolled fully: .*(for size|threshold of 50)} } }

extern int x[];
#define SUM(pragma)                                                           \
  int sum = 0;                                                                \
  pragma for (int i = 0; i < 20; i++) sum += x[i * i % 23] >> i % 3;          \
  return sum;

int
plain (void)
{
  SUM ()
}
__attribute__ ((cold)) int
cold (void)
{
  SUM ()
}
__attribute__ ((optimize ("O0"))) int
unoptimised (void)
{
  SUM ()
}
__attribute__ ((optimize ("Og"))) int
for_debugging (void)
{
  SUM ()
}
__attribute__ ((optimize ("Os"))) int
for_size (void)
{
  SUM ()
}
__attribute__ ((optimize ("no-unroll-loops"))) int
forbidden (void)
{
  SUM ()
}
int
pinned (void)
{
  SUM (_Pragma ("GCC unroll 1"))
}
int
main (void)
{
  SUM ()
}
