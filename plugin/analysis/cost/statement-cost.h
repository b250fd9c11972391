/* What a statement will cost once GCC has finished with it.  */

#ifndef LOOPCOST_ANALYSIS_COST_STATEMENT_COST_H
#define LOOPCOST_ANALYSIS_COST_STATEMENT_COST_H

#include "analysis/cost/price-list.h"
#include "plan/heat.h"

namespace loopcost
{

using statement_set = std::unordered_set<const gimple *>;

/* Prices the statements in the loops of the current function.  */
class cost_model
{
public:
  explicit cost_model (const tuning &target)
      : m_target (target), m_prices (target)
  {
  }

  /* STMT where it stands.  Induction variables, the tests that count them and
     the addresses that follow from them are free here: they are all in the
     price of the back edge.  */
  cost in_loop (gimple *stmt);
  /* A copy of STMT that stays after unrolling, with operands as in KNOWN.  */
  cost in_copy (gimple *stmt, const environment &known);
  /* The statements of LOOP, weighted by how often one iteration runs them,
     without its back edge and without those in GONE.  */
  cost of_body (class loop *loop, const statement_set &gone = {});
  /* Whether calls that nothing can be learnt about take most of that time.  */
  bool calls_dominate (class loop *loop, const statement_set &gone = {});

  cost
  of_back_edge () const
  {
    return { back_edge_size, m_target.back_edge_cycles };
  }
  /* The cycles until the result of STMT can be used.  */
  double latency (gimple *stmt);

  /* As the function of this name, with the loop's share of the time.  */
  loop_heat heat_of (class loop *loop);

  /* Whether NAME steps by an invariant amount in the loop that sets it.  */
  bool is_affine (tree name);

  /* Counting, comparing and branching.  */
  static constexpr double back_edge_size = 3;

private:
  bool only_addresses (tree name, unsigned depth = 0);
  bool only_feeds_assumptions (gimple *stmt, unsigned depth = 0);
  bool counts_iterations (gimple *stmt);

  const tuning m_target;
  price_list m_prices;
  std::vector<double> m_shares;
  std::unordered_map<gimple *, cost> m_in_loop;
  std::unordered_map<tree, bool> m_affine;
  std::unordered_map<tree, bool> m_addresses;
  std::unordered_map<gimple *, bool> m_assumptions;
};

} // namespace loopcost

#endif
