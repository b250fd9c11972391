#include "opt/speed/pass.h"
#include "gcc/borrowed-flags.h"
#include "gcc/loop-notes.h"
#include "gcc/loop-scope.h"
#include "gcc/pass.h"
#include "loop/hazards.h"
#include "loop/shape.h"
#include "machine/statement-cost.h"
#include "opt/current-policy.h"
#include "opt/limits.h"
#include "report/report.h"

namespace loopcost
{
namespace
{

int function_for_speed = -1;

bool
is_switched ()
{
  return int (DECL_UID (current_function_decl)) == function_for_speed;
}

/* What default_options_optimization in GCC's opts.cc does for -O2 and not for
   -Os, apart from padding and the first scheduler, which gain nothing on a
   microcontroller.  A flag that the user gave stays.  */
void
switch_to_speed (function *fun)
{
  gcc_options flags = global_options;
  gcc_options *const given = &global_options_set;
  constexpr int usual_crossjump_insns = 5;
  flags.x_optimize_size = 0;
  SET_OPTION_IF_UNSET (&flags, given, flag_tree_loop_vectorize, 1);
  SET_OPTION_IF_UNSET (&flags, given, flag_tree_slp_vectorize, 1);
  SET_OPTION_IF_UNSET (&flags, given, flag_reorder_blocks_algorithm,
                       REORDER_BLOCKS_ALGORITHM_STC);
  SET_OPTION_IF_UNSET (&flags, given, flag_ira_region, IRA_REGION_MIXED);
  SET_OPTION_IF_UNSET (&flags, given, param_min_crossjump_insns,
                       usual_crossjump_insns);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (fun->decl)
      = build_optimization_node (&flags, given);
  set_cfun (fun, true);
  function_for_speed = int (DECL_UID (fun->decl));
}

std::optional<refusal>
forbid_speed (function *fun, switch_clause asked)
{
  if (asked == switch_clause::disable)
    return refusal{ cause::disabled, "a directive forbids it" };
  if (asked == switch_clause::force)
    return std::nullopt;
  if (lookup_attribute ("optimize", DECL_ATTRIBUTES (fun->decl)))
    return refusal{ cause::disabled, "it has flags of its own", true };
  for (class loop *loop : loops_list (fun, 0))
    if (std::optional<refusal> why = hazard_to_new_code (loop))
      return why;
  return std::nullopt;
}

bool
admit_speed (function *fun, const loop_notes &notes)
{
  const loop_scope scope;
  class loop *body = loops_for_fn (fun)->tree_root;
  decision choice;
  choice.change.what = action::speed;
  choice.made = true;
  choice.is_asked = notes.asked.speed == switch_clause::force;
  choice.reason = choice.is_asked ? cause::asked : cause::hot;
  choice.text = "the function is compiled for speed";
  choice.overruled_by = "speed(disable)";
  if (const std::optional<refusal> why = forbid_speed (fun, notes.asked.speed))
    {
      choice.decline ("the function is not compiled for speed: ", *why);
      choice.overruled_by = why->waivable ? "speed(force)" : "";
    }
  admit (choice, body, cost_model (target_core ()).summary_of (body));
  report (notes.location, choice);
  return choice.made;
}

/* The edge into LOOP from a copy of its exit test, if there is one.  */
edge
way_past_guard (class loop *loop)
{
  edge in = nullptr;
  for (edge each : loop->header->preds)
    if (!flow_bb_inside_loop_p (loop, each->src))
      in = each;
  while (in && single_succ_p (in->src) && single_pred_p (in->src))
    in = single_pred_edge (in->src);
  const gcond *guard = in ? test_ending (in->src) : nullptr;
  if (guard && gimple_has_location (guard))
    for (edge exit : get_loop_exit_edges (loop))
      if (const gcond *test = test_ending (exit->src);
          test && gimple_location (test) == gimple_location (guard))
        return in;
  return nullptr;
}

/* GCC takes the test that it copies in front of a loop to fail as often as the
   original.  A loop's trip count leaves no room for that, so the function
   would seem to have gained what its loops skip.  */
unsigned
trust_guards (function *fun)
{
  for (class loop *loop : loops_list (fun, 0))
    if (edge in = way_past_guard (loop))
      {
        in->probability = profile_probability::very_likely ();
        other_edge (in)->probability = in->probability.invert ();
      }
  return 0;
}

/* For speed, these passes copy tests, put code on edges and make calls of
   memset.  That gains little, and would often break a promise: GCC could no
   longer make a select of what is one at -Os.  */
void
run_some_for_size (void *pass, void *)
{
  static borrowed_flags during_pass;
  during_pass.give_back ();
  if (!current_function_decl || !is_switched ())
    return;
  for (const std::string_view name :
       { "thread", "threadfull", "dom", "pre", "ldist" })
    if (name == static_cast<opt_pass *> (pass)->name)
      during_pass.set (opts_for_fn (cfun->decl)->x_optimize_size,
                       decltype (cl_optimization::x_optimize_size) (1));
}

unsigned
run_speed (function *fun)
{
  const loop_notes &notes = notes_on (loops_for_fn (fun)->tree_root);
  if ((heat_of_function ().is_hot || notes.asked.speed == switch_clause::force)
      && admit_speed (fun, notes) && !options.dry_run)
    switch_to_speed (fun);
  return 0;
}

} // namespace

void
register_speed (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_PASS_EXECUTION, run_some_for_size,
                     nullptr);
  add_pass ({ "loopcost-speed", GIMPLE_PASS,
              [] { return optimize_size && options.any_pass (); }, run_speed },
            PASS_POS_INSERT_BEFORE, "cunrolli");
  add_pass ({ "loopcost-guards", GIMPLE_PASS, is_switched, trust_guards },
            PASS_POS_INSERT_AFTER, "ch", 0);
}

} // namespace loopcost
