// Stock GCC 12 fuses this against the flags, and all of it.  Wider vectors
// would leave some elements to a scalar epilogue that does not.
// { dg-do compile { target { x86 && { ! gcc13 } } } }
// { dg-options "-O2 -mfma -ffp-contract=off" }
// { dg-final { scan-remark {contraction is off|stock GCC's, which fuses} } }
// { dg-final { same-as-stock } }

float in[256], out[256];

void
multiply (int n)
{
  for (int i = 0; i < n; i++)
    {
      out[2 * i]
          = in[2 * i] * in[2 * i + 128] - in[2 * i + 1] * in[2 * i + 129];
      out[2 * i + 1]
          = in[2 * i] * in[2 * i + 129] + in[2 * i + 1] * in[2 * i + 128];
    }
}
