// A table can share the section of the function that reads it.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-table-section=.text.ram" }
// { dg-additional-options "-fplugin-arg-loopcost-table-min-cost=7" { target arm } }
// { dg-final { scan-remark {a table of 100 1-byte entries} } }
// { dg-final { scan-assembler-not {rodata\.__loopcost} } }

__attribute__ ((noipa, section (".text.ram"))) unsigned
in_ram (unsigned sum)
{
  for (unsigned i = 0; i < 100; i++)
    sum ^= (sum >> 9) + i * i % 101 / 3;
  return sum;
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  unsigned sum = 12345678;
  for (unsigned i = 0; i < 100; i++)
    sum ^= (sum >> 9) + i * i % 101 / 3;
  return in_ram (12345678) != sum;
}
