#include "loop/idioms/piecewise.h"
#include "machine/dsp.h"

namespace loopcost
{
namespace
{

/* Enough for a loop over the bits of a word, and for finding each bit of two
   bounds by halving.  */
constexpr int steps_of_a_run = 400;
constexpr int runs_of_a_proof = 300;

bool
is_plain_integer (tree value)
{
  return INTEGRAL_TYPE_P (TREE_TYPE (value))
         && TYPE_PRECISION (TREE_TYPE (value)) <= 64;
}

bool
is_arithmetic (const gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt)
      || gimple_has_volatile_ops (stmt))
    return false;
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    if (!is_plain_integer (gimple_op (stmt, i)))
      return false;
  return true;
}

abstract_value
any_value_of (tree operand)
{
  if (TREE_CODE (operand) == INTEGER_CST)
    return abstract_value::of_number (offset_int::from (
        wi::to_wide (operand), TYPE_SIGN (TREE_TYPE (operand))));
  interval range = interval::of_type (TREE_TYPE (operand));
  if (TREE_CODE (operand) != SSA_NAME)
    return { range };
  if (const std::optional<dsp_operation> made
      = dsp_operation_in (SSA_NAME_DEF_STMT (operand));
      made && made->what == dsp_operation::kind::clamp)
    return { interval::of_type (
        build_nonstandard_integer_type (made->bits, !made->is_signed)) };
  if (const offset_int bits
      = offset_int::from (get_nonzero_bits (operand), UNSIGNED);
      bits <= range.high)
    range = { 0, bits };
  return { range };
}

abstract_value
bound (tree operand, unsigned depth)
{
  const abstract_value known = any_value_of (operand);
  if (TREE_CODE (operand) != SSA_NAME || depth == 0)
    return known;
  const gimple *stmt = SSA_NAME_DEF_STMT (operand);
  if (!is_arithmetic (stmt) || gimple_num_ops (stmt) > 3)
    return known;
  const abstract_value first = bound (gimple_assign_rhs1 (stmt), depth - 1);
  const abstract_value second
      = gimple_num_ops (stmt) == 3
            ? bound (gimple_assign_rhs2 (stmt), depth - 1)
            : first;
  const input_box none = { { 0, 0 }, { 0, 0 }, { 0, 0 } };
  const interval range = apply (gimple_assign_rhs_code (stmt),
                                TREE_TYPE (operand), first, second, none)
                             .range.meet (known.range);
  return range.is_empty () ? known : abstract_value{ range };
}

/* The last block that all ways to BLOCK share, outside any loop that they run
   through.  */
basic_block
fork_before (basic_block block)
{
  basic_block fork = get_immediate_dominator (CDI_DOMINATORS, block);
  while (!within (block->loop_father, fork->loop_father))
    fork = loop_preheader_edge (fork->loop_father)->src;
  return fork;
}

basic_block
start_of (const outcome &result)
{
  if (result.exit)
    return loop_preheader_edge (result.exit->src->loop_father)->src;
  return is_a<gphi *> (SSA_NAME_DEF_STMT (result.name))
             ? fork_before (result.block ())
             : result.block ();
}

} // namespace

std::vector<outcome>
outcomes_of_choices (class loop *loop)
{
  std::vector<outcome> found;
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    if (edge exit = single_exit (inner); exit && !inner->inner
                                         && exit->dest->loop_father == loop
                                         && !(exit->flags & EDGE_COMPLEX))
      for (gimple *stmt : statements_of (inner))
        if (tree name = gimple_get_lhs (stmt);
            name && TREE_CODE (name) == SSA_NAME && is_plain_integer (name)
            && used_after (name, inner))
          found.push_back ({ name, exit });
  for (gimple *stmt : own_statements (loop))
    {
      const tree_code code = is_gimple_assign (stmt)
                                 ? gimple_assign_rhs_code (stmt)
                                 : ERROR_MARK;
      if ((code == MIN_EXPR || code == MAX_EXPR || code == COND_EXPR
           || (is_a<gphi *> (stmt) && !is_header_phi (stmt)))
          && is_plain_integer (gimple_get_lhs (stmt))
          && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (gimple_get_lhs (stmt)))
        found.push_back ({ gimple_get_lhs (stmt) });
    }
  std::reverse (found.begin (), found.end ());
  return found;
}

std::vector<tree>
names_behind (const outcome &result)
{
  constexpr size_t most_names = 48;
  basic_block start = start_of (result);
  std::vector<tree> names{ result.name };
  const auto add = [&] (gimple *stmt) {
    for (tree name : names_read_by (stmt))
      if (is_plain_integer (name)
          && !std::count (names.begin (), names.end (), name))
        names.push_back (name);
  };
  for (size_t next = 0; next < std::min (names.size (), most_names); next++)
    {
      gimple *stmt = SSA_NAME_DEF_STMT (names[next]);
      class loop *loop = loop_containing_stmt (stmt);
      if (is_a<gphi *> (stmt)
          && !(is_header_phi (stmt) && within (start->loop_father, loop)))
        {
          gcond *test = test_ending (is_header_phi (stmt) && single_exit (loop)
                                         ? single_exit (loop)->src
                                         : fork_before (gimple_bb (stmt)));
          if (test)
            add (test);
          add (stmt);
        }
      else if (is_arithmetic (stmt))
        add (stmt);
    }
  return names;
}

std::vector<tree>
possible_inputs (const outcome &result)
{
  basic_block start = start_of (result);
  std::vector<tree> names = names_behind (result);
  const auto is_unavailable = [&] (tree name) {
    basic_block block = gimple_bb (SSA_NAME_DEF_STMT (name));
    return name == result.name || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name)
           || (block && !dominated_by_p (CDI_DOMINATORS, start, block));
  };
  names.erase (std::remove_if (names.begin (), names.end (), is_unavailable),
               names.end ());
  return names;
}

interval
range_of (tree operand)
{
  constexpr unsigned deepest = 5;
  return bound (operand, deepest).range;
}

piecewise_function::piecewise_function (const outcome &result, tree a, tree b,
                                        int sign)
    : m_result (result), m_a (a), m_b (b),
      m_home (result.block ()->loop_father), m_runs_left (runs_of_a_proof)
{
  m_domain = { range_of (a), b ? range_of (b) : interval{ 0, 0 }, {}, sign };
  m_domain.sum = m_domain.a.plus (m_domain.b.times (sign));
}

std::optional<offset_int>
piecewise_function::at (const offset_int &input)
{
  const abstract_value value
      = run ({ { input, input }, { 0, 0 }, { input, input } });
  return value.range.is_point () ? std::optional (value.range.low)
                                 : std::nullopt;
}

/* Code for two inputs tests their signs, which halving the sum would not
   settle.  */
bool
piecewise_function::equals_on (const interval &range, const offset_int &slope,
                               const offset_int &constant)
{
  const auto by_sign = [this] (const interval &all) {
    return m_b ? std::vector<interval>{ all.meet ({ all.low, -1 }),
                                        all.meet ({ 0, 0 }),
                                        all.meet ({ 1, all.high }) }
               : std::vector<interval>{ all };
  };
  for (const interval &a : by_sign (m_domain.a))
    for (const interval &b : by_sign (m_domain.b))
      if (!equals_in ({ a, b, range, m_domain.sign }, slope, constant))
        return false;
  return true;
}

bool
piecewise_function::equals_in (input_box box, const offset_int &slope,
                               const offset_int &constant)
{
  if (box.a.is_empty () || box.b.is_empty () || box.sum.is_empty ()
      || !box.tighten ())
    return true;
  if (m_runs_left-- <= 0)
    return false;
  const abstract_value expected
      = wrap (abstract_value::of_line (slope, m_b ? slope * box.sign : 0,
                                       constant, box),
              TREE_TYPE (m_result.name), box);
  if (const std::optional<bool> same
      = decide (EQ_EXPR, run (box), expected, box))
    return *same;
  if (box.sum.is_point ())
    return false;

  /* The roundest number in the range is the likeliest bound.  */
  const offset_int differing = box.sum.low ^ box.sum.high;
  const offset_int middle
      = differing < 0
            ? offset_int (0)
            : box.sum.high & -(offset_int (1) << wi::floor_log2 (differing));
  input_box upper = box;
  upper.sum.low = middle;
  box.sum.high = middle - 1;
  return equals_in (box, slope, constant)
         && equals_in (upper, slope, constant);
}

abstract_value
piecewise_function::run (const input_box &box)
{
  m_box = box;
  m_steps_left = steps_of_a_run;
  m_values = { { m_a, abstract_value::of_line (1, 0, 0, box) } };
  if (m_b)
    m_values[m_b] = abstract_value::of_line (0, 1, 0, box);
  if (m_result.exit && !walk (start_of (m_result), m_result.exit->dest))
    return { interval::of_type (TREE_TYPE (m_result.name)) };
  return value_of (m_result.name);
}

abstract_value
piecewise_function::value_of (tree operand)
{
  if (const auto known = m_values.find (operand); known != m_values.end ())
    return known->second;
  if (TREE_CODE (operand) != SSA_NAME || m_steps_left-- <= 0)
    return any_value_of (operand);
  gimple *stmt = SSA_NAME_DEF_STMT (operand);
  if (is_arithmetic (stmt))
    {
      const abstract_value value = compute (stmt);
      return m_values[operand] = value;
    }
  if (basic_block block = gimple_bb (stmt);
      is_a<gphi *> (stmt) && !is_header_phi (stmt)
      && block->loop_father == m_home && walk (fork_before (block), block))
    return m_values.at (operand);
  return { interval::of_type (TREE_TYPE (operand)) };
}

abstract_value
piecewise_function::compute (gimple *stmt)
{
  statements.insert (stmt);
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree first = gimple_assign_rhs1 (stmt), second = gimple_assign_rhs2 (stmt);
  if (gimple_assign_rhs_code (stmt) != COND_EXPR)
    {
      const abstract_value x = value_of (first);
      return apply (gimple_assign_rhs_code (stmt), type, x,
                    second ? value_of (second) : x, m_box);
    }
  const std::optional<bool> holds
      = COMPARISON_CLASS_P (first)
            ? decide_test (TREE_CODE (first), TREE_OPERAND (first, 0),
                           TREE_OPERAND (first, 1))
            : decide_test (NE_EXPR, first, integer_zero_node);
  return holds ? value_of (*holds ? second : gimple_assign_rhs3 (stmt))
               : abstract_value{ interval::of_type (type) };
}

std::optional<bool>
piecewise_function::decide_test (tree_code code, tree left, tree right)
{
  if (!is_plain_integer (left))
    return std::nullopt;
  const abstract_value x = value_of (left);
  return decide (code, x, value_of (right), m_box);
}

/* Follows the one way that all the inputs take.  If there is none, nothing
   stays known of the loops on the way.  */
bool
piecewise_function::walk (basic_block from, basic_block to)
{
  const std::unordered_map<tree, abstract_value> before = m_values;
  while (m_steps_left-- > 0)
    {
      edge way = single_succ_p (from) ? single_succ_edge (from) : nullptr;
      if (gcond *test = test_ending (from))
        if (const std::optional<bool> holds
            = decide_test (gimple_cond_code (test), gimple_cond_lhs (test),
                           gimple_cond_rhs (test)))
          {
            if (statements.insert (test).second)
              tests.push_back (test);
            way = EDGE_SUCC (
                from,
                bool (EDGE_SUCC (from, 0)->flags & EDGE_TRUE_VALUE) != *holds);
          }
      if (!way || !enter (way))
        break;
      /* Only the way to the result itself is followed for all inputs.  */
      if (to == m_result.block ()
          && (m_result.exit
              || is_a<gphi *> (SSA_NAME_DEF_STMT (m_result.name)))
          && way->dest->loop_father != m_home)
        loops.insert (way->dest->loop_father->num);
      if ((from = way->dest) == to)
        return true;
    }
  m_values = before;
  return false;
}

/* The statements of the block are computed afresh when they are next wanted.
 */
bool
piecewise_function::enter (edge way)
{
  basic_block block = way->dest;
  if (block == m_home->header || block->index == EXIT_BLOCK
      || !within (block->loop_father, m_home)
      || (block->flags & BB_IRREDUCIBLE_LOOP))
    return false;
  std::vector<std::pair<tree, abstract_value>> merged;
  const std::vector<gimple *> contents = statements_of (block);
  for (gimple *stmt : contents)
    if (is_a<gphi *> (stmt) && is_plain_integer (gimple_phi_result (stmt)))
      {
        merged.emplace_back (gimple_phi_result (stmt),
                             value_of (PHI_ARG_DEF_FROM_EDGE (stmt, way)));
        statements.insert (stmt);
      }
  const bool repeats = block->loop_father != m_home;
  for (gimple *stmt : contents)
    for (tree name : names_set_by (stmt))
      if (name != m_a && name != m_b)
        m_values.erase (name);
      else if (repeats)
        return false;
  m_values.insert (merged.begin (), merged.end ());
  return true;
}

} // namespace loopcost
