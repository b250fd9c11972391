/* Holds the transformations of one function to the promises that only its
   final code can show, by trial compilations.

   The first transformation to be offered starts two trials: one that makes
   none, and one that makes all that any pass will offer.  As a rule the second
   keeps the promises, and nothing more is tried.  Otherwise a search finds the
   first offender, which is refused, and the rest are tried again.  Whatever
   has been accepted, with nothing after it, is code that some trial has seen.
 */

#ifndef LOOPCOST_PASSES_SAFEGUARD_H
#define LOOPCOST_PASSES_SAFEGUARD_H

#include "trial/promises.h"
#include "trial/watch-list.h"

namespace loopcost
{

class safeguard
{
public:
  /* For the current function.  BYTES_SPENT count against max-growth.  */
  explicit safeguard (int64_t bytes_spent);

  /* Why the next transformation may not be made.  This returns in the
     children of trials too, with the answer that each is to try.  */
  std::optional<veto> review (const decision &choice);

  /* The evaluator has shown that folding CALL changes no result.  */
  void excuse (const gimple *call);

  /* A bound on what the accepted transformations add; 0 without max-growth. */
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

  bool checks_requests () const;
  std::optional<observation> try_out (course plan);
  bool find_baselines ();
  void search ();

  watch_list m_watched;
  baselines m_before;
  bool m_has_baselines = false;
  int m_trials = 0;
  int64_t m_bytes_added = 0;

  bool m_in_child = false;
  bool m_with_requests = true;
  /* So many more offers are accepted, and the one after them is refused.  */
  int64_t m_accepted = 0;
  std::optional<veto> m_next_veto;
  /* It is the answer to all the rest too.  */
  bool m_veto_is_final = false;
};

} // namespace loopcost

#endif
