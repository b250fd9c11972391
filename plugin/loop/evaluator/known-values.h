/* Which values would be constants if their loops were unrolled, and on which
   loops' iteration numbers each depends.

   This is a forecast made without running anything.  It tells what is worth
   evaluating; only the evaluator's results are ever put into code.  */

#ifndef LOOPCOST_LOOP_EVALUATOR_KNOWN_VALUES_H
#define LOOPCOST_LOOP_EVALUATOR_KNOWN_VALUES_H

#include "loop/evaluator/local-constants.h"
#include "loop/floating-point.h"
#include "loop/forest.h"

namespace loopcost
{

/* Some of the loops around a statement: bit N is the one at depth N.  */
using loop_set = uint64_t;

/* A graph over the statements of one outermost loop.  A statement's inputs are
   those that set its operands and the branches that choose among them.  */
class known_values
{
public:
  using node_id = unsigned;

  struct node
  {
    /* Null for the node that stands for all the exits of LOOP.  */
    gimple *stmt = nullptr;
    class loop *loop = nullptr;
    bool known = true;
    loop_set depends_on = 0;
    std::vector<node_id> inputs;
    std::vector<node_id> users;
  };

  /* Deeper nests are not analysed.  */
  static constexpr unsigned max_depth = 62;

  /* NEST is an orderly outermost loop.  */
  known_values (const loop_forest &forest, const local_constants &locals,
                const float_dependence &floats, class loop *nest);

  /* In an order in which only header PHIs come before their inputs.  */
  const std::vector<node> &
  nodes () const
  {
    return m_nodes;
  }
  /* Nodes are numbered in the scratch field that every pass may use.  */
  static node_id
  id_of (const gimple *stmt)
  {
    return gimple_uid (stmt);
  }

  /* The exit that ends LOOP after a known number of iterations, or null.  */
  edge counted_exit (const class loop *loop) const;
  /* The loops around LOOP on which that number depends.  */
  loop_set count_depends_on (const class loop *loop) const;

  /* The loops on which SOURCE depends as seen from a statement in READER, or
     nothing if it comes out of a loop that can end at an unknown time.  */
  std::optional<loop_set> seen_from (node_id source, class loop *reader) const;

  /* The node that stands for the exits of LOOP, which follows all its other
     nodes.  */
  node_id
  exits_of (const class loop *loop) const
  {
    return m_exit_nodes.at (loop->num);
  }

private:
  void add_nodes (class loop *loop);
  void connect (node_id id);
  void connect_operand (node_id id, tree operand, class loop *reader);
  void connect_merge (node_id id, basic_block merge);
  void add_input (node_id id, node_id input);
  void connect_branch (node_id id, basic_block block);
  void propagate (std::vector<node_id> worklist);
  void drop_uncounted_loops ();

  const loop_forest &m_forest;
  const local_constants &m_locals;
  const float_dependence &m_floats;
  class loop *m_nest;
  std::vector<node> m_nodes;
  /* By loop number.  */
  std::map<int, node_id> m_exit_nodes;
};

/* The set that holds just LOOP, and the one of it and all around it.  */
inline loop_set
only (const class loop *loop)
{
  return loop_set{ 1 } << loop_depth (loop);
}
inline loop_set
up_to (const class loop *loop)
{
  return (only (loop) << 1) - 1;
}

} // namespace loopcost

#endif
