// The same nest gets bytes under the main loop, and none before it.
// { dg-options "-O2 -fno-ipa-icf -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark {:\d+:3: missed: loopcost: not unrolled fully: the loop is entered only once} } }
// { dg-final { scan-remark-times {optimized: loopcost: unrolled fully} 1 } }

#define DIGEST                                                                \
  for (int i = 0; i < 16; i++)                                                \
  sum = sum * 3 + (key[i * 7 % 16] >> i % 5)

extern unsigned key[16], sum;
void wait (void);

// Neither is inlined, so only the call graph tells them apart.
__attribute__ ((noinline)) static void
set_up (void)
{
  DIGEST;
}

__attribute__ ((noinline)) static void
work (void)
{
  DIGEST;
}

int
main (void)
{
  set_up ();
  for (;; wait ())
    work ();
}
