/* Taking #pragma GCC unroll from GCC leaves it #pragma GCC ivdep.  */
/* { dg-do compile { target x86 } } */
/* { dg-options "-O3 -fdump-tree-vect-details" } */

void
shift (int *to, const int *from, int n)
{
#pragma GCC ivdep
#pragma GCC unroll 1
  for (int i = 0; i < n; i++)
    to[i] = from[i] + 1;
}

/* { dg-final { scan-dump vect "vectorized 1 loops" } } */
/* { dg-final { scan-dump-not vect "versioned for vectorization" } } */
