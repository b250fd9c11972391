#include "../fuzz/parsers.h"
#include "unit.h"

TEST (parsers_keep_their_properties_on_mutated_input)
{
  for (const fuzz::target &parser : fuzz::targets ())
    {
      const fuzz::outcome result = fuzz::run (parser, 10000, 1);
      CHECK_EQ (result.fault, "");
      /* Both sides of each parser are reached.  */
      CHECK (result.taken > 300 && result.taken < 9000);
    }
}
