#include "trial/risk.h"
#include "loop/hazards.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

/* Past this many, a nest's results are taken to reach a select.  */
constexpr size_t most_followers = 1000;

/* No select can stand for a way that calls a function or enters a loop.  */
bool
needs_a_branch (edge way)
{
  basic_block block = way->dest;
  if (!single_pred_p (block))
    return false;
  for (gimple *stmt : statements_of (block))
    if (is_opaque_call (stmt))
      return true;
  return single_succ_p (block)
         && flow_loop_nested_p (block->loop_father,
                                single_succ (block)->loop_father);
}

bool
may_be_select (gimple *stmt)
{
  if (is_gimple_assign (stmt))
    return gimple_assign_rhs_code (stmt) == COND_EXPR;
  basic_block block = gimple_bb (stmt);
  if (is_a<gphi *> (stmt) && !is_header_phi (stmt) && !single_pred_p (block))
    if (gcond *test
        = test_ending (get_immediate_dominator (CDI_DOMINATORS, block)))
      return may_be_select (test);
  return is_branch (stmt) && !loop_exits_from_bb_p (block->loop_father, block)
         && std::none_of (block->succs->begin (), block->succs->end (),
                          needs_a_branch);
}

} // namespace

bool
is_at_risk (const watch_list &watched)
{
  return watched.results_at_risk || watched.shuns_float_unit
         || watched.reads_saturation_flag || watched.defines_symbols
         || !watched.timekeepers.empty ();
}

bool
is_at_risk (class loop *loop)
{
  std::vector<gimple *> reached = statements_of (superloop_at_depth (loop, 1));
  const size_t limit = reached.size () + most_followers;
  statement_set seen (reached.begin (), reached.end ());
  for (size_t next = 0; next < reached.size (); next++)
    {
      gimple *stmt = reached[next];
      if (next == limit || may_be_select (stmt)
          || (is_header_phi (stmt)
              && only_copies_or_fills (gimple_bb (stmt)->loop_father)))
        return true;
      for (tree name : names_set_by (stmt))
        for (gimple *user : users_of (name))
          if (seen.insert (user).second)
            reached.push_back (user);
    }
  return false;
}

} // namespace loopcost
