// A delay loop is calibrated on its cycles for each trip.
// { dg-options "-O2 -fplugin-arg-loopcost-unroll-runtime=on" }
// { dg-final { scan-remark {may be there for its timing} } }
// { dg-final { same-as-stock } }

volatile unsigned pin;

__attribute__ ((noipa)) void
subject (unsigned trips)
{
  pin = 1;
  for (unsigned i = 0; i < trips; i++)
    __asm__ volatile("nop");
  pin = 2;
}

int
main (void)
{
  subject (1000);
  return pin != 2;
}
