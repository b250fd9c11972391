#include "loop/evaluator/evaluator.h"
#include "loop/evaluator/folder.h"
#include "loop/evaluator/library-error.h"
#include "loop/math-calls.h"
#include "loop/trips.h"

namespace loopcost
{

/* A larger function gets more steps, so that time stays linear in its size
   and its last loop fares no worse than its first.  */
evaluator::evaluator (const loop_forest &forest, const local_constants &locals,
                      const float_dependence &floats)
    : m_forest (forest), m_floats (floats), m_values (locals),
      m_incoming (num_ssa_names), m_inflow (last_basic_block_for_fn (cfun)),
      m_loops (number_of_loops (cfun)),
      m_function_steps_left (4 * steps_for_a_nest
                             + uint64_t{ 1000 } * num_ssa_names)
{
}

evaluator::outcome
evaluator::run (const class loop *root, observer &watcher, uint64_t steps)
{
  gcc_checking_assert (m_forest.is_orderly (root));
  m_root = root;
  m_uncounted = m_has_doubts = false;
  m_watcher = &watcher;
  m_values.start (root);
  for (basic_block block : blocks_of (root))
    m_inflow[block->index] = {};

  steps = std::min (steps, m_function_steps_left);
  m_steps_left = steps;
  m_inflow[root->header->index] = { true, 1 };
  feed_phis (loop_preheader_edge (root), true);
  const bool complete = run_loop (root);
  m_function_steps_left -= steps - m_steps_left;

  if (complete)
    return outcome::complete;
  if (m_uncounted)
    return outcome::uncounted;
  return m_steps_left ? outcome::abandoned : outcome::out_of_steps;
}

bool
evaluator::run_loop (const class loop *loop)
{
  loop_state &state = m_loops[loop->num];
  state = {};
  state.entry_weight = m_inflow[loop->header->index].weight;
  state.stepped = m_watcher->steps_through (loop);
  m_watcher->entered (loop, state.entry_weight);
  return state.stepped ? step_through (loop) : summarise (loop);
}

bool
evaluator::step_through (const class loop *loop)
{
  loop_state &state = m_loops[loop->num];
  bool last_iteration_is_certain = true;
  for (;; state.iteration++)
    {
      if (!run_iteration (loop))
        return false;
      if (!m_inflow[loop->header->index].reached)
        break;
      if (state.may_have_left)
        last_iteration_is_certain = false;
      /* Without a known exit test it would run until its bound.  */
      if (!std::exchange (state.exit_was_decided, false)
          && !has_a_small_bound (loop))
        {
          m_uncounted = true;
          return false;
        }
    }
  if (!last_iteration_is_certain)
    forget (loop);
  return true;
}

bool
evaluator::has_a_small_bound (const class loop *loop) const
{
  const std::optional<trip_limit> &limit = m_forest.limit (loop);
  return limit && limit->latch_runs <= largest_bound;
}

bool
evaluator::summarise (const class loop *loop)
{
  inflow &header = m_inflow[loop->header->index];
  header.weight *= profiled_trips (loop);
  for (gimple *stmt : m_forest.statements (loop->header))
    if (const gphi *phi = dyn_cast<gphi *> (stmt))
      {
        value &incoming
            = m_incoming[SSA_NAME_VERSION (gimple_phi_result (phi))];
        const unsigned origin = m_watcher->merged (incoming, {});
        incoming = {};
        incoming.origin = origin;
      }
  const bool complete = run_iteration (loop);
  header = {};
  return complete;
}

bool
evaluator::run_iteration (const class loop *loop)
{
  const std::vector<basic_block> &outline = m_forest.outline (loop);
  if (!spend (outline.size ()))
    return false;
  for (basic_block block : outline)
    if (m_inflow[block->index].reached
        && !(block->loop_father == loop ? run_block (block)
                                        : run_loop (block->loop_father)))
      return false;
  return true;
}

bool
evaluator::run_block (basic_block block)
{
  const double weight = std::exchange (m_inflow[block->index], {}).weight;
  const std::vector<gimple *> &statements = m_forest.statements (block);
  gimple *branch = nullptr;
  for (gimple *stmt : statements)
    if (is_branch (stmt))
      branch = stmt;
    else if (!run_statement (stmt, weight))
      return false;

  edge taken = branch ? decide_branch (block) : nullptr;
  if (branch)
    m_watcher->executed (branch, taken != nullptr, weight);
  if (class loop *loop = block->loop_father;
      taken && !m_loops[loop->num].exit_was_decided)
    m_loops[loop->num].exit_was_decided = loop_exits_from_bb_p (loop, block);
  for (edge out : block->succs)
    if (out == taken || single_succ_p (block))
      follow (out, weight);
    else if (!taken)
      follow (out, weight * likelihood (out));
  return m_watcher->finished (block, weight);
}

bool
evaluator::run_statement (gimple *stmt, double weight)
{
  if (const gphi *phi = dyn_cast<gphi *> (stmt))
    {
      tree name = gimple_phi_result (phi);
      m_values.set (name, m_incoming[SSA_NAME_VERSION (name)]);
      return spend (1);
    }
  if (!m_watcher->wants (stmt))
    return spend (1);

  /* A single call can take minutes, so it is paid for in advance.  */
  if (is_gimple_call (stmt) && !spend (call_effort (stmt, m_values)))
    return false;

  std::optional<value> result = compute (stmt);
  const unsigned origin = m_watcher->executed (stmt, bool (result), weight);
  const unsigned effort = result ? folding_effort (stmt) : 1;
  if (!result)
    result.emplace ().origin = origin;
  else if (result->doubtful)
    result->origin = m_watcher->origin_of_doubt ();
  ssa_op_iter operands;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, stmt, operands, SSA_OP_DEF)
  m_values.set (name, *result);
  return spend (effort);
}

std::optional<value>
evaluator::compute (gimple *stmt)
{
  std::optional<value> result = fold_statement (stmt, m_values);
  if (result && is_gimple_call (stmt))
    m_has_doubts |= must_not_fold (stmt);
  if (!result || !m_has_doubts)
    return result;
  result = allow_for_library (stmt, *result, m_values);
  /* An identity such as x * 1 does not hold for a doubtful 1.  */
  return result->doubtful && !result->known () ? std::nullopt : result;
}

/* GCC's count of iterations also settles tests such as i < start + 4.  */
edge
evaluator::decide_branch (basic_block block) const
{
  const class loop *loop = block->loop_father;
  const loop_state &state = m_loops[loop->num];
  const std::optional<trip_limit> &limit = m_forest.limit (loop);
  if (state.stepped && limit && limit->exit->src == block)
    {
      if (state.iteration == limit->latch_runs)
        return limit->exit;
      if (limit->exact)
        return other_edge (limit->exit);
    }
  gimple *branch = m_forest.statements (block).back ();
  return m_floats.decides (branch) ? nullptr : fold_branch (branch, m_values);
}

void
evaluator::follow (edge taken, double weight)
{
  for (class loop *left = taken->src->loop_father;
       within (left, m_root) && !flow_bb_inside_loop_p (left, taken->dest);
       left = loop_outer (left))
    {
      m_loops[left->num].may_have_left = true;
      weight = std::min (weight, m_loops[left->num].entry_weight);
    }
  if (!flow_bb_inside_loop_p (m_root, taken->dest))
    return;

  inflow &into = m_inflow[taken->dest->index];
  feed_phis (taken, !into.reached);
  into.reached = true;
  into.weight += weight;
}

void
evaluator::feed_phis (edge taken, bool first)
{
  for (gimple *stmt : m_forest.statements (taken->dest))
    {
      const gphi *phi = dyn_cast<gphi *> (stmt);
      if (!phi)
        break;
      value &incoming = m_incoming[SSA_NAME_VERSION (gimple_phi_result (phi))];
      const value argument
          = m_values[gimple_phi_arg_def (phi, taken->dest_idx)];
      if (first)
        incoming = argument;
      else if (!incoming.same_as (argument) || incoming.doubtful
               || argument.doubtful)
        {
          const unsigned origin = m_watcher->merged (incoming, argument);
          incoming = {};
          incoming.origin = origin;
        }
    }
}

/* The values that LOOP leaves behind may be those of any iteration.  */
void
evaluator::forget (const class loop *loop)
{
  for (basic_block block : m_forest.outline (loop))
    if (block->loop_father != loop)
      forget (block->loop_father);
    else
      for (gimple *stmt : m_forest.statements (block))
        if (tree name = gimple_get_lhs (stmt);
            name && TREE_CODE (name) == SSA_NAME)
          {
            value forgotten;
            forgotten.origin = m_values[name].origin;
            m_values.set (name, forgotten);
          }
}

bool
evaluator::spend (uint64_t steps)
{
  m_steps_left -= std::min (steps, m_steps_left);
  return m_steps_left > 0;
}

} // namespace loopcost
