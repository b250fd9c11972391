/* Without foreign-pragmas, other compilers' pragmas stay unknown.  */
/* { dg-options "-O2 -Wunknown-pragmas" } */

void use (int);

void
rolled (int n)
{
#pragma unroll 4 /* { dg-warning "ignoring" } */
  while (n--)
    use (n);
}

/* { dg-final { scan-dump loopcost-directives { in rolled asks nothing\n} } } */
