#include "opt/reshape/round.h"
#include "gcc/loop-notes.h"
#include "gcc/loop-scope.h"
#include "loop/evaluator/memory.h"
#include "loop/type-puns.h"
#include "opt/current-policy.h"
#include "opt/limits.h"
#include "opt/rewrite/builder.h"
#include "opt/rewrite/wrapping-phis.h"
#include "report/report.h"

namespace loopcost
{
namespace
{

struct entrant
{
  class loop *loop;
  const reshaping *kind;
  proposal offer;
  decision choice;
};

class contest
{
public:
  contest () : m_rules (current_policy ()), m_costs (m_rules.target) {}

  void gather (class loop *loop, const reshaping &kind);
  void grant ();
  void announce () const;
  bool apply () const;

private:
  std::optional<refusal> find_obstacle (class loop *region,
                                        const reshaping &kind, bool is_asked);
  bool is_taken (const entrant &next) const;
  const decision *rival_that_broke_a_promise (const entrant &next) const;

  const policy m_rules;
  cost_model m_costs;
  std::optional<type_puns> m_puns;
  /* The rivals for each loop and kind, the best first.  */
  std::vector<std::vector<entrant>> m_groups;
  std::vector<const entrant *> m_granted;
  std::vector<const entrant *> m_offenders;
};

bool
works_outside_loops (const reshaping *kind)
{
  return kind->extent == reshaping::reach::anywhere
         && target_core ().kind == pipeline::family::microcontroller;
}

/* What is legal comes before what is not.  */
bool
is_better (const entrant &a, const entrant &b)
{
  if (!a.offer.obstacle != !b.offer.obstacle)
    return !a.offer.obstacle;
  return outranks (a.choice, b.choice);
}

std::optional<refusal>
contest::find_obstacle (class loop *region, const reshaping &kind,
                        bool is_asked)
{
  if (const char *obstacle = copying_obstacle (region))
    return refusal{ cause::cannot_copy, obstacle };
  if (is_asked)
    return std::nullopt;
  if (kind.extent == reshaping::reach::unrolls)
    for (gimple *stmt : statements_of (region))
      if (memory_operand (stmt)
          && is_interposable_constant (object_behind (memory_operand (stmt))))
        return refusal{ cause::hazard, interposed_constant_hazard, true };
  for (class loop *loop : loops_list (cfun, LI_INCLUDE_ROOT, region))
    if (const unroll_request request
        = m_rules.request_for (notes_on (loop).asked);
        request.by_directive)
      return refusal{ cause::count_asked, "a directive says how to unroll it",
                      true };
    else if (request.kind == unroll_clause::disable)
      return refusal{ cause::count_asked, "unroll-count=1 forbids copies",
                      true };
  if (!m_puns)
    m_puns.emplace (cfun);
  if (const std::string hazard = m_puns->hazard_in (region); !hazard.empty ())
    return refusal{ cause::hazard, hazard, true };
  return std::nullopt;
}

void
contest::gather (class loop *loop, const reshaping &kind)
{
  const loop_notes &notes = notes_on (loop);
  if (notes.removed || notes.is_fallback || !is_switched_on (kind, options))
    return;
  const bool is_asked
      = clause_for (kind.what, notes.asked) == switch_clause::force;
  proposals offers = kind.propose (loop, m_costs, m_rules);
  if (offers.empty () && is_asked && kind.lack && !notes.remainder
      && loop_outer (loop))
    offers = refused (cause::not_applicable, kind.lack);
  if (offers.empty ())
    return;

  std::vector<entrant> &rivals = m_groups.emplace_back ();
  std::vector<candidate> weighed;
  for (proposal &offer : offers)
    {
      if (!offer.obstacle && cfun->can_throw_non_call_exceptions)
        offer.obstacle = {
          cause::hazard,
          "under -fnon-call-exceptions its accesses have to stay as they are"
        };
      if (!offer.obstacle && offer.region)
        offer.obstacle = find_obstacle (offer.region, kind, is_asked);
      if (!offer.summary)
        offer.summary = m_costs.summary_of (loop);
      const decision choice
          = weigh (kind, offer, *offer.summary, notes.asked, m_rules);
      if (!offer.obstacle)
        weighed.push_back (choice.change);
      rivals.push_back ({ loop, &kind, std::move (offer), choice });
    }
  std::stable_sort (rivals.begin (), rivals.end (), is_better);
  for (entrant &each : rivals)
    each.choice.weighed = weighed;
}

bool
contest::is_taken (const entrant &next) const
{
  const class loop *wanted = next.offer.region ? next.offer.region : next.loop;
  return std::any_of (
      m_granted.begin (), m_granted.end (), [&] (const entrant *other) {
        const class loop *taken = other->offer.region;
        if (other->loop == next.loop && (!taken || !next.offer.region))
          return true;
        return taken ? within (wanted, taken)
                           || (next.offer.region && within (taken, wanted))
                     : next.offer.region && within (other->loop, wanted);
      });
}

/* The same change with another count would only use up trials.  */
const decision *
contest::rival_that_broke_a_promise (const entrant &next) const
{
  for (const entrant *other : m_offenders)
    if (other->loop == next.loop && other->kind == next.kind
        && other->offer.region == next.offer.region)
      return &other->choice;
  return nullptr;
}

void
contest::grant ()
{
  std::vector<entrant *> queue;
  for (std::vector<entrant> &rivals : m_groups)
    for (entrant &each : rivals)
      if (each.choice.made)
        queue.push_back (&each);
  std::stable_sort (
      queue.begin (), queue.end (),
      [] (const entrant *a, const entrant *b) { return is_better (*a, *b); });
  for (entrant *next : queue)
    if (is_taken (*next))
      {
        next->choice.decline (
            next->kind->refusal_prefix,
            { cause::other_change, "another change to its nest gains more" });
        next->choice.unmet_request = next->choice.is_asked;
        next->choice.overruled_by.clear ();
      }
    else if (const decision *rival = rival_that_broke_a_promise (*next))
      next->choice = *rival;
    else if (admit (next->choice, next->loop, *next->offer.summary))
      m_granted.push_back (next);
    else if (next->choice.reason == cause::new_branch
             || next->choice.reason == cause::new_call)
      m_offenders.push_back (next);
}

/* What is made, or else the refusal of the best.  */
void
contest::announce () const
{
  for (const std::vector<entrant> &rivals : m_groups)
    {
      const location_t where = notes_on (rivals[0].loop).location;
      bool any_made = false;
      for (const entrant &each : rivals)
        if (each.choice.made)
          {
            report (where, each.choice);
            any_made = true;
          }
      if (!any_made)
        report (where, rivals[0].choice);
    }
}

/* A change gives new names to the results of its loop, which later plans may
   have read.  So each of those is drawn up again, and if it is no longer to be
   had, the best of its kind stands in.  */
void
apply_afresh (const entrant &granted, const policy &rules)
{
  cost_model costs (rules.target);
  const proposal &wanted = granted.offer;
  const auto rank = [&] (const proposal &offer) {
    return std::tuple (!offer.obstacle && offer.region == wanted.region,
                       offer.count == wanted.count,
                       offer.variant == wanted.variant, offer.gives.cycles);
  };
  const proposals offers = granted.kind->propose (granted.loop, costs, rules);
  const auto best
      = std::max_element (offers.begin (), offers.end (),
                          [&] (const proposal &a, const proposal &b) {
                            return rank (a) < rank (b);
                          });
  if (best != offers.end () && std::get<0> (rank (*best)))
    best->apply ();
}

bool
contest::apply () const
{
  if (options.dry_run)
    return false;
  for (const entrant *each : m_granted)
    {
      if (each == m_granted.front ())
        each->offer.apply ();
      else
        apply_afresh (*each, m_rules);
      update_function ();
      make_early_wraps_unsigned ();
    }
  return !m_granted.empty ();
}

} // namespace

bool
run_round (const std::vector<const reshaping *> &kinds)
{
  if (number_of_loops (cfun) > 1
          ? !has_loops_for_early_pass (cfun)
          : std::none_of (kinds.begin (), kinds.end (), works_outside_loops))
    return false;
  const loop_scope scope;
  contest round;
  for (class loop *loop : loops_list (cfun, LI_INCLUDE_ROOT))
    for (const reshaping *kind : kinds)
      if (loop_outer (loop) || works_outside_loops (kind))
        round.gather (loop, *kind);
  round.grant ();
  round.announce ();
  return round.apply ();
}

} // namespace loopcost
