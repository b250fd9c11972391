/* The attribute follows its function's loops, and yields to a pragma.  A
   "disable" also covers what is inlined into the function.  */
/* { dg-options "-O2 -fchecking=2 -fplugin-arg-loopcost-warn-unmet=off" } */

#if !__has_attribute(loopcost)
#error "the attribute is not registered"
#endif

void use (int);

__attribute__ ((loopcost ("unroll(3) table(force)"))) static inline void
inlined (int n)
{
  for (int i = 0; i < n; i++)
    use (i);
}

static inline void
helper (int n)
{
  for (int i = 0; i < n; i++)
    use (-i);
}

void host (int n) __attribute__ ((loopcost ("unroll(4)", "hwloop(disable)")));

void
host (int n)
{
  inlined (n);
  helper (n);
  for (int i = 0; i < n; i++)
    use (2 * i);
#pragma GCC unroll 5
  for (int i = 0; i < n; i++)
    use (3 * i);
}

/* { dg-final { scan-dump loopcost-directives { in inlined asks unroll\(3\) table\(force\) hwloop\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in helper asks hwloop\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in host asks unroll\(4\) hwloop\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in host asks unroll\(5\) hwloop\(disable\)\n} } } */
