__attribute__ ((noipa)) double
weigh (const double *x)
{
  extern double cos (double);
  double sum = 0;
  for (int i = 0; i < 64; i++)
    sum += x[i] * cos (i);
  return sum;
}
