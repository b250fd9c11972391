// An interrupt handler gets no vectors that it did not have.
// { dg-do compile { target arm_mve } }
// { dg-skip-if "stock GCC gives it vectors" gcc15 }
// { dg-options "-O2 -Wno-attributes" }
// { dg-final { scan-remark {the floating-point and vector unit may be off} } }
// { dg-final { scan-assembler-not {\mq\d} } }

int in[256], out[256], count;

__attribute__ ((interrupt)) void
on_samples (void)
{
  for (int i = 0, n = count; i < n; i++)
    out[i] = (in[i] * 3 + out[i]) * in[i];
}
