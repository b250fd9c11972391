/* Force does not put a hardware loop around a call, however it arises.  */
/* { dg-do compile { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fPIC -fno-tree-vectorize -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-hwloop-force" } */

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 wide;
#else
typedef unsigned long long wide;
#endif

#ifdef __arm__
#define COUNTER "lr"
#else
#define COUNTER "ctr"
#endif

int transform (int);

void
plain_call (int *p, int n)
{
  for (int i = 0; i < n; i++)
    p[i] = transform (p[i]);
}
/* { dg-final { scan-remark-times "the body has a call" 1 } } */

void
wide_division (wide *p, wide divisor, int n)
{
  for (int i = 0; i < n; i++)
    p[i] /= divisor;
}

void
wide_conversion (float *out, const wide *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] = in[i];
}
/* { dg-final { scan-remark-times "operation that becomes a library call" 2 } } */

/* Only the instructions show this one.  */
struct block
{
  char bytes[1000];
};

void
large_copy (struct block *out, const struct block *in, const int *at, int n)
{
  for (int i = 0; i < n; i++)
    out[at[i]] = in[i];
}
/* { dg-final { scan-remark-times "operation in the body became a call" 1 } } */

void
clobber (int n)
{
  for (int i = 0; i < n; i++)
    asm volatile("" : : : COUNTER);
}
/* { dg-final { scan-remark-times "an asm may use the counter's register" 1 } } */

void
asm_of_any_size (int *p, int n)
{
  for (int i = 0; i < n; i++)
    asm(".rept 3000\nnop\n.endr" : "+r"(p[i]));
}
/* { dg-final { scan-remark-times "an asm of unknown size" 1 } } */

/* { dg-final { scan-remark-not "loopcost: hardware loop" } } */
/* { dg-final { scan-assembler-not {\t(le\t|bdn?z)} } } */
