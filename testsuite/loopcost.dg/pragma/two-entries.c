/* A loop that is entered in the middle is no loop to GCC, so its pragma cannot
   be met.  Code that is never reached needs no warning.  */

void use (int);

void
entered_twice (int n)
{
  if (n & 1)
    goto middle;
#pragma GCC unroll 4
  while (n > 0) /* { dg-warning "entered in the middle" } */
    {
      use (n--);
    middle:
      use (n--);
    }
}

void
never_reached (int n)
{
  if (0)
#pragma loopcost unroll(4)
    while (n--)
      use (n);
}
