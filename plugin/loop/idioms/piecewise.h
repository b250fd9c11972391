/* What some code computes from its inputs, however it is spelled.

     if ((unsigned) (x + 32768) > 65535)
       x = x > 0 ? 32767 : -32768;

   To show that this is a clamp, it is run on each of three ranges of x at
   once. Its tests then have one answer each, and the result is -32768, x or
   32767. Where a test stays open the range is halved, and each half is tried.
 */

#ifndef LOOPCOST_LOOP_IDIOMS_PIECEWISE_H
#define LOOPCOST_LOOP_IDIOMS_PIECEWISE_H

#include "loop/idioms/intervals.h"
#include "loop/shape.h"

namespace loopcost
{

/* Of the instructions that stand in for such code.  */
constexpr unsigned word_bits = 32;

/* A value that is worth recognising: the result of a statement or a PHI, or
   what a loop leaves behind on EXIT.  */
struct outcome
{
  tree name;
  edge exit = nullptr;

  /* The block at which it is known.  */
  basic_block
  block () const
  {
    return exit ? exit->dest : gimple_bb (SSA_NAME_DEF_STMT (name));
  }
};

/* The integer outcomes that depend on a choice, in LOOP itself, the last
   first.  */
std::vector<outcome> outcomes_of_choices (class loop *loop);

/* The names that RESULT may follow from, the nearest first; and those of them
   that exist wherever it does.  */
std::vector<tree> names_behind (const outcome &result);
std::vector<tree> possible_inputs (const outcome &result);

/* A range that holds all values of OPERAND.  */
interval range_of (tree operand);

class piecewise_function
{
public:
  /* B is null if there is one input.  */
  piecewise_function (const outcome &result, tree a, tree b = NULL_TREE,
                      int sign = 1);

  /* All the inputs that can occur.  */
  const input_box &
  domain () const
  {
    return m_domain;
  }

  /* The result for one value of the only input, if that fixes it.  */
  std::optional<offset_int> at (const offset_int &input);

  /* Whether the result is SLOPE * (a + sign * b) + CONSTANT, modulo its type,
     wherever that sum is in RANGE.  */
  bool equals_on (const interval &range, const offset_int &slope,
                  const offset_int &constant);

  /* The statements that were run, the tests among those, and the loops that
     were seen to end.  */
  statement_set statements;
  std::vector<gimple *> tests;
  std::set<int> loops;

private:
  bool equals_in (input_box box, const offset_int &slope,
                  const offset_int &constant);
  abstract_value run (const input_box &box);
  abstract_value value_of (tree operand);
  abstract_value compute (gimple *stmt);
  std::optional<bool> decide_test (tree_code code, tree left, tree right);
  bool walk (basic_block from, basic_block to);
  bool enter (edge way);

  const outcome m_result;
  tree m_a, m_b;
  class loop *m_home;
  input_box m_domain;
  input_box m_box;
  std::unordered_map<tree, abstract_value> m_values;
  int m_steps_left = 0;
  int m_runs_left;
};

} // namespace loopcost

#endif
