// Each look-up waits for the last, and meanwhile the back edge is free.
// { dg-require-effective-target x86 }
// { dg-final { scan-remark-times {optimized: loopcost: unrolled fully \(40 iter} 1 } }
// { dg-final { scan-remark {not unrolled fully: not worth it: .* saves 0 cycles} } }

extern const unsigned char box[256];

struct state
{
  unsigned char bytes[40];
};

#define STIR(INDEX)                                                           \
  for (unsigned round = 0; round < rounds; round++)                           \
    for (int i = 0; i < 40; i++)                                              \
  last = all->bytes[i] ^= box[INDEX]

unsigned
chained (struct state *all, unsigned last, unsigned rounds)
{
  STIR (last);
  return last;
}

unsigned
independent (struct state *all, unsigned last, unsigned rounds)
{
  STIR (all->bytes[i]);
  return last;
}
