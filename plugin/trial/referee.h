/* Settles by trial compilations what only a function's final code can show:
   whether its changes pay, and whether they keep the promises.

   The first change to be offered starts two trials: one that makes none, and
   one that makes all that any pass will offer.  As a rule that is the end of
   it.  Changes that turn out not to pay are barred, so that their passes offer
   the next best, and the trial is repeated.  If it breaks a promise, a search
   finds the first offender, which is refused, and the rest are tried again.
   Whatever has been accepted, with nothing after it, is code that some trial
   has seen.

   A function that is compiled for speed changes everywhere.  That has a trial
   to itself, against which the gains of the other changes are measured.  */

#ifndef LOOPCOST_TRIAL_REFEREE_H
#define LOOPCOST_TRIAL_REFEREE_H

#include "choose/policy.h"
#include "trial/promises.h"
#include "trial/watch-list.h"

namespace loopcost
{

class referee
{
public:
  /* For the current function.  BYTES_SPENT count against max-growth.  */
  referee (const policy &rules, int64_t bytes_spent);

  /* Why CHOICE may not be made of LOOP.  If it may, it gets the gain that a
     trial has found.  This returns in the children of trials too, with the
     answer that each is to try and the gain as it was, so nothing may be
     decided by the new one.  */
  std::optional<refusal> review (decision &choice, class loop *loop,
                                 const loop_summary &summary);

  /* The evaluator has shown that folding CALL changes no result.  */
  void excuse (const gimple *call);

  /* A bound on what the accepted changes add; 0 without max-growth.  */
  int64_t
  bytes_added () const
  {
    return m_bytes_added;
  }

private:
  /* What a trial makes: the next COUNT offers, and perhaps all requests.  */
  struct course
  {
    int64_t count = 0;
    bool with_requests = false;
  };

  /* A change that does not pay, and with it all of at least its COUNT.  */
  struct bar
  {
    unsigned count = 0;
    refusal why;
  };

  bool checks_requests () const;
  bool needs_trial (class loop *loop) const;
  const refusal *bar_to (const made_change &offer) const;
  std::optional<refusal> answer (const decision &choice);
  std::optional<observation> try_out (course plan);
  bool find_baselines ();
  std::vector<gain> gains_in (observation seen, bool with_real_bytes) const;
  void lay_footing ();
  bool bar_losers (const observation &seen);
  void adopt (const observation &seen);
  void search (action first);

  const policy m_rules;
  watch_list m_watched;
  baselines m_before;
  bool m_has_baselines = false;
  /* What gains are measured against, and the gains of its own changes.  */
  observation m_footing;
  std::vector<gain> m_gains_of_footing;
  int m_trials = 0;
  int m_rounds_of_bars = 0;
  std::map<std::pair<int, action>, bar> m_bars;
  /* The changes that paid in the last trial to be judged.  */
  std::set<std::tuple<int, action, unsigned>> m_winners;

  /* From the last trial that kept the promises.  */
  std::vector<gain> m_gains;
  int64_t m_bytes_added = 0;

  bool m_in_child = false;
  bool m_with_requests = true;
  /* So many more offers are accepted, and the one after them is refused.  */
  int64_t m_accepted = 0;
  std::optional<refusal> m_next_refusal;
  /* It is the answer to all the rest too.  */
  bool m_refusal_is_final = false;
};

} // namespace loopcost

#endif
