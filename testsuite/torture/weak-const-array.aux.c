// The definitions that win at link time.
const int gain[24] = { [13] = 9 };
const int modulus[1] = { 11 };
const int blank[24] = { [13] = 3 };
const int elsewhere[24] = { [13] = 4 };
extern int patched[24];

int
shape (int i)
{
  return i + 1;
}

__attribute__ ((constructor)) static void
patch (void)
{
  patched[13] = 5;
}
