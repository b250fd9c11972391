/* How far values and addresses move in each iteration, once GCC has hoisted
   what is invariant.  Before that, its scalar evolutions give up on an index
   such as s->offset + i.  This is a forecast, and ignores overflow.  */

#ifndef LOOPCOST_LOOP_STRIDES_H
#define LOOPCOST_LOOP_STRIDES_H

#include "loop/shape.h"

namespace loopcost
{

/* Whether STMT accesses memory at a place that advances evenly in its loop. */
bool steps_through_memory (gimple *stmt);

/* The loads in LOOP of memory that it leaves alone.  */
statement_set stable_loads (const class loop *loop);

/* 0 for an invariant, and nothing for a move that is not a constant.  */
using stride = std::optional<double>;

class strides
{
public:
  explicit strides (class loop *loop);

  stride of_value (tree operand) const;
  /* In bytes.  */
  stride of_address (tree reference) const;

private:
  stride of_statement (gimple *stmt, const statement_set &stable) const;

  class loop *m_loop;
  std::unordered_map<tree, stride> m_names;
};

} // namespace loopcost

#endif
