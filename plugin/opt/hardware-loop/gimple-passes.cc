/* The GIMPLE half of hardware loops: the decision and the counter.  */

#include "gcc/borrowed-flags.h"
#include "gcc/loop-notes.h"
#include "gcc/pass.h"
#include "loop/hazards.h"
#include "machine/statement-cost.h"
#include "opt/hardware-loop/body.h"
#include "opt/hardware-loop/passes.h"
#include "opt/hardware-loop/propose.h"
#include "opt/hardware-loop/rotate.h"
#include "opt/hardware-loop/tracked-loops.h"
#include "opt/limits.h"
#include "options.h"

namespace loopcost
{
namespace
{

borrowed_flags during_ivopts;
borrowed_flags during_late_gimple;

decltype (targetm.predict_doloop_p) gcc_predict_doloop;

bool
predict_doloop (class loop *loop)
{
  const tracked_loop *tracked = find_tracked (loop);
  if (!tracked || tracked->plan == hardware_plan::leave)
    return gcc_predict_doloop (loop);
  return tracked->plan == hardware_plan::convert;
}

machine_mode
preferred_doloop_mode (machine_mode)
{
  return Pmode;
}

/* Tell ivopts that the counter is free, and of no use for anything else.  */
void
inform_ivopts ()
{
  if (targetm.predict_doloop_p == predict_doloop)
    return;
  gcc_predict_doloop = targetm.predict_doloop_p;
  during_ivopts.set (targetm.predict_doloop_p, predict_doloop);
  during_ivopts.set (targetm.preferred_doloop_mode, preferred_doloop_mode);
  constexpr int64_t infinite_cost = 1000000000;
  during_ivopts.set (targetm.doloop_cost_for_generic, infinite_cost);
  during_ivopts.set (targetm.doloop_cost_for_address, infinite_cost);
  during_ivopts.set (targetm.have_count_reg_decr_p,
                     !hardware_loops ()->traits ().ordinary_counter);
}

/* Walks the loops innermost first, and knows which hold a hardware loop.  */
class nest_walker
{
public:
  hardware_candidate
  candidate (class loop *loop, bool may_rotate) const
  {
    hardware_context context;
    context.will_rotate = may_rotate;
    context.holds_hardware_loop = m_holders.count (loop) != 0;
    return find_hardware_candidate (loop, context);
  }

  void
  note_converted (class loop *loop)
  {
    while ((loop = loop_outer (loop)) && m_holders.insert (loop).second)
      continue;
  }

private:
  std::set<const class loop *> m_holders;
};

/* Start the record of LOOP, with the last word of the budgets.  */
tracked_loop &
track (class loop *loop, const hardware_candidate &candidate,
       cost_model &costs)
{
  tracked_loop &tracked = tracked_loops ()[loop->num];
  const loop_notes &notes = notes_on (loop);
  tracked.location = notes.location;
  tracked.requested
      = notes.asked.hwloop == switch_clause::force && !notes.remainder;
  tracked.facts = candidate.facts;
  tracked.choice = candidate.choice;
  tracked.choice.is_asked = notes.asked.hwloop == switch_clause::force;
  if (tracked.choice.made)
    admit (tracked.choice, loop, costs.summary_of (loop));
  return tracked;
}

bool
wants_rotation ()
{
  return options.hwloop && !options.dry_run && hardware_loops ();
}

unsigned
rotate_candidates (function *fun)
{
  nest_walker nest;
  cost_model costs (target_core ());
  std::vector<std::pair<class loop *, edge>> chosen;
  for (class loop *loop : loops_list (fun, LI_FROM_INNERMOST))
    {
      const hardware_candidate candidate = nest.candidate (loop, true);
      if (!candidate.choice.made)
        continue;
      nest.note_converted (loop);
      if (candidate.needs_rotation
          && track (loop, candidate, costs).choice.made)
        chosen.emplace_back (loop, candidate.exit);
    }
  if (chosen.empty ())
    return 0;
  for (const auto &[loop, exit] : chosen)
    rotate_loop (loop, exit);
  finish_loop_surgery ();
  return TODO_cleanup_cfg;
}

/* A loop that was up for rotation has been weighed already, and keeps
   that decision unless an obstacle has turned up.  */
tracked_loop &
decide (class loop *loop, const hardware_candidate &candidate,
        cost_model &costs)
{
  tracked_loop *earlier = find_tracked (loop);
  if (earlier
      && (!earlier->choice.made
          || candidate.facts.obstacle == hardware_obstacle::none))
    return *earlier;
  return track (loop, candidate, costs);
}

/* Whether LOOP, which loopcost does not convert, has to get stock GCC's code.
 */
bool
is_held_back (class loop *loop, const tracked_loop &tracked)
{
  if (options.bisect || options.max_growth || tracked.choice.is_withdrawn)
    return true;
  if (gcc_predicates_tails && tracked.has_lane_predicate)
    return true;
  return hazard_around (loop) == hazard::timing && !tracked.choice.is_asked;
}

/* GCC's own conversion is welcome where ours failed for want of knowledge,
   provided that no count can make it wrong.  */
hardware_plan
plan_for (class loop *loop, const tracked_loop &tracked)
{
  if (options.dry_run || !hardware_loops ())
    return hardware_plan::leave;
  if (tracked.choice.made)
    return hardware_plan::convert;
  if (tracked.choice.reason == cause::disabled)
    return hardware_plan::forbid;
  const bool unsure
      = tracked.facts.obstacle == hardware_obstacle::unknown_count
        || tracked.facts.obstacle == hardware_obstacle::call;
  const bool safe = effective_hardware_traits ().counter_wraps;
  return is_held_back (loop, tracked) || (unsure && safe)
             ? hardware_plan::leave
             : hardware_plan::forbid;
}

/* Jump tables can only be turned off for a whole function.  */
bool
all_switches_are_small (function *fun)
{
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  if (EDGE_COUNT (block->succs) > max_branching_cases
      && gimple_code (gsi_stmt (gsi_last_bb (block))) == GIMPLE_SWITCH)
    return false;
  return true;
}

bool
unrolling_was_asked_for (const class loop *loop)
{
  return loop->unroll != 0 || flag_branch_probabilities
         || OPTION_SET_P (flag_unroll_loops)
         || OPTION_SET_P (flag_unroll_all_loops);
}

/* For size, ivopts charges as much for setting a pointer up as for an
   instruction in the loop, and so passes over the addressing modes that step
   pointers for nothing.  It can only be told otherwise for a whole function,
   whose other loops would grow for no gain.  */
void
choose_ivs_for_speed (function *fun)
{
  for (const class loop *loop : loops_list (fun, LI_ONLY_INNERMOST))
    if (!is_converted (find_tracked (loop)))
      return;
  during_ivopts.clear (opts_for_fn (fun->decl)->x_optimize_size);
}

/* Keep GCC's next passes from working against the hardware loop that LOOP is
   to be.  Each flag holds for the whole function.  */
void
protect (class loop *loop, const hardware_candidate &candidate)
{
  if (candidate.needs_branching_switch && flag_jump_tables
      && all_switches_are_small (cfun))
    during_late_gimple.clear (flag_jump_tables);
  /* On PowerPC, GCC doubles small loops after ivopts.  The copies then step
     their pointers by hand, which costs more than the branch that is saved. */
  if (candidate.steps_through_memory && !unrolling_was_asked_for (loop))
    loop->unroll = 1;
  /* Path splitting would copy the latch.  */
  if (loop->num_nodes > 2)
    during_late_gimple.clear (flag_split_paths);
}

bool
wants_decisions ()
{
  return options.hwloop;
}

bool
needs_decision (class loop *loop)
{
  const loop_notes &notes = notes_on (loop);
  return !notes.removed
         && (hardware_loops () || notes.asked.hwloop == switch_clause::force);
}

unsigned
decide_loops (function *fun)
{
  nest_walker nest;
  cost_model costs (target_core ());
  std::vector<std::pair<class loop *, hardware_candidate>> chosen;
  for (class loop *loop : loops_list (fun, LI_FROM_INNERMOST))
    {
      if (!needs_decision (loop))
        continue;
      hardware_candidate candidate = nest.candidate (loop, true);
      if (candidate.needs_rotation && candidate.choice.made
          && !options.dry_run)
        candidate = nest.candidate (loop, false);
      tracked_loop &tracked = decide (loop, candidate, costs);
      tracked.has_lane_predicate = candidate.has_lane_predicate;
      tracked.plan = plan_for (loop, tracked);
      tracked.machine.elements = candidate.elements;
      if (tracked.choice.made)
        nest.note_converted (loop);
      if (tracked.plan != hardware_plan::leave)
        inform_ivopts ();
      if (tracked.plan == hardware_plan::convert)
        chosen.emplace_back (loop, candidate);
    }

  for (const auto &[loop, candidate] : chosen)
    {
      find_tracked (loop)->pending
          = compute_count (loop, candidate.exit, candidate.count);
      protect (loop, candidate);
    }
  if (optimize_size == 1 && !chosen.empty ())
    choose_ivs_for_speed (fun);
  return 0;
}

unsigned
install_counters (function *fun)
{
  during_ivopts.give_back ();
  bool changed = false;
  bool added_loops = false;
  for (class loop *loop : loops_list (fun, LI_FROM_INNERMOST))
    {
      tracked_loop *tracked = find_tracked (loop);
      if (!is_converted (tracked))
        continue;
      install_counter (loop, tracked->pending);
      changed = true;
      added_loops |= tracked->pending.restarts ();
    }
  if (added_loops)
    finish_loop_surgery ();
  else if (changed)
    {
      free_numbers_of_iterations_estimates (fun);
      scev_reset ();
    }
  return 0;
}

bool
always ()
{
  return true;
}

unsigned
check_counters (function *fun)
{
  during_late_gimple.give_back ();
  if (tracks_loops ())
    for (class loop *loop : loops_list (fun, 0))
      if (tracked_loop *tracked = find_tracked (loop))
        tracked->latch_has_counter = latch_tests_counter (loop);
  return 0;
}

} // namespace

void
add_hardware_loop_passes ()
{
  add_pass ({ "loopcost-hwloop-rotate", GIMPLE_PASS, wants_rotation,
              rotate_candidates },
            PASS_POS_INSERT_BEFORE, "ivopts");
  add_pass ({ "loopcost-hwloop", GIMPLE_PASS, wants_decisions, decide_loops },
            PASS_POS_INSERT_BEFORE, "ivopts");
  add_pass ({ "loopcost-hwloop-counter", GIMPLE_PASS, tracks_loops,
              install_counters },
            PASS_POS_INSERT_AFTER, "ivopts");
  add_pass ({ "loopcost-hwloop-check", GIMPLE_PASS, always, check_counters },
            PASS_POS_INSERT_AFTER, "optimized");
  add_hardware_loop_rtl_passes ();
  add_hardware_loop_report_pass ();
}

} // namespace loopcost
