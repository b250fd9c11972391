/* Finds formulas that differ only in where they load and in their constants,
   and makes them the lanes of one.  These three

     a[0] * b[5]     a[1] * b[4]     a[2] * b[3]

   are a product of an access that rises from a, and one that falls from b + 5.
 */

#ifndef LOOPCOST_LOOP_VECTORS_COPIES_H
#define LOOPCOST_LOOP_VECTORS_COPIES_H

#include "loop/vectors/job.h"

namespace loopcost
{

using formula_list = std::vector<const formula *>;

class copy_finder
{
public:
  /* IF_SHARED gives the formula for a part that all copies have in common and
     that is no scalar, or null to have its operands looked at.  */
  copy_finder (vector_job &job,
               std::function<const formula *(const formula *)> if_shared)
      : m_job (job), m_if_shared (std::move (if_shared))
  {
  }

  /* FORMULAS by their shapes.  */
  std::vector<formula_list> group (const formula_list &formulas);

  /* The offsets of the loads in X, in an order that its copies share.  */
  std::vector<int64_t> offsets_in (const formula *x);

  /* One formula for COPIES, which adds accesses to the job.  */
  const formula *merge (const formula_list &copies);
  /* The same for accesses, by their numbers.  */
  std::optional<size_t> merge_accesses (const std::vector<size_t> &copies);

private:
  size_t shape_of (const formula *x);
  formula_list operands_in_order (const formula *x);
  const formula *merge_afresh (const formula_list &copies);

  vector_job &m_job;
  const std::function<const formula *(const formula *)> m_if_shared;
  std::map<std::vector<int64_t>, size_t> m_numbers_of_shapes;
  std::unordered_map<const formula *, size_t> m_shapes;
  std::map<formula_list, const formula *> m_merged;
};

} // namespace loopcost

#endif
