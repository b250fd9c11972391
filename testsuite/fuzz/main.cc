/* Usage: fuzz INPUTS SEED  */

#include "parsers.h"
#include "spelling.h"

#include <cstdio>

int
main (int argc, char **argv)
{
  const auto argument = [&] (int i) {
    return loopcost::parse_number (i < argc ? argv[i] : "", 0, INT32_MAX);
  };
  if (!argument (1) || !argument (2))
    {
      fputs ("usage: fuzz INPUTS SEED\n", stderr);
      return 2;
    }
  bool failed = false;
  for (const fuzz::target &parser : fuzz::targets ())
    {
      const fuzz::outcome result
          = fuzz::run (parser, *argument (1), *argument (2));
      printf ("%s: %s inputs, %ld of them valid: %s\n", parser.name, argv[1],
              result.taken,
              result.fault.empty () ? "no fault" : result.fault.c_str ());
      failed |= !result.fault.empty ();
    }
  return failed;
}
