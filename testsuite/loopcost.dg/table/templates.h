template <int trips>
__attribute__ ((noinline)) unsigned
hash (unsigned sum)
{
  for (int i = 0; i < trips; i++)
    sum = sum * 3 + i * i % 101;
  return sum;
}

unsigned hash_elsewhere (unsigned sum);
