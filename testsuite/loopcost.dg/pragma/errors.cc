/* The C++ front end gives the same errors, once for all instances.  */
/* clang-format off */

void use (int);

#pragma loopcost unroll(4) /* { dg-error "outside any function" } */

int variable __attribute__ ((loopcost ("unroll(4)"))); /* { dg-error "only to functions" } */
void number (void) __attribute__ ((loopcost (4))); /* { dg-error "expected a string" } */
void slip (void) __attribute__ ((loopcost ("unroll(ful)"))); /* { dg-error "did you mean 'full'" } */

template <typename T> void
malformed (int n)
{
#pragma loopcost unrol(4) /* { dg-error "did you mean 'unroll'" } */
#pragma loopcost unroll(n) /* { dg-error "or a constant count for .unroll., not .n." } */
  while (n--)
    use (n);
    use (n);
}

template <typename T> void
no_loop (int n)
{
  int i;
#pragma loopcost unroll(2) /* { dg-error "no for, while or do loop" } */
  i = 0;
  for (; i < n; i++)
    use (i);
#pragma loopcost unroll(2) /* { dg-error "no for, while or do loop" } */
  use (0);
  while (n--)
    {
#pragma loopcost unroll(2) /* { dg-error "no for, while or do loop" } */
    }
#pragma loopcost unroll(2) /* { dg-error "no for, while or do loop" } */
  if (n)
    while (n--)
      use (n);
#pragma loopcost unroll(2) /* { dg-error "no for, while or do loop" } */
}

template void malformed<int> (int);
template void no_loop<int> (int);
template void no_loop<char> (int);
