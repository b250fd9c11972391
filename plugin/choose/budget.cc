#include "choose/budget.h"

#include <algorithm>

namespace loopcost
{

void
budget::forecast (int function, offer later)
{
  if (later.bytes > 0)
    m_forecasts[function].push_back (
        m_bytes_by_merit.emplace (later.gain_per_byte (), later.bytes));
}

void
budget::begin (int function)
{
  for (const ranking::iterator entry : m_forecasts[function])
    m_bytes_by_merit.erase (entry);
  m_forecasts.erase (function);
}

bool
budget::affords (offer wanted, int64_t limit) const
{
  return wanted.bytes <= 0
         || wanted.bytes
                <= left_beside_better (wanted.gain_per_byte (), limit);
}

int64_t
budget::room_for (int function, int64_t limit) const
{
  double best = 0;
  if (const auto own = m_forecasts.find (function); own != m_forecasts.end ())
    for (const ranking::iterator entry : own->second)
      best = std::max (best, entry->first);
  return left_beside_better (best, limit);
}

int64_t
budget::left_beside_better (double merit, int64_t limit) const
{
  int64_t left = limit - m_spent;
  for (const auto &[other, bytes] : m_bytes_by_merit)
    {
      if (other <= merit || left <= 0)
        break;
      /* A better offer that cannot fit holds nothing back.  */
      if (bytes <= left)
        left -= bytes;
    }
  return left;
}

void
budget::spend (int64_t bytes)
{
  /* An estimated saving is too uncertain to spend elsewhere.  */
  if (bytes > 0)
    m_spent += bytes;
}

void
budget::refund (int64_t bytes)
{
  if (bytes > 0)
    m_spent -= bytes;
}

} // namespace loopcost
