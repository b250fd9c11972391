/* What a transformation hands to opt/reshape/pass.  It finds what is legal and
   prices it; the pass chooses, applies and reports.  */

#ifndef LOOPCOST_OPT_RESHAPE_PROPOSAL_H
#define LOOPCOST_OPT_RESHAPE_PROPOSAL_H

#include "choose/reshaping-plan.h"
#include "machine/statement-cost.h"

namespace loopcost
{

struct proposal : reshaping_offer
{
  /* The outermost loop whose blocks it copies or rearranges.  No other
     proposal is taken there in the same pass.  */
  class loop *region = nullptr;
  /* Set if the transformation knows better than the usual guesses.  */
  std::optional<loop_summary> summary;
  /* It cannot fail.  The pass brings SSA form up to date afterwards.  */
  std::function<void ()> apply;
};

using proposals = std::vector<proposal>;

struct reshaping : reshaping_terms
{
  /* Nothing for a loop that the transformation does not concern.  Gains are
     for one entry into LOOP.  */
  proposals (*propose) (class loop *loop, cost_model &costs,
                        const policy &rules);

  /* What it needs of the earlier rounds, in a loop that forces it.  */
  enum class needs
  {
    nothing,
    /* It comes after Helium, which would leave it nothing to change.  */
    scalar_loop
  };
  needs when_forced = needs::nothing;
};

/* The only answer for a loop that it would concern, but for an obstacle.  */
inline proposals
refused (cause reason, std::string text)
{
  proposals none (1);
  none[0].obstacle = { reason, std::move (text) };
  return none;
}

/* The gain of a change that takes SAVED out of each iteration of LOOP, and
   adds SET_UP to each entry.  */
gain gain_in (class loop *loop, const cost &saved, const cost &set_up,
              cost_model &costs);

/* A second copy of LOOP, which takes room but no time.  */
cost copy_of (class loop *loop, cost_model &costs);

/* What a change would make true of a loop.  */
struct supposition
{
  statement_set gone;
  std::optional<uint64_t> trips;
  /* Those trips are known when the later passes choose.  */
  bool count_is_constant = true;
};

/* What vectors would then give LOOP, if it is to have any.  */
std::optional<gain> forecast_vectors_alone (class loop *loop,
                                            cost_model &costs,
                                            const policy &rules,
                                            const supposition &supposed);

/* For a change that leaves an asm in LOOP, which GCC cannot vectorise.  */
gain loss_of_vectors (class loop *loop, cost_model &costs,
                      const policy &rules);

/* The most that vectors, unrolling and a hardware loop would then give LOOP.
 */
gain forecast_later_passes (class loop *loop, cost_model &costs,
                            const policy &rules,
                            const supposition &supposed = {});

/* The same for the passes that run before Helium's, and so may count on it. */
gain forecast_all_passes (class loop *loop, cost_model &costs,
                          const policy &rules,
                          const supposition &supposed = {});

} // namespace loopcost

#endif
