#include "machine/expansion-cost.h"

#include <limits>
#include <unordered_set>

namespace loopcost
{
namespace
{

/* A minimum or maximum tends to become a branch, and usually stands for a
   trip count that the program never computes.  One exceeds the default
   budget.  */
constexpr double min_max_operations = 5;

bool
is_power_of_two (const expression &operand)
{
  const int64_t value = operand.constant.value_or (0);
  return value > 0 && (value & (value - 1)) == 0;
}

double
scaling_cost (const expression &factor, const operation_costs &costs)
{
  if (!factor.constant)
    return costs.multiply;
  const int64_t value = *factor.constant;
  if (value == 0 || value == 1)
    return 0;
  if (value == -1)
    return costs.add;
  return is_power_of_two (factor) ? costs.shift : costs.multiply;
}

/* The term of degree K is ck * C(n, K).  Its exact division by K! is a shift
   for each halving of K, and from 3! on a multiplication by the inverse of the
   odd part.  */
double
binomial_cost (const expression &evolution)
{
  double cost = 0;
  for (size_t k = 2; k < evolution.operands.size (); k++)
    if (evolution.operands[k]->constant != 0)
      {
        for (size_t half = k / 2; half; half /= 2)
          cost += evolution.costs.shift;
        if (k >= 3)
          cost += evolution.costs.multiply;
      }
  return cost;
}

double
own_cost (const expression &node)
{
  const operation_costs &costs = node.costs;
  switch (node.code)
    {
    case operation::leaf:
    case operation::convert:
      return 0;
    case operation::add:
      return costs.add;
    case operation::shift:
      return costs.shift;
    case operation::multiply:
      return scaling_cost (*node.operands[node.operands[0]->constant ? 0 : 1],
                           costs);
    case operation::divide:
      if (is_power_of_two (*node.operands[1]))
        return costs.shift;
      return node.operands[1]->constant ? costs.multiply + costs.shift
                                        : costs.divide;
    case operation::min_max:
      return min_max_operations * costs.add;
    case operation::recurrence:
      return polynomial_cost (node) + binomial_cost (node);
    case operation::unaffordable:
      break;
    }
  return std::numeric_limits<double>::infinity ();
}

} // namespace

double
polynomial_cost (const expression &evolution)
{
  const operation_costs &costs = evolution.costs;
  double cost = 0;
  size_t terms = 0;
  size_t degree = 0;
  for (size_t k = 0; k < evolution.operands.size (); k++)
    {
      const expression &coefficient = *evolution.operands[k];
      if (coefficient.constant == 0)
        continue;
      degree = k;
      if (terms++)
        cost += costs.add;
      if (k > 0)
        cost += scaling_cost (coefficient, costs);
    }
  return degree > 1 ? cost + double (degree - 1) * costs.multiply : cost;
}

std::optional<double>
expansion_cost (const std::vector<const expression *> &roots, double budget)
{
  std::unordered_set<const expression *> seen;
  std::vector<const expression *> worklist = roots;
  double cost = 0;
  while (!worklist.empty ())
    {
      const expression *node = worklist.back ();
      worklist.pop_back ();
      if (!seen.insert (node).second)
        continue;
      cost += own_cost (*node);
      if (cost > budget)
        return std::nullopt;
      worklist.insert (worklist.end (), node->operands.begin (),
                       node->operands.end ());
    }
  return cost;
}

} // namespace loopcost
