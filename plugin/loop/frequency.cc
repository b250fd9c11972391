#include "loop/frequency.h"
#include "gcc/loop-notes.h"
#include "loop/callers.h"
#include "loop/heat.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

constexpr double million = 1e6;
/* The part of a program's time that one of its functions is taken to use.  */
constexpr double share_of_a_function = 0.02;
/* What a program does between two calls of a function, if not in a loop.  */
constexpr double instructions_between_calls = 10000;
/* A program's cycles, for each run of its hottest block.  */
constexpr double cycles_for_hottest_block = 100;
/* More entries than these are no set-up, even if they are all there are.  */
constexpr double most_set_up_entries = 1024;

double
measured_calls ()
{
  /* With -flto, GCC keeps only the least count that is hot.  */
  const double hottest
      = std::max ({ profile_info ? double (profile_info->sum_max) : 0.0,
                    double (cfun->cfg->count_max.ipa ().to_gcov_type ()),
                    double (get_hot_bb_threshold ()), 1.0 });
  const profile_count calls = ENTRY_BLOCK_PTR_FOR_FN (cfun)->count.ipa ();
  return million * double (calls.to_gcov_type ())
         / (hottest * cycles_for_hottest_block);
}

/* At -Os GCC's own test takes every loop for cold.  */
bool
is_cold (class loop *loop)
{
  if (!loop_outer (loop))
    return probably_never_executed_bb_p (cfun, single_succ (loop->header));
  return optimize_size ? probably_never_executed_bb_p (cfun, loop->header)
                       : bool (optimize_loop_nest_for_size_p (loop));
}

} // namespace

frequencies::frequencies (const core &target,
                          const std::function<double (basic_block)> &cycles_of)
    : m_trips (number_of_loops (cfun)), m_times (m_trips.size ()),
      m_flows ([&] (class loop *loop) {
        return header_runs (loop,
                            m_trips[loop->num] = trips_of (loop, target));
      }),
      m_byte_price (target.byte_price)
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
  m_times[block->loop_father->num]
      += cycles_of (block) * m_flows.through (block);
  for (class loop *loop : loops_list (cfun, LI_FROM_INNERMOST))
    if (notes_on (loop).asked.heat != cold_heat)
      m_times[loop_outer (loop)->num] += m_times[loop->num];
  if (is_measured (current_loops->tree_root)
      && cfun->cfg->count_max.ipa ().initialized_p ())
    {
      m_calls = measured_calls ();
      return;
    }
  const standing place
      = standing_of (cgraph_node::get (current_function_decl));
  m_call_interval
      = m_times[0]
        + target.arithmetic (instructions_between_calls / place.repeats)
              .cycles;
  m_calls = million * share_of_a_function * place.importance / m_call_interval;
}

loop_summary
frequencies::summary_of (class loop *loop) const
{
  loop_summary summary;
  /* The function's body is a loop that runs once for each call.  */
  const bool is_body = !loop_outer (loop);
  summary.trips = is_body ? trip_count::exactly (1) : m_trips[loop->num];
  summary.entries = is_body ? 1 : m_flows.into (loop);
  summary.entries_are_exact = is_body || entries_are_exact (loop);
  summary.calls = m_calls;
  summary.cycles = m_times[loop->num];
  summary.call_interval = m_call_interval;
  summary.share = m_times[loop->num] / std::max (m_times[0], DBL_MIN);
  const bool called_once = cgraph_node::get (current_function_decl)->frequency
                           == NODE_FREQUENCY_EXECUTED_ONCE;
  class loop *scope = scope_of_heat (loop);
  const function_heat heat = heat_of_function ();
  if (scope && !notes_on (loop).is_fallback)
    {
      const loop_summary guessed = summary;
      apply_heat (scope, summary);
      /* The bare word must not make a loop worth less than it was.  */
      if (notes_on (scope).asked.heat == plain_heat && !heat.is_built_for_size
          && summary.calls < guessed.calls)
        summary = guessed;
    }
  else if (is_cold (loop) || notes_on (loop).is_fallback
           || (heat.stays_small && heat.is_hot))
    summary.kind = loop_summary::level::cold;
  else if (called_once && !is_measured (loop)
           && (loop_depth (loop) <= 1
               || (summary.entries_are_exact
                   && summary.entries <= most_set_up_entries)))
    summary.kind = loop_summary::level::run_once;
  return summary;
}

void
frequencies::apply_heat (class loop *scope, loop_summary &summary) const
{
  constexpr double percent = 100;
  const unsigned heat = notes_on (scope).asked.heat.value_or (cold_heat);
  summary.call_interval = std::max (m_times[scope->num], 1.0);
  summary.calls = percent * heat * m_byte_price / summary.call_interval;
  if (heat == cold_heat)
    summary.kind = loop_summary::level::cold;
}

bool
frequencies::entries_are_exact (class loop *loop) const
{
  double product = 1;
  for (class loop *outer = loop_outer (loop); loop_outer (outer);
       outer = loop_outer (outer))
    product *= m_trips[outer->num].is_exact ? m_trips[outer->num].mean () : 0;
  return std::fabs (m_flows.into (loop) - product) < product / million;
}

} // namespace loopcost
