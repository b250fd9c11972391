/* The RTL half of hardware loops: from GCC's doloop pass to the final layout.
 */

#include "gcc/pass.h"
#include "opt/hardware-loop/doloop.h"
#include "opt/hardware-loop/layout.h"
#include "opt/hardware-loop/passes.h"
#include "opt/hardware-loop/propose.h"
#include "opt/hardware-loop/tracked-loops.h"

namespace loopcost
{
namespace
{

decltype (targetm.can_use_doloop_p) gcc_can_use_doloop;
decltype (targetm.gen_doloop_end) gcc_gen_doloop_end;
decltype (targetm.cannot_copy_insn_p) gcc_cannot_copy_insn;

/* True while GCC's doloop pass works on loops that were offered to it.  */
bool steering = false;

/* The uids of the loop ends that must stay single, in the function with the
   DECL_UID beside each.  */
std::set<std::pair<unsigned, int>> single_ends;

bool
steers_loops ()
{
  const auto &loops = tracked_loops ();
  return std::any_of (loops.begin (), loops.end (), [] (const auto &entry) {
    return entry.second.plan != hardware_plan::leave;
  });
}

bool
can_use_doloop (const widest_int &iterations, const widest_int &max,
                unsigned depth, bool entered_at_top)
{
  /* Outer loops that were not offered are hidden.  */
  return gcc_can_use_doloop (iterations, max, steering ? 1 : depth,
                             entered_at_top);
}

rtx_insn *
gen_doloop_end (rtx counter, rtx label)
{
  tracked_loop *tracked
      = steering ? find_tracked (BLOCK_FOR_INSN (label)->loop_father)
                 : nullptr;
  if (!is_converted (tracked))
    return gcc_gen_doloop_end (counter, label);

  tracked->counter_register = REGNO (counter);
  rtx pattern = hardware_loops ()->loop_end_pattern (counter, label);
  if (!pattern)
    return gcc_gen_doloop_end (counter, label);
  if (GET_MODE (counter) != Pmode)
    return nullptr;
  start_sequence ();
  rtx_insn *end = emit_jump_insn (pattern);
  end_sequence ();
  return end;
}

/* A copy of an end might have to branch forwards, or double the loop.  */
bool
cannot_copy_insn (rtx_insn *insn)
{
  return single_ends.count (
             { DECL_UID (current_function_decl), INSN_UID (insn) })
         || (gcc_cannot_copy_insn && gcc_cannot_copy_insn (insn));
}

void
replace_hooks ()
{
  if (gcc_gen_doloop_end)
    return;
  gcc_can_use_doloop
      = std::exchange (targetm.can_use_doloop_p, can_use_doloop);
  gcc_gen_doloop_end = std::exchange (targetm.gen_doloop_end, gen_doloop_end);
  gcc_cannot_copy_insn
      = std::exchange (targetm.cannot_copy_insn_p, cannot_copy_insn);
}

bool
is_inside_converted (class loop *loop)
{
  while ((loop = loop_outer (loop)))
    if (is_converted (find_tracked (loop)))
      return true;
  return false;
}

bool
holds_converted (const class loop *loop)
{
  for (const class loop *inner = loop->inner; inner; inner = inner->next)
    if (is_converted (find_tracked (inner)) || holds_converted (inner))
      return true;
  return false;
}

/* Only the counter that was planned is known never to start from zero.  */
void
offer (class loop *loop, tracked_loop &tracked)
{
  const hardware_loop_traits traits = effective_hardware_traits ();
  const bool any_exit = traits.counter_wraps && !traits.ordinary_counter
                        && !holds_converted (loop);
  if (tracked.machine.failure.empty ()
      && (!(any_exit || tracked.latch_has_counter)
          || !offer_to_doloop (loop, any_exit)))
    tracked.machine.failure = "a later pass reshaped the counted exit";
  if (!tracked.machine.failure.empty ())
    hide_from_doloop (loop);
}

unsigned
offer_loops (function *fun)
{
  replace_hooks ();
  df_analyze ();
  for (class loop *loop : loops_list (fun, 0))
    if (tracked_loop *tracked = find_tracked (loop); is_converted (tracked))
      if (const char *why = find_counter_conflict (loop, *hardware_loops ()))
        tracked->machine.failure = why;

  for (class loop *loop : loops_list (fun, 0))
    {
      tracked_loop *tracked = find_tracked (loop);
      if (is_converted (tracked))
        offer (loop, *tracked);
      else if ((tracked && tracked->plan == hardware_plan::forbid)
               || loop->inner || is_inside_converted (loop))
        hide_from_doloop (loop);
    }
  iv_analysis_done ();
  df_analyze ();
  steering = true;
  return 0;
}

void
bind (class loop *loop, rtx_insn *end, rtx counter)
{
  const hardware_loop_target &target = *hardware_loops ();
  counter_binding binding;
  binding.shared = holds_converted (loop);
  binding.extra_decrement
      = effective_hardware_traits ().decrement - target.traits ().decrement;
  if (target.counter_needs_binding () || binding.shared
      || binding.extra_decrement)
    bind_counter (loop, end, counter, target, binding);
}

unsigned
bind_counters (function *fun)
{
  steering = false;
  for (class loop *loop : loops_list (fun, 0))
    if (tracked_loop *tracked = find_tracked (loop))
      for (edge exit : get_loop_exit_edges (loop))
        {
          rtx_insn *jump = BB_END (exit->src);
          if (exit->src->loop_father != loop || !JUMP_P (jump))
            continue;
          const unsigned number = tracked->counter_register;
          if (tracked->plan == hardware_plan::leave)
            tracked->exit_uids.push_back (INSN_UID (jump));
          else if (number && reg_set_p (regno_reg_rtx[number], jump))
            {
              tracked->exit_uids.push_back (INSN_UID (jump));
              bind (loop, jump, regno_reg_rtx[number]);
            }
        }
  return 0;
}

/* The converted loops that still have their ends.  */
std::vector<machine_loop *>
machine_loops ()
{
  const std::map<int, rtx_insn *> jumps = jumps_by_uid ();
  std::vector<machine_loop *> loops;
  for (auto &[number, tracked] : tracked_loops ())
    if (is_converted (&tracked) && !tracked.exit_uids.empty ())
      if (const auto end = jumps.find (tracked.exit_uids.front ());
          end != jumps.end ())
        {
          tracked.machine.end = end->second;
          loops.push_back (&tracked.machine);
        }
  return loops;
}

/* Copies are forbidden only from here on: the modulo scheduler, which has run
   by now, versions a loop without asking whether it may.  */
unsigned
prepare_entries (function *fun)
{
  const std::vector<machine_loop *> loops = machine_loops ();
  single_ends.clear ();
  for (const machine_loop *loop : loops)
    if (basic_block block = BLOCK_FOR_INSN (loop->end);
        hardware_loops ()->branches_only_back () || find_edge (block, block))
      single_ends.emplace (DECL_UID (fun->decl), INSN_UID (loop->end));
  hardware_loops ()->before_prologue (loops);
  return 0;
}

unsigned
mend_layout (function *)
{
  if (!hardware_loops ()->branches_only_back ())
    return 0;
  std::vector<rtx_insn *> ends;
  for (const machine_loop *loop : machine_loops ())
    ends.push_back (loop->end);
  make_loop_ends_branch_back (ends);
  return 0;
}

unsigned
finish_loops (function *)
{
  hardware_loops ()->finish (machine_loops ());
  return 0;
}

} // namespace

void
add_hardware_loop_rtl_passes ()
{
  add_pass ({ "loopcost-hwloop-offer", RTL_PASS, steers_loops, offer_loops },
            PASS_POS_INSERT_BEFORE, "loop2_doloop");
  add_pass ({ "loopcost-hwloop-bind", RTL_PASS, tracks_loops, bind_counters },
            PASS_POS_INSERT_AFTER, "loop2_doloop");
  add_pass (
      { "loopcost-hwloop-entry", RTL_PASS, steers_loops, prepare_entries },
      PASS_POS_INSERT_BEFORE, "pro_and_epilogue");
  add_pass ({ "loopcost-hwloop-layout", RTL_PASS, steers_loops, mend_layout },
            PASS_POS_INSERT_AFTER, "bbro");
  add_pass ({ "loopcost-hwloop-finish", RTL_PASS, steers_loops, finish_loops },
            PASS_POS_INSERT_BEFORE, "alignments");
}

} // namespace loopcost
