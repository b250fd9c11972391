// Floating-point expressions of the index depend on the rounding mode, set
// errno and raise exceptions. A table of their values would lose all three.
// { dg-options "-frounding-math" }
// { dg-require-effective-target linux }
// { dg-final { stress-fires table } }
#include <errno.h>
#include <fenv.h>
#include <math.h>
#include <string.h>

#include "twin.h"

TWIN (void, rounded, (double (*out)[40]), {
  for (int i = 0; i < 40; i++)
    {
      out[0][i] = 1.0 / (i + 3);
      out[1][i] = sqrt (i + 2);
      out[2][i] = lrint (i * 0.25);
      out[3][i] = (float)(16777216 + i * i);
    }
})

#define FILL(name, value)                                                     \
  __attribute__ ((noipa)) void name (double *out)                             \
  {                                                                           \
    for (int i = 0; i < 40; i++)                                              \
      out[i] = (value);                                                       \
  }
FILL (domain_error, sqrt (38 - i))
FILL (pole_error, log (i))
FILL (range_error, exp (i * 19))
FILL (zero_divide, 1.0 / (i - 17))

static int
reports (void (*fill) (double *), int error, int exception)
{
  static double out[40];
  errno = 0;
  feclearexcept (FE_ALL_EXCEPT);
  fill (out);
  return errno == error
         && fetestexcept (FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW)
                == exception;
}

int
main (void)
{
  static const int mode[]
      = { FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST };
  static double got[4][40], expected[4][40];
  for (int m = 0; m < 4; m++)
    {
      CHECK (!fesetround (mode[m]));
      rounded (got);
      rounded_ref (expected);
      CHECK (!memcmp (got, expected, sizeof got));
    }
  CHECK (reports (domain_error, EDOM, FE_INVALID));
  CHECK (reports (pole_error, ERANGE, FE_DIVBYZERO));
  CHECK (reports (range_error, ERANGE, FE_OVERFLOW));
  CHECK (reports (zero_divide, 0, FE_DIVBYZERO));
  return 0;
}
