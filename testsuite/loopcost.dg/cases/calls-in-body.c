// The body is one opaque call, so copies of it fold nothing. Wanted: the loop
// stays rolled although its trip count is a small constant.
// { dg-do run }
// { dg-final { scan-remark "not unrolled fully" } }
// { dg-final { scan-dump-times optimized {emit \(tag} 1 } }

static unsigned digest;

__attribute__ ((noipa)) void
emit (const char *tag, unsigned channel)
{
  digest += *tag * channel;
}

__attribute__ ((noipa)) void
subject (const char *tag)
{
  for (unsigned channel = 0; channel < 24; channel++)
    emit (tag, channel);
}

int
main (void)
{
  subject ("\3");
  return digest != 3 * 276;
}
