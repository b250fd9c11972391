// On x87 a result depends on which values stay in registers.
// { dg-do compile { target x86 } }
// { dg-options "-O2 -mfpmath=387 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {its nest computes with excess precision} } }
// { dg-final { same-as-stock } }

float
weigh (const float *x)
{
  float sum = 0;
  for (int i = 0; i < 40; i++)
    sum += x[i] * (i * 0.1f + 0.7f);
  return sum;
}
