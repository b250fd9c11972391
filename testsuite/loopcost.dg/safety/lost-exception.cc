// A loop that can throw from a division has to stay.
// { dg-do run { target x86 } }
// { dg-options "-O2 -fnon-call-exceptions -fno-delete-dead-exceptions" }
// { dg-final { scan-remark {exit values not closed: the loop stays} } }
#include <csignal>
__attribute__ ((noipa)) int
f (int n, int k)
{
  int s = 0;
  for (int i = 0; i < n; i++)
    {
      s += i * i;
      [[maybe_unused]] int t = 100 / (k - i);
    }
  return s;
}
int
main ()
{
  std::signal (SIGFPE, [] (int) { throw 1; });
  try
    {
      f (100, 50);
    }
  catch (int)
    {
      return 0;
    }
  return 1;
}
