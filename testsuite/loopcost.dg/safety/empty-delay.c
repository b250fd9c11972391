// A delay of 50 trips must not become a bare return.
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-additional-options "-fplugin-arg-loopcost-effort=speed" }
// { dg-final { scan-remark {may be there for its timing; it would have been: unrolled fully} { target { ! powerpc } } } }
// { dg-final { same-as-stock } }
__attribute__ ((noipa)) void
subject (void)
{
  for (int i = 0; i < 50; i++)
    __asm__ volatile("" ::: "memory");
}
int
main (void)
{
  subject ();
  return 0;
}
