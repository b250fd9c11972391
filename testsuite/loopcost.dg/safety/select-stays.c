// Stock GCC makes the select an IT block.  Eight copies would branch on the
// secret instead.
// { dg-do run { target arm } }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-additional-options "-fplugin-arg-loopcost-unroll-partial=off -fplugin-arg-loopcost-effort=speed" }
// { dg-final { scan-remark {GCC would make a branch, .* of the select} { target { ! gcc14 } } } }
// { dg-final { scan-assembler-times {\t(b(eq|ne|cc|cs|mi|pl)|cbn?z)\t} 1 { target { ! gcc14 } } } }
// { dg-final { scan-assembler-not {\t(b(eq|ne|cc|cs|mi|pl)|cbn?z)\t} { target gcc14 } } }
#define SECRET 0xffffffff
__attribute__ ((noipa)) unsigned
subject (unsigned secret)
{
  for (int i = 0; i < 8; i++)
    secret = secret >> 1 ^ (secret & 1 ? 0xedb88320 : 0);
  return secret;
}
int
main (void)
{
  return !subject (SECRET) != !SECRET;
}
