/* { dg-options "-O2 -Wall -fplugin-arg-loopcost-foreign-pragmas -fplugin-arg-loopcost-warn-unmet=off" } */

void use (int);

#define LOOP(name, pragma)                                                    \
  void name (int n)                                                           \
  {                                                                           \
    _Pragma (pragma)                                                          \
    while (n--)                                                               \
      use (__LINE__);                                                         \
  }

LOOP (bare, "unroll")
LOOP (counted, "unroll 4")
LOOP (bracketed, "unroll(3)")
LOOP (once, "unroll 1")
LOOP (never, "nounroll")
LOOP (clang_count, "clang loop vectorize_width(4, fixed) unroll_count(5)")
LOOP (clang_full, "clang loop unroll(full)")
LOOP (clang_disable, "clang loop unroll(disable)")
LOOP (clang_other, "clang loop vectorize(enable)")

void
malformed (int n)
{
#pragma unroll 4 4 /* { dg-warning "pragma ignored: expected the end" } */
  while (n--)
    use (n);
#pragma nounroll /* { dg-warning "pragma ignored: no for, while or do" } */
  use (n);
}

/* { dg-final { scan-dump loopcost-directives { in bare asks unroll\(enable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in counted asks unroll\(4\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in bracketed asks unroll\(3\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in once asks unroll\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in never asks unroll\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in clang_count asks unroll\(5\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in clang_full asks unroll\(full\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in clang_disable asks unroll\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in clang_other asks nothing\n} } } */
/* { dg-final { scan-dump loopcost-directives { in malformed asks nothing\n} } } */
