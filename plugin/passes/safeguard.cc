#include "passes/safeguard.h"
#include "options.h"
#include "target/target.h"
#include "trial/prefix-search.h"
#include "trial/trial.h"

namespace loopcost
{
namespace
{

/* Keeps compile time linear in the size of a function.  */
constexpr int most_trials = 24;

veto
failed_trial ()
{
  return { "trial-failed", "a trial compilation could not be started or "
                           "finished, so nothing is known of the code" };
}

} // namespace

safeguard::safeguard (int64_t bytes_spent)
    : m_watched (draw_up_watch_list (cfun))
{
  m_before.max_stack_growth = options.max_stack_growth
                                  ? options.max_stack_growth
                                  : target_tuning ().max_stack_growth;
  m_before.max_growth = options.max_growth;
  m_before.bytes_spent = bytes_spent;
}

std::optional<veto>
safeguard::review (const decision &choice)
{
  const bool is_exempt = choice.is_asked && !checks_requests ();
  if (!is_exempt && m_accepted == 0 && !m_next_veto)
    search ();
  m_watched.met_requests |= choice.is_asked;
  if (is_exempt || (choice.is_asked && m_in_child && m_with_requests))
    return std::nullopt;

  m_watched.offers++;
  if (m_accepted > 0)
    {
      m_accepted--;
      return std::nullopt;
    }
  return m_veto_is_final ? m_next_veto : std::exchange (m_next_veto, {});
}

void
safeguard::excuse (const gimple *call)
{
  m_watched.evaluated_calls.insert (site_of (gimple_location (call)));
}

/* No directive waives a result or max-growth.  */
bool
safeguard::checks_requests () const
{
  return m_watched.results_at_risk || m_before.max_growth;
}

/* Returns nothing in the child, which is then set on PLAN.  */
std::optional<observation>
safeguard::try_out (course plan)
{
  m_trials++;
  m_watched.offers = 0;
  trial attempt = start_trial (m_watched);
  if (attempt.in_child)
    {
      m_in_child = m_veto_is_final = true;
      m_accepted = plan.count;
      m_with_requests = plan.with_requests;
      m_next_veto = { "trial", "this trial leaves it out" };
    }
  return std::move (attempt.seen);
}

bool
safeguard::find_baselines ()
{
  std::optional<observation> stock = try_out ({});
  std::optional<observation> requested = stock;
  if (stock && stock->met_requests && checks_requests ())
    requested = try_out ({ 0, true });
  if (!requested)
    return false;
  m_before.stock = std::move (*stock);
  m_before.requested = std::move (*requested);
  return m_has_baselines = true;
}

/* Settles the answers up to the next refusal.  */
void
safeguard::search ()
{
  if (!m_has_baselines && !find_baselines ())
    {
      m_next_veto = failed_trial ();
      m_veto_is_final = true;
      return;
    }
  prefix_search prefixes;
  while (!prefixes.done () && m_trials < most_trials)
    {
      const std::optional<observation> seen = try_out ({ prefixes.next () });
      if (m_in_child)
        return;
      const std::optional<veto> breach
          = seen ? find_breach (*seen, m_before) : failed_trial ();
      if (breach)
        m_next_veto = breach;
      else
        m_bytes_added = growth_bound (m_before.stock.sections, seen->sections);
      prefixes.record (!breach, seen ? seen->offers : prefix_search::all);
    }
  m_accepted = prefixes.sound ();
  m_veto_is_final = !prefixes.done ();
  if (m_veto_is_final)
    m_next_veto = { "trial-limit",
                    format ("%d trial compilations of this function have been "
                            "spent on refusals, and more would slow GCC down",
                            most_trials),
                    true };
}

} // namespace loopcost
