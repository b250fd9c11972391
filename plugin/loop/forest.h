/* The loops of a function, laid out once for all that walks them.  */

#ifndef LOOPCOST_LOOP_FOREST_H
#define LOOPCOST_LOOP_FOREST_H

#include "loop/shape.h"

namespace loopcost
{

class loop_forest
{
public:
  explicit loop_forest (function *fun);

  /* The blocks directly in LOOP and the headers of its children, each after
     all that can precede it in one iteration.  */
  const std::vector<basic_block> &
  outline (const class loop *loop) const
  {
    return m_loops[loop->num].outline;
  }

  /* Whether such an order exists in LOOP and in all loops inside it.  */
  bool
  is_orderly (const class loop *loop) const
  {
    return m_loops[loop->num].orderly;
  }

  const std::optional<trip_limit> &limit (const class loop *loop) const;
  /* As statements_of, for a block in some loop.  */
  const std::vector<gimple *> &
  statements (basic_block block) const
  {
    return m_statements[block->index];
  }

  /* The children of LOOP in the order of the outline.  */
  std::vector<class loop *> children (const class loop *loop) const;

private:
  struct layout
  {
    std::vector<basic_block> outline;
    bool orderly = true;
  };

  void place (basic_block block, const std::vector<bool> &placed);

  std::vector<layout> m_loops;
  std::vector<std::vector<gimple *>> m_statements;
  /* By loop number.  Finding one is dear, and not every pass needs them.  */
  mutable std::unordered_map<int, std::optional<trip_limit>> m_limits;
};

} // namespace loopcost

#endif
