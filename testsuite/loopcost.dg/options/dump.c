/* The dump option alone writes the dumps of loopcost's passes.  */
/* { dg-options "-O2 -fplugin-arg-loopcost-dump" } */

void use (int);

void
count (int n)
{
  for (int i = 0; i < n; i++)
    use (i);
}

/* { dg-final { scan-dump loopcost-directives "dump.c:9 in count" } } */
