/* Finds how many of a function's transformations, in their order, can be made
   before one breaks a promise.  As a rule all can, so that is tried first.
   Free of GCC's headers.  */

#ifndef LOOPCOST_TRIAL_PREFIX_SEARCH_H
#define LOOPCOST_TRIAL_PREFIX_SEARCH_H

#include <algorithm>
#include <cstdint>

namespace loopcost
{

class prefix_search
{
public:
  static constexpr int64_t all = INT64_MAX;

  /* The number to try next.  An offender is likelier than not to be followed
     by another, so the search starts from the front.  */
  int64_t
  next () const
  {
    if (!m_has_failed)
      return all;
    return m_sound + std::min (m_sound + 1, (m_unsound - m_sound) / 2);
  }

  /* The trial of next () has ended.  It met OFFERS transformations.  */
  void
  record (bool kept_promises, int64_t offers = all)
  {
    const int64_t tried = next ();
    if (kept_promises)
      m_sound = tried;
    else
      m_unsound = std::min (tried, offers);
    m_has_failed |= !kept_promises;
  }

  bool
  done () const
  {
    return m_unsound - m_sound <= 1;
  }

  /* The most that are known to keep the promises.  */
  int64_t
  sound () const
  {
    return m_sound;
  }

private:
  int64_t m_sound = 0;
  int64_t m_unsound = all;
  bool m_has_failed = false;
};

} // namespace loopcost

#endif
