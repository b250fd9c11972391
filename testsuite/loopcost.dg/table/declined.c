// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off" }
// { dg-final { scan-remark-not {computed at compile time} } }
// { dg-final { scan-remark {no table: too large: at least 1000000000000 } } }
// { dg-final { scan-remark {no table: .* evaluator's budget} } }
// { dg-final { scan-remark {no table: the loop is cold} } }
// { dg-final { scan-remark {no table: the loop is entered only once} } }
// { dg-final { scan-remark {no table: the loop stores at least 100 bytes} } }
// { dg-final { scan-remark {no table: the function has its own section} } }
// { dg-final { scan-remark {no table: .* optimised for size} } }
// { dg-final { scan-remark {no table: .* under table-min-cost=8} } }

extern unsigned x[];
#define SUM(trips, index)                                                     \
  unsigned sum = 0;                                                           \
  for (unsigned i = 0; i < (trips); i++)                                      \
    sum = sum * 3 + x[index];                                                 \
  return sum;

unsigned
huge (void)
{
  unsigned sum = 0;
  for (unsigned i = 0; i < 1000000; i++)
    for (unsigned j = 0; j < 1000000; j++)
      sum += x[i * j % 101 / 3 % 31];
  return sum;
}

unsigned
slow (void)
{
  unsigned sum = 0;
  for (unsigned i = 0; i < 100; i++)
    {
      unsigned state = i;
      for (unsigned j = 0; j < 100000000; j++)
        state = state * state + 1;
      sum += x[state & 15];
    }
  return sum;
}

unsigned char squares[100];

void
initialise (void)
{
  for (int i = 0; i < 100; i++)
    squares[i] = i * i % 101 / 3;
}

#define DEAR                                                                  \
  SUM (100, ((i * i % 101 / 3 * i % 97 + 900 / (i + 1)) * i % 89 ^ i) / 5)
__attribute__ ((cold)) unsigned
cold (void)
{
  DEAR
}
__attribute__ ((section (".ram"))) unsigned
in_ram (void)
{
  DEAR
}
__attribute__ ((optimize ("Os"))) unsigned
for_size (void)
{
  DEAR
}
int
main (void)
{
  DEAR
}
unsigned
cheap (void)
{
  SUM (100, (i ^ i >> 1 ^ 5) & 31)
}
