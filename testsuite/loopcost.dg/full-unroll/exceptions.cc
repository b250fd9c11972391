// A copy that throws leaves with its own iteration's values.
// { dg-do run }
// { dg-require-effective-target libstdcxx }
// { dg-options "-O2 -g -fchecking=2 -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark {unrolled fully \(6 iterations} } }

static int destroyed;

struct guard
{
  int weight;
  ~guard () { destroyed += weight; }
};

__attribute__ ((noipa)) void
check (int step, int limit)
{
  if (step == limit)
    throw step;
}

__attribute__ ((noipa)) int
climb (int limit)
{
  int sum = 0;
  try
    {
      for (int i = 0; i < 6; i++)
        {
          const guard held{ 1 << i };
          sum += i;
          check (i, limit);
        }
    }
  catch (int step)
    {
      return 100 * step + sum;
    }
  return sum;
}

int
main ()
{
  return climb (3) != 306 || destroyed != 15 || climb (9) != 15;
}
