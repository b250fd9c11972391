#include "plan/budget.h"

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
  if (wanted.bytes <= 0)
    return true;
  int64_t left = limit - m_spent;
  for (const auto &[merit, bytes] : m_bytes_by_merit)
    {
      if (merit <= wanted.gain_per_byte () || left < wanted.bytes)
        break;
      /* A better offer that cannot fit holds nothing back.  */
      if (bytes <= left)
        left -= bytes;
    }
  return wanted.bytes <= left;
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
