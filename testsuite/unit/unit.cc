/* Runs every TEST, and prints a PASS or FAIL line for each.  */

#include "unit.h"

#include <cstdio>
#include <cstring>
#include <vector>

namespace
{

struct test
{
  const char *file;
  const char *name;
  void (*body) ();
};

/* In a function, since other files add to it before main.  */
std::vector<test> &
tests ()
{
  static std::vector<test> all;
  return all;
}

/* A property test can fail thousands of times for one cause.  */
constexpr int most_failures_shown = 10;
int failures_in_test = 0;

} // namespace

bool
unit::add_test (const char *file, const char *name, void (*body) ()) noexcept
{
  tests ().push_back ({ file, name, body });
  return true;
}

void
unit::fail (const char *file, int line, const std::string &message)
{
  if (failures_in_test++ < most_failures_shown)
    printf ("%s:%d: check failed: %s\n", file, line, message.c_str ());
}

int
main ()
{
  bool failed = false;
  for (const test &each : tests ())
    {
      failures_in_test = 0;
      each.body ();
      printf ("%s: unit/%s %s\n", failures_in_test ? "FAIL" : "PASS",
              basename (each.file), each.name);
      fflush (stdout);
      failed |= failures_in_test != 0;
    }
  return failed ? 1 : 0;
}
