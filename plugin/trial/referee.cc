#include "trial/referee.h"
#include "choose/chooser.h"
#include "gcc/loop-notes.h"
#include "trial/attribution.h"
#include "trial/prefix-search.h"
#include "trial/risk.h"
#include "trial/trial.h"

namespace loopcost
{
namespace
{

/* Keeps compile time linear in the size of a function.  */
constexpr int most_trials = 24;
constexpr int most_rounds_of_bars = 2;

/* A smaller loss than the price of these is not worth another trial.  */
constexpr double bytes_for_a_trial = 64;

refusal
failed_trial ()
{
  return { cause::trial_failed, "a trial compilation could not be started or "
                                "finished, so nothing is known of the code" };
}

} // namespace

referee::referee (const policy &rules, int64_t bytes_spent)
    : m_rules (rules), m_watched (draw_up_watch_list (cfun))
{
  m_before.max_stack_growth = options.stack_growth_on (rules.target);
  m_before.max_growth = options.max_growth;
  m_before.bytes_spent = bytes_spent;
}

std::optional<refusal>
referee::review (decision &choice, class loop *loop,
                 const loop_summary &summary)
{
  if (((choice.is_asked || !options.trials) && !checks_requests ())
      || (choice.change.what != action::speed && !needs_trial (loop)))
    return std::nullopt;
  const made_change offer
      = { notes_on (loop).first_number,
          choice.change,
          choice.data_bytes,
          summary.entries,
          summary.frequency (),
          choice.reason == cause::profitable && !choice.is_joint };
  if (!bar_to (offer) && m_accepted == 0 && !m_next_refusal)
    search (choice.change.what);
  if (const refusal *why = bar_to (offer))
    return *why;
  if (std::optional<refusal> why = answer (choice))
    return why;

  if (const size_t made = m_watched.changes.size ();
      !m_in_child && made < m_gains.size ())
    choice.change.gives = m_gains[made];
  m_watched.changes.push_back (offer);
  return std::nullopt;
}

const refusal *
referee::bar_to (const made_change &offer) const
{
  static const refusal untried = { cause::trial_limit,
                                   "better candidates did not pay in a trial "
                                   "compilation, and more would slow GCC down",
                                   true };
  const auto &[what, gives, count, profit] = offer.change;
  if (!offer.is_optional)
    return nullptr;
  if (const auto found = m_bars.find ({ offer.loop, what });
      found != m_bars.end () && count >= found->second.count)
    return &found->second.why;
  return m_rounds_of_bars == most_rounds_of_bars
                 && !m_winners.count ({ offer.loop, what, count })
             ? &untried
             : nullptr;
}

std::optional<refusal>
referee::answer (const decision &choice)
{
  m_watched.met_requests |= choice.is_asked;
  if (choice.is_asked && m_in_child && m_with_requests)
    return std::nullopt;
  m_watched.offers++;
  if (m_accepted > 0)
    {
      m_accepted--;
      return std::nullopt;
    }
  return m_refusal_is_final ? m_next_refusal
                            : std::exchange (m_next_refusal, {});
}

void
referee::excuse (const gimple *call)
{
  m_watched.evaluated_calls.insert (site_of (gimple_location (call)));
}

/* Once there has been a trial, it has to know of every change.  */
bool
referee::needs_trial (class loop *loop) const
{
  return m_trials > 0 || !m_rules.target.out_of_order () || m_rules.for_size
         || m_before.max_growth || m_before.max_stack_growth
         || is_at_risk (m_watched) || is_at_risk (loop);
}

/* No directive waives a result or max-growth.  */
bool
referee::checks_requests () const
{
  return m_watched.results_at_risk || m_before.max_growth;
}

/* Returns nothing in the child, which is then set on PLAN.  */
std::optional<observation>
referee::try_out (course plan)
{
  m_trials++;
  m_watched.offers = 0;
  trial attempt = start_trial (m_watched);
  if (attempt.in_child)
    {
      m_in_child = m_refusal_is_final = true;
      m_accepted = plan.count;
      m_with_requests = plan.with_requests;
      m_next_refusal = { cause::trial, "this trial leaves it out" };
    }
  return std::move (attempt.seen);
}

bool
referee::find_baselines ()
{
  std::optional<observation> stock = try_out ({});
  std::optional<observation> requested = stock;
  if (stock && stock->met_requests && checks_requests ())
    requested = try_out ({ 0, true });
  if (!requested)
    return false;
  m_footing = m_before.stock = std::move (*stock);
  m_before.requested = std::move (*requested);
  return m_has_baselines = true;
}

/* A gain for each of the changes in SEEN.  */
std::vector<gain>
referee::gains_in (observation seen, bool with_real_bytes) const
{
  if (seen.changes.size () < m_gains_of_footing.size ())
    return {};
  seen.changes.erase (seen.changes.begin (),
                      seen.changes.begin ()
                          + ptrdiff_t (m_gains_of_footing.size ()));
  std::vector<gain> gains = attribute (m_footing, seen, m_watched.parents);
  if (with_real_bytes)
    use_real_bytes (gains, m_footing.sections, seen.sections);
  gains.insert (gains.begin (), m_gains_of_footing.begin (),
                m_gains_of_footing.end ());
  return gains;
}

/* With the present offer alone.  A promise that it breaks may yet be kept with
   the changes that follow.  */
void
referee::lay_footing ()
{
  if (std::optional<observation> seen = try_out ({ 1 }))
    {
      m_gains_of_footing = gains_in (*seen, true);
      m_footing = std::move (*seen);
    }
}

/* Returns whether any change that is still to come has been barred.  A core
   that runs out of order hides too much for its instructions to be timed.  */
bool
referee::bar_losers (const observation &seen)
{
  if (m_rounds_of_bars == most_rounds_of_bars
      || (m_rules.target.out_of_order () && !m_rules.for_size))
    return false;
  const std::vector<gain> gains = gains_in (seen, false);
  std::vector<size_t> losers;
  double loss = 0;
  m_winners.clear ();
  for (size_t i = m_watched.changes.size (); i < gains.size (); i++)
    if (const made_change &made = seen.changes[i]; made.is_optional)
      {
        if (const double lost
            = measured_loss (gains[i], made.frequency, m_rules);
            lost > 0)
          {
            losers.push_back (i);
            loss += lost;
          }
        else
          m_winners.insert (
              { made.loop, made.change.what, made.change.count });
      }
  if (loss <= bytes_for_a_trial * m_rules.byte_price)
    return false;

  for (const size_t i : losers)
    m_bars[{ seen.changes[i].loop, seen.changes[i].change.what }] = {
      seen.changes[i].change.count,
      { cause::measured,
        "not worth it: in a trial compilation it " + describe_gain (gains[i]),
        true }
    };
  m_rounds_of_bars++;
  return true;
}

/* SEEN keeps the promises, and is the best so far.  */
void
referee::adopt (const observation &seen)
{
  m_gains = gains_in (seen, true);
  if (m_rules.target.out_of_order ())
    for (size_t i = 0; i < m_gains.size (); i++)
      m_gains[i].cycles = seen.changes[i].change.gives.cycles;
  if (m_before.max_growth)
    m_bytes_added = growth_bound (m_before.stock.sections, seen.sections);
}

/* Settles the answers up to the next refusal.  */
void
referee::search (action first)
{
  if (!m_has_baselines && !find_baselines ())
    {
      m_next_refusal = failed_trial ();
      m_refusal_is_final = true;
      return;
    }
  if (first == action::speed)
    lay_footing ();
  if (m_in_child)
    return;
  prefix_search prefixes;
  while (!prefixes.done () && m_trials < most_trials)
    {
      const std::optional<observation> seen = try_out ({ prefixes.next () });
      if (m_in_child)
        return;
      if (seen && prefixes.next () == prefix_search::all && bar_losers (*seen))
        continue;
      const std::optional<refusal> breach
          = seen ? find_breach (*seen, m_before) : failed_trial ();
      if (breach)
        m_next_refusal = breach;
      else
        adopt (*seen);
      prefixes.record (!breach, seen ? seen->offers : prefix_search::all);
    }
  m_accepted = prefixes.sound ();
  if (first == action::speed && m_accepted == 0)
    {
      m_footing = m_before.stock;
      m_gains_of_footing.clear ();
      m_bars.clear ();
      m_rounds_of_bars = 0;
    }
  m_refusal_is_final = !prefixes.done ();
  if (m_refusal_is_final)
    m_next_refusal
        = { cause::trial_limit,
            format ("%d trial compilations of this function have been "
                    "spent on refusals, and more would slow GCC down",
                    most_trials),
            true };
}

} // namespace loopcost
