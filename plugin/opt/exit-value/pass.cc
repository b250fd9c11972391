#include "opt/exit-value/pass.h"
#include "gcc/loop-notes.h"
#include "gcc/loop-scope.h"
#include "loop/forest.h"
#include "opt/current-policy.h"
#include "opt/exit-value/apply.h"
#include "opt/limits.h"
#include "report/report.h"

namespace loopcost
{
namespace
{

class exit_value_pass
{
public:
  explicit exit_value_pass (bool early)
      : m_early (early), m_rules (current_policy ()), m_costs (m_rules.target),
        m_forest (cfun)
  {
  }

  unsigned run ();

private:
  void visit (class loop *loop);
  bool decide (const std::optional<exit_values> &values);
  void note_removal (class loop *loop, const class loop *leader);

  const bool m_early;
  const policy m_rules;
  cost_model m_costs;
  const loop_forest m_forest;
  recurrence_solver m_solver;
  std::vector<exit_values> m_chosen;
  bool m_has_answered = false;
};

void
report_no_values (class loop *loop)
{
  decision choice;
  choice.change.what = action::exit_value;
  choice.decline (
      "exit values not closed: ",
      { cause::not_applicable,
        "no value that is used after the loop has a closed form" });
  choice.unmet_request = true;
  report (notes_on (loop).location, choice);
}

unsigned
exit_value_pass::run ()
{
  for (class loop *loop : m_forest.children (current_loops->tree_root))
    visit (loop);
  if (options.dry_run || m_chosen.empty ())
    return 0;
  /* From the last loop back, since its forms read the results of others.  */
  for (auto values = m_chosen.rbegin (); values != m_chosen.rend (); ++values)
    {
      add_new_results (*values, m_solver);
      close_exit_values (*values);
    }
  return TODO_cleanup_cfg;
}

/* Outer loops first: one that goes takes the loops inside it along.  */
void
exit_value_pass::visit (class loop *loop)
{
  const loop_notes &notes = notes_on (loop);
  if (notes.removed)
    return;
  const bool wants_copies = notes.asked.unroll == unroll_clause::count
                            || notes.asked.unroll == unroll_clause::full;
  const std::optional<exit_values> all
      = wants_copies ? std::nullopt
                     : values_replacing (loop, m_solver, m_costs);
  if (decide (all))
    return note_removal (loop, loop);

  for (class loop *inner : m_forest.children (loop))
    visit (inner);
  if (m_early || (all && all->facts.degree <= 1))
    return;
  const bool is_forced = notes.asked.exit_value == switch_clause::force;
  m_has_answered = false;
  /* Where the loop stays, GCC's own pass serves affine values as well, unless
     it might overflow.  */
  const std::optional<exit_values> affine
      = values_beside (loop, true, m_solver, m_costs);
  if (affine && (affine->facts.gcc_would_close || options.stress || is_forced))
    decide (affine);
  if (!all)
    decide (values_beside (loop, false, m_solver, m_costs));
  if (!all && !m_has_answered && is_forced)
    report_no_values (loop);
}

bool
exit_value_pass::decide (const std::optional<exit_values> &values)
{
  if (!values)
    return false;
  exit_value_facts facts = values->facts;
  facts.asked = notes_on (values->loop).asked.exit_value;
  decision choice = plan_exit_values (facts, m_rules);
  m_has_answered = true;
  if (m_early && !choice.made)
    return false;
  if (admit (choice, values->loop, values->facts.summary))
    m_chosen.push_back (*values);
  if (choice.made || !m_early)
    report (notes_on (values->loop).location, choice);
  return choice.made;
}

void
exit_value_pass::note_removal (class loop *loop, const class loop *leader)
{
  edit_notes (loop).removed = true;
  if (loop != leader)
    {
      decision choice;
      choice.change.what = action::exit_value;
      choice.made = true;
      choice.reason = cause::with_outer_loop;
      choice.text = "removed with the loop around it, whose exit values are "
                    "in closed form";
      report (notes_on (loop).location, choice);
    }
  for (class loop *inner : m_forest.children (loop))
    note_removal (inner, leader);
}

template <bool early>
unsigned
run_exit_values (function *fun)
{
  if (early ? !has_loops_for_early_pass (fun) : number_of_loops (fun) <= 1)
    return 0;
  const loop_scope scope;
  return exit_value_pass (early).run ();
}

bool
wanted ()
{
  return options.exit_value;
}

} // namespace

const pass_definition early_exit_values_pass
    = { "loopcost-early-exit-values", GIMPLE_PASS, wanted,
        run_exit_values<true> };
const pass_definition exit_values_pass
    = { "loopcost-exit-values", GIMPLE_PASS, wanted, run_exit_values<false> };

} // namespace loopcost
