/* Small pieces of GIMPLE that several transformations build.  */

#ifndef LOOPCOST_OPT_REWRITE_EMIT_H
#define LOOPCOST_OPT_REWRITE_EMIT_H

#include "gcc.h"

namespace loopcost
{

struct counter
{
  /* In the header, and at the end of the latch.  */
  tree before = NULL_TREE;
  tree after = NULL_TREE;
};

/* Give LOOP a counter that goes from START in steps of STEP.  */
counter add_counter (class loop *loop, tree start, tree step);

/* End the block that ONWARD leaves with TEST, and return a new edge from it to
   ELSEWHERE.  FLAG tells whether that is its true or its false edge.  */
edge append_branch (edge onward, gcond *test, basic_block elsewhere, int flag,
                    profile_probability chance);

/* Which way the test goes for BRANCH, as a FLAG for append_branch.  */
inline int
sense_of (edge branch)
{
  return branch->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE);
}

/* An asm of TEXT, with operands from asm_operand.  */
gasm *build_asm (const std::string &text, const std::vector<tree> &outputs,
                 const std::vector<tree> &inputs,
                 const std::vector<std::string> &clobbers = {});
tree asm_operand (const char *constraint, tree value);

/* A copy of VALUE, made before AT, of which GCC knows nothing.  */
tree conceal (tree value, gimple_stmt_iterator *at);

/* Put REPLACEMENT in those uses of NAME that CHOSEN accepts.  */
void replace_uses (tree name, tree replacement,
                   const std::function<bool (use_operand_p)> &chosen);

/* Gives the value that is to stand for an SSA name.  */
using renaming = std::function<tree (tree)>;

/* Turns GCC's expressions for trip counts into statements.  GCC builds them
   with signed operations that can overflow where the loop itself does not;
   here they all wrap.  A shared subexpression is computed once.  */
class wrapping_emitter
{
public:
  explicit wrapping_emitter (gimple_seq *sequence, renaming rename = {})
      : m_sequence (sequence), m_rename (std::move (rename))
  {
  }

  /* EXPRESSION is one for which cost_to_expand has a price.  */
  tree emit (tree expression);

private:
  tree emit_operation (tree expression);

  gimple_seq *m_sequence;
  renaming m_rename;
  std::unordered_map<tree, tree> m_emitted;
};

} // namespace loopcost

#endif
