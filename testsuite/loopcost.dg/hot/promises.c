// Heat waives no promise.
// { dg-options "-Os" }
// { dg-final { scan-remark-times {not compiled for speed: a volatile access} 2 } }
// { dg-final { scan-remark-not {is inlined} } }
// { dg-final { same-as-stock } }
#define HOT __attribute__ ((loopcost ("hot(100000)")))

extern volatile unsigned port;

HOT void
delay (int n)
{
  for (int i = 0; i < n; i++)
    __asm__ volatile("nop");
}

unsigned
encode (unsigned x)
{
  return (x * 5 ^ x >> 3) * 9 + (x >> 7 & x) * 3 + (x >> 11 | x << 2);
}

// The call is part of the waveform's period.
HOT void
send (const unsigned *words, int n)
{
  for (int i = 0; i < n; i++)
    port = encode (words[i]);
}
