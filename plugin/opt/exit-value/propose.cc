#include "opt/exit-value/propose.h"
#include "loop/limit-test.h"
#include "loop/recurrence/counting.h"
#include "loop/shape.h"
#include "machine/expansion.h"

namespace loopcost
{
namespace
{

/* The most that is ever spent on closed forms.  */
constexpr double largest_cost = 1000;

/* Puts closed forms into the terms of the expansion cost.  */
class pricer
{
public:
  void add (const polynomial &evolution, tree count, tree type);

  std::optional<double>
  total () const
  {
    return expansion_cost (m_roots, largest_cost);
  }

private:
  const expression *node_for (const term *value, tree type);
  const expression *translate (const term &value, tree type);

  expression_graph m_graph;
  std::vector<const expression *> m_roots;
  std::unordered_map<const term *, const expression *> m_nodes;
};

void
pricer::add (const polynomial &evolution, tree count, tree type)
{
  std::vector<const expression *> coefficients;
  bool constant = TREE_CODE (count) == INTEGER_CST;
  for (const term *coefficient : evolution.coefficients)
    {
      coefficients.push_back (node_for (coefficient, type));
      constant &= coefficients.size () == 1 || coefficients.back ()->constant;
    }
  m_roots.push_back (m_graph.node_for (count));
  if (constant)
    m_roots.push_back (coefficients.front ());
  else
    m_roots.push_back (m_graph.combine (operation::recurrence, type,
                                        std::move (coefficients)));
}

const expression *
pricer::node_for (const term *value, tree type)
{
  const auto found = m_nodes.find (value);
  if (found != m_nodes.end ())
    return found->second;
  const expression *node = translate (*value, type);
  return m_nodes[value] = node;
}

const expression *
pricer::translate (const term &value, tree type)
{
  switch (value.kind)
    {
    case term::form::constant:
      return m_graph.node_for (wide_int_to_tree (type, value.number));
    case term::form::leaf:
      return m_graph.node_for (value.node);
    case term::form::binomial:
      {
        std::vector<const expression *> unit (value.k, m_graph.constant (0));
        unit.push_back (m_graph.constant (1));
        return m_graph.combine (
            operation::convert, type,
            { m_graph.combine (operation::recurrence, type, std::move (unit)),
              node_for (value.left, value.node) });
      }
    default:
      return m_graph.combine (
          value.kind == term::form::sum ? operation::add : operation::multiply,
          type, { node_for (value.left, type), node_for (value.right, type) });
    }
}

bool
has_effect (gimple *stmt)
{
  if (is_a<gphi *> (stmt) || gimple_clobber_p (stmt))
    return false;
  return gimple_vdef (stmt) || gimple_has_side_effects (stmt)
         || is_a<gasm *> (stmt) || stmt_could_throw_p (cfun, stmt)
         || (stmt_ends_bb_p (stmt) && !is_branch (stmt));
}

bool
is_finite (class loop *loop, recurrence_solver &solver)
{
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    if (!is_finite (inner, solver))
      return false;
  return solver.count_of (loop);
}

/* Whether GCC's expression COUNT has signed arithmetic in it.  */
tree
find_signed_arithmetic (tree *count, int *, void *)
{
  const tree_code code = TREE_CODE (*count);
  const bool arithmetic = code == PLUS_EXPR || code == MINUS_EXPR
                          || code == MULT_EXPR || code == NEGATE_EXPR;
  return arithmetic && !TYPE_OVERFLOW_WRAPS (TREE_TYPE (*count)) ? *count
                                                                 : NULL_TREE;
}

/* GCC computes the last value of NAME as start + step * count in NAME's own
   type.  The product can overflow where the loop does not, as from -2^31 up to
   1.  */
bool
distance_may_overflow (tree name, class loop *loop)
{
  tree type = TREE_TYPE (name);
  affine_iv iv;
  if (!INTEGRAL_TYPE_P (type) || !TYPE_OVERFLOW_UNDEFINED (type)
      || !simple_iv (loop, loop_containing_stmt (SSA_NAME_DEF_STMT (name)),
                     name, &iv, true)
      || !iv.no_overflow)
    return false;
  widest_int runs;
  return TREE_CODE (iv.step) != INTEGER_CST
         || !max_loop_iterations (loop, &runs)
         || wi::abs (wi::to_widest (iv.step)) * runs > largest_of (type);
}

/* Whether GCC's final value replacement would close one of VALUES with signed
   arithmetic that can overflow (GCC bug 112305).  */
bool
gcc_may_overflow (const exit_values &values, tree count)
{
  class loop *loop = values.loop;
  if (!flag_tree_scev_cprop || values.facts.degree > 1
      || !expr_invariant_in_loop_p (loop, count)
      || is_too_expensive_for_gcc (count))
    return false;
  return (!loop->inner
          && walk_tree_without_duplicates (&count, find_signed_arithmetic,
                                           nullptr))
         || std::any_of (values.closed.begin (), values.closed.end (),
                         [&] (const auto &closed) {
                           return distance_may_overflow (closed.first, loop);
                         });
}

maybe_polynomial
evolution_of (tree name, class loop *loop, recurrence_solver &solver)
{
  tree type = TREE_TYPE (name);
  if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name)
      || !(INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)))
    return std::nullopt;
  return solver.evolution (name, loop, TYPE_PRECISION (type));
}

/* The names that would end with other values if LOOP ran only once.  */
std::vector<tree>
changing_results (class loop *loop)
{
  std::vector<tree> names;
  for (gimple *stmt : statements_of (loop))
    for (tree name : names_set_by (stmt))
      if (used_after (name, loop) && !is_steady (name, loop))
        names.push_back (name);
  return names;
}

class closer
{
public:
  closer (class loop *loop, recurrence_solver &solver)
      : m_solver (solver), m_count (solver.count_of (loop))
  {
    m_result.loop = loop;
  }

  void
  add (tree name, const polynomial &evolution)
  {
    m_result.closed.emplace_back (
        name, m_solver.final_value (evolution, m_result.loop));
    m_result.facts.degree
        = std::max (m_result.facts.degree, evolution.degree ());
    m_pricer.add (evolution, m_count, closing_type (TREE_TYPE (name)));
  }

  /* REMOVED is what one iteration loses.  */
  std::optional<exit_values> finish (cost removed, bool loop_goes,
                                     cost_model &costs);

private:
  recurrence_solver &m_solver;
  tree m_count;
  pricer m_pricer;
  exit_values m_result;
};

std::optional<exit_values>
closer::finish (cost removed, bool loop_goes, cost_model &costs)
{
  if (m_result.closed.empty ())
    return std::nullopt;
  exit_value_facts &facts = m_result.facts;
  facts.summary = costs.summary_of (m_result.loop);
  facts.values = m_result.closed.size ();
  facts.cost = m_pricer.total ();
  facts.loop_goes = loop_goes;
  m_result.skip_if_empty
      = loop_goes && TREE_CODE (m_count) == COND_EXPR
        && single_exit (m_result.loop)->src == m_result.loop->header;
  facts.size_removed = removed.size;
  facts.cycles_removed = removed.cycles * facts.summary.trips.mean ();
  facts.gcc_would_close = gcc_may_overflow (m_result, m_count);
  return std::move (m_result);
}

/* Whether NAME is needed in LOOP for nothing but its own next value.  */
bool
only_feeds_itself (tree name, class loop *loop, cost_model &costs, cost &chain)
{
  constexpr size_t longest_chain = 32;
  std::vector<tree> names{ name };
  for (size_t next = 0; next < names.size (); next++)
    {
      chain += costs.in_loop (SSA_NAME_DEF_STMT (names[next]));
      for (gimple *user : users_of (names[next]))
        {
          if (!flow_bb_inside_loop_p (loop, gimple_bb (user)))
            continue;
          tree result = gimple_get_lhs (user);
          if (!result || has_effect (user) || names.size () == longest_chain)
            return false;
          if (std::find (names.begin (), names.end (), result) == names.end ())
            names.push_back (result);
        }
    }
  return true;
}

} // namespace

tree
closing_type (tree type)
{
  const unsigned bits
      = std::max<unsigned> (1U << ceil_log2 (TYPE_PRECISION (type)),
                            TYPE_PRECISION (unsigned_type_node));
  return build_nonstandard_integer_type (bits, true);
}

std::optional<exit_values>
values_replacing (class loop *loop, recurrence_solver &solver,
                  cost_model &costs)
{
  const std::vector<gimple *> statements = statements_of (loop);
  if (std::any_of (statements.begin (), statements.end (), has_effect)
      || !is_finite (loop, solver) || copying_obstacle (loop))
    return std::nullopt;

  closer values (loop, solver);
  for (tree name : changing_results (loop))
    {
      const maybe_polynomial evolution = evolution_of (name, loop, solver);
      if (!evolution)
        return std::nullopt;
      values.add (name, *evolution);
    }
  cost iteration = costs.of_body (loop);
  iteration += costs.of_back_edge (loop);
  return values.finish (iteration, true, costs);
}

std::optional<exit_values>
values_beside (class loop *loop, bool affine, recurrence_solver &solver,
               cost_model &costs)
{
  if (!solver.count_of (loop))
    return std::nullopt;
  closer values (loop, solver);
  cost removed;
  for (gimple *stmt : statements_of (loop))
    for (tree name : names_set_by (stmt))
      {
        const maybe_polynomial evolution
            = used_after (name, loop) ? evolution_of (name, loop, solver)
                                      : std::nullopt;
        if (!evolution || evolution->degree () == 0
            || affine != (evolution->degree () == 1))
          continue;
        cost chain;
        const bool dies = only_feeds_itself (name, loop, costs, chain);
        if (dies)
          removed += chain;
        if (dies || affine)
          values.add (name, *evolution);
      }
  return values.finish (removed, false, costs);
}

void
add_new_results (exit_values &values, recurrence_solver &solver)
{
  if (!values.facts.loop_goes)
    return;
  const std::map<tree, const term *> known (values.closed.begin (),
                                            values.closed.end ());
  for (tree name : changing_results (values.loop))
    {
      if (known.count (name))
        continue;
      if (const maybe_polynomial evolution
          = evolution_of (name, values.loop, solver))
        values.closed.emplace_back (
            name, solver.final_value (*evolution, values.loop));
      else
        values.facts.loop_goes = values.skip_if_empty = false;
    }
}

} // namespace loopcost
