// A loop in RAM that copies its table must not call memcpy, which is in flash.
// { dg-options "-O2 -fplugin-arg-loopcost-table-section=.ramfunc" }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-additional-options "-fplugin-arg-loopcost-unroll=off" }
// { dg-final { scan-remark {optimized: .*a table of 200 1-byte entries} { target { ! { powerpc32 || aarch64 } } } } }
// { dg-final { no-new-calls } }
__attribute__ ((section (".ramfunc"))) void
fill_pattern (unsigned char *page)
{
  for (int i = 0; i < 200; i++)
    page[i] = i * i * i % 251;
}
