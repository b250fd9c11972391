/* A limit on bytes for a whole translation unit, spent on the best gain per
   byte first.  GCC compiles one function at a time, so the budget holds bytes
   back for better offers that are forecast for later functions.  Free of GCC's
   headers.  */

#ifndef LOOPCOST_CHOOSE_BUDGET_H
#define LOOPCOST_CHOOSE_BUDGET_H

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

namespace loopcost
{

struct offer
{
  double gain = 0;
  int64_t bytes = 0;

  double
  gain_per_byte () const
  {
    return gain / double (bytes > 0 ? bytes : 1);
  }
};

class budget
{
public:
  /* FUNCTION is likely to make the offer LATER when its turn comes.  */
  void forecast (int function, offer later);
  /* From here on FUNCTION makes its offers in earnest.  */
  void begin (int function);

  /* Whether WANTED fits under LIMIT beside the better forecasts.  */
  bool affords (offer wanted, int64_t limit) const;
  void spend (int64_t bytes);
  /* What was granted has not come about.  */
  void refund (int64_t bytes);

  /* All that has been granted has turned out to take BYTES.  */
  void
  correct (int64_t bytes)
  {
    m_spent = bytes;
  }
  /* The most that FUNCTION could win under LIMIT, going by the best of its
     forecasts.  Ask before it begins.  */
  int64_t room_for (int function, int64_t limit) const;

  int64_t
  spent () const
  {
    return m_spent;
  }

private:
  using ranking = std::multimap<double, int64_t, std::greater<>>;

  int64_t left_beside_better (double merit, int64_t limit) const;

  ranking m_bytes_by_merit;
  std::map<int, std::vector<ranking::iterator>> m_forecasts;
  int64_t m_spent = 0;
};

} // namespace loopcost

#endif
