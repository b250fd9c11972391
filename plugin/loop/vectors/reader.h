/* Turns statements into formulas.  A PHI that joins the arms of a test becomes
   a select, so the result has no control flow.  */

#ifndef LOOPCOST_LOOP_VECTORS_READER_H
#define LOOPCOST_LOOP_VECTORS_READER_H

#include "loop/vectors/formula.h"

namespace loopcost
{

class formula_reader
{
public:
  /* Gives the formula of an SSA name, or null to have its definition read.  */
  using leaf_source = std::function<const formula *(tree)>;

  formula_reader (formula_pool &pool, leaf_source leaves)
      : m_pool (pool), m_leaves (std::move (leaves))
  {
  }

  const formula *read (tree operand);
  /* The same without asking for a leaf.  */
  const formula *read_definition (tree name);

  /* 1 in the iterations of its loop that run BLOCK, and otherwise 0.  */
  const formula *guard_of (basic_block block);

  /* The first statement that had no formula.  */
  gimple *culprit = nullptr;

private:
  const formula *read_assignment (gassign *stmt);
  const formula *read_arithmetic (tree_code code, tree type, const formula *a,
                                  const formula *b);
  const formula *read_division (tree_code code, const formula *a,
                                const formula *b);
  const formula *scale_down (const formula *a, const offset_int &reciprocal,
                             unsigned shift);
  const formula *read_dsp_operation (gimple *stmt);
  const formula *choose (tree_code code, tree a, tree b, const formula *x,
                         const formula *y);
  const formula *follow (basic_block from, basic_block to,
                         const std::function<const formula *(edge)> &arrival,
                         const formula *otherwise);

  formula_pool &m_pool;
  const leaf_source m_leaves;
  std::unordered_map<tree, const formula *> m_formulas;
};

} // namespace loopcost

#endif
