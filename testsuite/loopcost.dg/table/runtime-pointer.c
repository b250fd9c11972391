// The two pointers share a base, but not a known distance.
// { dg-final { scan-remark-not {evaluator's budget|too large} } }
// { dg-final { scan-remark {the trip count is known only at run time} } }

extern const unsigned char text[];

unsigned
scramble (int n)
{
  unsigned state = 7;
  for (const unsigned char *p = text + 3 * n; p != text; p -= 3)
    state = state << 1 | ((state >> 6 ^ state >> 3) & 1);
  return state;
}
