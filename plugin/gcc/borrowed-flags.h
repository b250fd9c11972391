/* Some of GCC's flags, set for a few of its passes and then given back.  */

#ifndef LOOPCOST_GCC_BORROWED_FLAGS_H
#define LOOPCOST_GCC_BORROWED_FLAGS_H

#include <functional>
#include <vector>

namespace loopcost
{

class borrowed_flags
{
public:
  template <typename flag_type>
  void
  set (flag_type &flag, flag_type value)
  {
    m_undo.emplace_back ([&flag, old = flag] { flag = old; });
    flag = value;
  }

  template <typename flag_type>
  void
  clear (flag_type &flag)
  {
    set (flag, flag_type ());
  }

  void
  give_back ()
  {
    for (; !m_undo.empty (); m_undo.pop_back ())
      m_undo.back () ();
  }

private:
  std::vector<std::function<void ()>> m_undo;
};

} // namespace loopcost

#endif
