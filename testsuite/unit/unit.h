/* Unit tests of the code that needs no GCC:

     TEST (name) { CHECK (condition); CHECK_EQ (actual, expected); }

   A failed check fails its test, which still runs to its end.  */

#ifndef LOOPCOST_UNIT_H
#define LOOPCOST_UNIT_H

#include <sstream>
#include <string>
#include <type_traits>
#include <utility>

namespace unit
{

bool add_test (const char *file, const char *name, void (*body) ()) noexcept;
void fail (const char *file, int line, const std::string &message);

template <typename T, typename = void> inline constexpr bool printable = false;

template <typename T>
inline constexpr bool
    printable<T, std::void_t<decltype (std::declval<std::ostream &> ()
                                       << std::declval<T> ())>> = true;

template <typename T>
std::string
show (const T &value)
{
  std::ostringstream text;
  if constexpr (std::is_enum_v<T>)
    text << static_cast<long> (value);
  else if constexpr (printable<T>)
    text << value;
  else
    text << "(unprintable)";
  return text.str ();
}

/* Integers compare by value, so that a literal needs no suffix.  */
template <typename A, typename B>
bool
equal (const A &a, const B &b)
{
  if constexpr (std::is_integral_v<A> && std::is_integral_v<B>)
    return static_cast<__int128> (a) == static_cast<__int128> (b);
  else
    return a == b;
}

inline void
check (bool holds, const char *file, int line, const char *text)
{
  if (!holds)
    fail (file, line, text);
}

template <typename A, typename B>
void
check_equal (const A &actual, const B &expected, const char *file, int line,
             const char *text)
{
  if (!equal (actual, expected))
    fail (file, line,
          text + (" is " + show (actual)) + ", not " + show (expected));
}

} // namespace unit

#define TEST(NAME)                                                            \
  static void test_##NAME ();                                                 \
  static const bool added_##NAME                                              \
      = unit::add_test (__FILE__, #NAME, test_##NAME);                        \
  static void test_##NAME ()

#define CHECK(...)                                                            \
  unit::check (static_cast<bool> (__VA_ARGS__), __FILE__, __LINE__,           \
               #__VA_ARGS__)

#define CHECK_EQ(ACTUAL, ...)                                                 \
  unit::check_equal ((ACTUAL), (__VA_ARGS__), __FILE__, __LINE__, #ACTUAL)

#endif
