/* What a statement costs as it is written, whatever surrounds it.  */

#ifndef LOOPCOST_ANALYSIS_COST_PRICE_LIST_H
#define LOOPCOST_ANALYSIS_COST_PRICE_LIST_H

#include "analysis/evaluator/value.h"
#include "plan/tuning.h"

namespace loopcost
{

/* A call, the saving of registers around it, and a short callee.  */
constexpr double opaque_call_cycles = 40;

struct cost
{
  /* In instructions.  */
  double size = 0;
  double cycles = 0;

  cost &
  operator+= (const cost &other)
  {
    size += other.size;
    cycles += other.cycles;
    return *this;
  }
};

class price_list
{
public:
  explicit price_list (const tuning &target) : m_target (target) {}

  /* FIRST and SECOND are the operands of STMT, where they are constants.  */
  cost of_statement (gimple *stmt, const value &first, const value &second);

private:
  cost of_operation (const gassign *stmt, const value &first,
                     const value &second);
  cost of_division (const gassign *stmt, std::optional<uint64_t> divisor);
  cost of_call (gcall *call) const;
  double cycles (rtx_code code, tree type);

  const tuning m_target;
  std::map<std::pair<rtx_code, machine_mode>, double> m_cycles;
};

/* Whether STMT calls a function that GCC will not expand in line.  */
bool is_opaque_call (gimple *stmt);

} // namespace loopcost

#endif
