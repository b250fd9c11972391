// C++ programs run their constructors on every board.
// { dg-do run }

#include <array>

static volatile int seed = 3;
static const std::array<int, 2> values = { seed, seed + 1 };

int
main ()
{
  return values[1] != 4;
}
