/* Is a value cheap enough to compute outside its loop?  The budgeted walk, on
   a plain expression graph.  Free of GCC's headers.  */

#ifndef LOOPCOST_MACHINE_EXPANSION_COST_H
#define LOOPCOST_MACHINE_EXPANSION_COST_H

#include <cstdint>
#include <optional>
#include <vector>

namespace loopcost
{

/* What the target charges, in basic operations.  */
struct operation_costs
{
  /* Also a negation, a comparison or a bitwise operation.  */
  double add = 1;
  double shift = 1;
  double multiply = 1;
  double divide = 4;
};

enum class operation
{
  /* A constant, or a value that is at hand.  */
  leaf,
  convert,
  add,
  shift,
  multiply,
  divide,
  min_max,
  /* {c0, +, c1, +, ..., +, cd}: the operands are the coefficients.  */
  recurrence,
  /* Anything that no budget covers, such as a library call.  */
  unaffordable
};

struct expression
{
  operation code = operation::leaf;
  std::vector<const expression *> operands;
  /* The value of a constant leaf.  */
  std::optional<int64_t> constant;
  /* For the type that the operation is carried out in.  */
  operation_costs costs;
};

/* The cost of computing all of ROOTS, or nothing once it passes BUDGET.  A
   shared subexpression counts once.  */
std::optional<double>
expansion_cost (const std::vector<const expression *> &roots, double budget);

/* The cost of the recurrence EVOLUTION as a polynomial in its iteration
   number, without its coefficients.  */
double polynomial_cost (const expression &evolution);

} // namespace loopcost

#endif
