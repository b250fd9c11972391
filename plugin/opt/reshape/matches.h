/* What the transformations share that replace single statements: one proposal
   for all that they have matched in a loop.  */

#ifndef LOOPCOST_OPT_RESHAPE_MATCHES_H
#define LOOPCOST_OPT_RESHAPE_MATCHES_H

#include "opt/reshape/proposal.h"

namespace loopcost
{

template <typename match_type> class match_list
{
public:
  match_list (class loop *loop, cost_model &costs)
      : m_loop (loop), m_costs (costs)
  {
  }

  /* FOUND saves so much each time that BLOCK runs.  */
  void
  add (const match_type &found, basic_block block, const cost &saved)
  {
    m_matches.push_back (found);
    m_saved += saved.repeated (cost_model::runs_of (block, m_loop));
  }

  /* The remark counts them as ONE or MANY, and ends with DONE.  REPLACE_ALL
     takes the vector of matches.  */
  template <typename function>
  proposals
  offer (const char *one, const char *many, const char *done,
         function replace_all, const cost &set_up = {}) const
  {
    if (m_matches.empty ())
      return {};
    proposal all;
    all.text = counted (m_matches.size (), one, many) + done;
    all.gives = gain_in (m_loop, m_saved, set_up, m_costs);
    all.apply = [replace_all, matches = m_matches] { replace_all (matches); };
    return { all };
  }

private:
  class loop *m_loop;
  cost_model &m_costs;
  std::vector<match_type> m_matches;
  cost m_saved;
};

} // namespace loopcost

#endif
