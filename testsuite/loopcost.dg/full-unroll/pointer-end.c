// A pointer that runs to an end of its own making has a run-time count.
// { dg-options "-Os" }
// { dg-final { scan-remark {not unrolled fully: the trip count is known only at run time} } }
// { dg-final { scan-remark-not {\d+ iterations} } }

void
flip (char *s, unsigned n)
{
  for (char *end = s + n; s != end;)
    *s++ ^= 1;
}
