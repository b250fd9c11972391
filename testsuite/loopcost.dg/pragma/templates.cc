/* { dg-options "-O2 -std=c++17 -Wall -Wextra -fchecking=2 -fcompare-debug -fplugin-arg-loopcost-warn-unmet=off" } */

void use (int);
bool more ();

struct span
{
  const int *first, *last;
  ~span ();
  const int *
  begin () const
  {
    return first;
  }
  const int *
  end () const
  {
    return last;
  }
};
span numbers ();

template <int copies>
void
by_parameter (int n)
{
#pragma loopcost unroll(copies) table(disable)
  for (int i = 0; i < n; i++)
    use (i);
}
template void by_parameter<3> (int);
template void by_parameter<5> (int);

template <typename T> struct box
{
  static constexpr int width = sizeof (T);
  explicit box (int n);
  void local (int n);
};

template <typename T> box<T>::box (int n)
{
#pragma loopcost unroll(width)
  while (n--)
    use (n);
}

template <typename T>
void
box<T>::local (int n)
{
  constexpr int twice = 2 * sizeof (T);
  [n] (auto step) {
#pragma loopcost unroll(twice)
    for (int i = 0; i < n; i += step)
      use (i);
  }(1);
}
template struct box<char[7]>;

namespace ranges
{
void
plain ()
{
#pragma loopcost unroll(2)
  for (int x : numbers ())
    use (x);
}

template <typename T>
void
generic (const T &all)
{
#pragma loopcost unroll(4)
  for (auto x : all)
    use (x);
}
template void generic (const span &);
} // namespace ranges

void
declares_in_test ()
{
#pragma GCC unroll 6
  while (bool going = more ())
    use (going);
}

void
catches (int n)
{
#pragma loopcost unroll(8)
  for (span s = numbers (); n; n--)
    try
      {
        use (n);
      }
    catch (int thrown)
      {
        use (thrown);
      }
}

template <unsigned copies>
constexpr unsigned
mix (unsigned n)
{
  unsigned hash = 0;
#pragma loopcost hwloop(disable)
#pragma loopcost unroll(copies)
  for (unsigned i = 1; i <= n; i++)
    hash = hash * 31 + i;
  return hash;
}
static_assert (mix<2> (2) == 33);
unsigned (*mixer) (unsigned) = mix<9>;

template <typename T>
[[gnu::loopcost ("unroll(10)")]] void
attributed (T n)
{
  while (n--)
    use (n);
}
template void attributed (int);
template void attributed (short);

/* { dg-final { scan-dump loopcost-directives { in by_parameter asks unroll\(3\) table\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in by_parameter asks unroll\(5\) table\(disable\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in box::box asks unroll\(7\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in box::local::\S* asks unroll\(14\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in ranges::plain asks unroll\(2\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in ranges::generic asks unroll\(4\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in declares_in_test asks unroll\(6\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in catches asks unroll\(8\)\n} } } */
/* { dg-final { scan-dump loopcost-directives { in mix asks unroll\(9\) hwloop\(disable\)\n} } } */
/* { dg-final { scan-dump-times loopcost-directives { in attributed asks unroll\(10\)} 2 } } */
