/* Keeps the counts of blocks consistent while a loop is reshaped.  */

#ifndef LOOPCOST_OPT_REWRITE_PROFILE_H
#define LOOPCOST_OPT_REWRITE_PROFILE_H

#include "gcc.h"

namespace loopcost
{

/* CHANCE as a guess.  */
profile_probability probability_of (double chance);

/* Give BRANCH the CHANCE, and the other way out of its test the rest.  */
void set_chance (edge branch, double chance);

/* The part of the profile from a loop's entry to the blocks that it leaves to.
   Those keep their counts, so the rest of the function is not touched.  */
class profile_region
{
public:
  /* Before LOOP changes.  COUNTED is the exit, if any, whose copies get their
     chances from the transformation.  */
  profile_region (class loop *loop, edge counted);

  /* Iterations for one entry, as the loop was.  */
  double
  trips () const
  {
    return m_trips;
  }

  /* Afterwards: derive the counts from the chances of the branches.  */
  void recount () const;

private:
  using weights = std::unordered_map<basic_block, double>;

  static weights propagate (const std::vector<basic_block> &order);
  void rebalance_exits (const std::vector<basic_block> &order,
                        const weights &runs) const;

  basic_block m_top;
  double m_trips;
  std::vector<basic_block> m_ends;
  /* The part of the entries that leaves to each end but the counted one.  */
  weights m_early_leavers;
};

} // namespace loopcost

#endif
