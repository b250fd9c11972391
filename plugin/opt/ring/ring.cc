#include "opt/ring/ring.h"
#include "loop/evaluator/memory.h"
#include "loop/limit-test.h"
#include "opt/reshape/matches.h"
#include "opt/rewrite/builder.h"
#include "opt/rewrite/copies.h"
#include "opt/rewrite/profile.h"

namespace loopcost
{
namespace
{

/* How often an index of an unknown ring is taken to reach the end.  */
constexpr double usual_length = 16;
/* How far the definitions and uses of an index are followed.  */
constexpr size_t longest_chain = 24;

struct ring_step
{
  gimple *stmt;
  /* The dividend is a counter, and not the last result.  */
  bool runs_on;

  double
  chance_of_end () const
  {
    tree length = gimple_assign_rhs2 (stmt);
    return 1
           / (tree_fits_uhwi_p (length) ? double (tree_to_uhwi (length))
                                        : usual_length);
  }
};

bool
only_moves (const gimple *stmt)
{
  return is_a<const gphi *> (stmt) || gimple_assign_cast_p (stmt);
}

/* NAME and the names that it reaches through statements that PASSES accepts.
 */
std::vector<tree>
flow_from (tree name, bool (*passes) (const gimple *))
{
  std::vector<tree> names{ name };
  for (size_t next = 0; next < std::min (names.size (), longest_chain); next++)
    for (gimple *user : users_of (names[next]))
      if (passes (user)
          && !std::count (names.begin (), names.end (), gimple_get_lhs (user)))
        names.push_back (gimple_get_lhs (user));
  return names;
}

/* Only an index may steer a new branch.  */
bool
is_index (tree name)
{
  const auto computes = [] (const gimple *stmt) {
    return is_a<const gphi *> (stmt)
           || (is_gimple_assign (stmt) && !gimple_vuse (stmt));
  };
  for (tree value : flow_from (name, computes))
    for (gimple *user : users_of (value))
      if (const std::vector<tree> parts = names_in (memory_operand (user));
          std::count (parts.begin (), parts.end (), value))
        return true;
  return false;
}

tree
before_casts (tree value)
{
  while (TREE_CODE (value) == SSA_NAME
         && gimple_assign_cast_p (SSA_NAME_DEF_STMT (value)))
    value = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (value));
  return value;
}

/* Whether STMT takes the remainder of one more than its own last result, which
   has waited in a variable or in memory.  */
bool
steps_own_result (gimple *stmt)
{
  tree dividend = before_casts (gimple_assign_rhs1 (stmt));
  gimple *sum = TREE_CODE (dividend) == SSA_NAME ? SSA_NAME_DEF_STMT (dividend)
                                                 : nullptr;
  if (!sum || !is_gimple_assign (sum)
      || gimple_assign_rhs_code (sum) != PLUS_EXPR
      || !integer_onep (gimple_assign_rhs2 (sum)))
    return false;
  tree last = before_casts (gimple_assign_rhs1 (sum));
  if (TREE_CODE (last) != SSA_NAME
      || !(is_index (last) || is_index (gimple_assign_lhs (stmt))))
    return false;
  gimple *load = SSA_NAME_DEF_STMT (last);
  for (tree result : flow_from (gimple_assign_lhs (stmt), only_moves))
    {
      if (result == last)
        return true;
      for (gimple *user : users_of (result))
        if (gimple_assign_load_p (load) && gimple_store_p (user)
            && operand_equal_p (memory_operand (user), memory_operand (load)))
          return true;
    }
  return false;
}

std::optional<ring_step>
match_ring (gimple *stmt, class loop *loop)
{
  if (!is_gimple_assign (stmt)
      || gimple_assign_rhs_code (stmt) != TRUNC_MOD_EXPR
      || TREE_CODE (TREE_TYPE (gimple_assign_lhs (stmt))) != INTEGER_TYPE)
    return std::nullopt;
  tree length = gimple_assign_rhs2 (stmt);
  if (TREE_CODE (length) == INTEGER_CST
      && (integer_pow2p (length) || tree_int_cst_sgn (length) <= 0))
    return std::nullopt;
  if (steps_own_result (stmt))
    return ring_step{ stmt, false };
  const std::optional<affine_iv> iv
      = induction_of (gimple_assign_rhs1 (stmt), loop);
  if (iv && integer_onep (iv->step) && as_invariant (length, loop)
      && is_index (gimple_assign_lhs (stmt)))
    return ring_step{ stmt, true };
  return std::nullopt;
}

/* PASSED is 0 or a multiple of the length from which a whole ring fits in the
   type.  So a dividend that is less than the length past it is not negative,
   and has not wrapped.  */
void
step_by_comparison (const ring_step &step, class loop *loop)
{
  tree dividend = gimple_assign_rhs1 (step.stmt),
       length = gimple_assign_rhs2 (step.stmt);
  tree type = TREE_TYPE (gimple_assign_lhs (step.stmt));
  tree bits = unsigned_type_for (type);
  tree passed = variable (bits), result = variable (bits);
  builder (loop_preheader_edge (loop)).store (passed, build_zero_cst (bits));

  basic_block top = gimple_bb (step.stmt);
  builder code (split_before (step.stmt));
  basic_block done = code.label ();
  basic_block wrapped = code.label ();
  tree limit = code.convert (
      bits, fold_build2 (MAX_EXPR, type, length, build_zero_cst (type)));
  tree position = code.convert (bits, dividend);
  tree offset = step.runs_on
                    ? code.compute (MINUS_EXPR, position, code.load (passed))
                    : position;
  code.store (result, offset);
  code.branch (build2 (LT_EXPR, boolean_type_node, offset, limit),
               1 - step.chance_of_end (), done);
  const profile_count at_end
      = top->count.apply_probability (probability_of (step.chance_of_end ()));
  code.block ()->count = wrapped->count = at_end;
  code.store (result, build_zero_cst (bits));
  code.branch (build2 (EQ_EXPR, boolean_type_node, offset, limit),
               chance_of_passing, wrapped);
  code.block ()->count
      = at_end.apply_probability (probability_of (1 - chance_of_passing));
  code.store (result, code.compute (TRUNC_MOD_EXPR, dividend, length));

  code.place (wrapped);
  tree room = code.compute (MINUS_EXPR,
                            fold_convert (bits, TYPE_MAX_VALUE (type)), limit);
  tree fits
      = code.compute (NEGATE_EXPR, code.compare (LE_EXPR, position, room));
  code.store (passed, code.compute (BIT_AND_EXPR,
                                    code.compute (MINUS_EXPR, position,
                                                  code.load (result)),
                                    fits));
  code.place (done);
  replace_result (step.stmt, code.load (result));
}

proposals
propose_rings (class loop *loop, cost_model &costs, const policy &rules)
{
  const core &target = rules.target;
  match_list<ring_step> steps (loop, costs);
  for (gimple *stmt : own_statements (loop))
    if (const std::optional<ring_step> step = match_ring (stmt, loop))
      {
        cost stepping = target.cost_of (target.test (step->chance_of_end ()));
        stepping += target.arithmetic (1 + step->runs_on);
        cost wrapping = target.cost_of (target.test (1)).times (2);
        wrapping += target.arithmetic (step->runs_on ? 5 : 1);
        stepping += wrapping.repeated (step->chance_of_end ());
        const double cycles = costs.in_loop (stmt).cycles - stepping.cycles;
        steps.add (*step, gimple_bb (stmt), { -stepping.size, cycles });
      }
  return steps.offer ("ring index", "ring indices", " stepped by a comparison",
                      [loop] (const std::vector<ring_step> &all) {
                        for (const ring_step &step : all)
                          step_by_comparison (step, loop);
                      });
}

} // namespace

const reshaping ring = { { action::ring, reshaping::reach::statements,
                           "its ring index is left to a division: ",
                           "it has no index that steps by one round a ring" },
                         propose_rings,
                         reshaping::needs::scalar_loop };

} // namespace loopcost
