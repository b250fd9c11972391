/* Facts about one loop's control flow: how often it runs and whether it can be
   copied.  */

#ifndef LOOPCOST_LOOP_SHAPE_H
#define LOOPCOST_LOOP_SHAPE_H

#include "gcc.h"

namespace loopcost
{

using statement_set = std::unordered_set<const gimple *>;

/* The blocks of LOOP and of the loops inside it.  */
std::vector<basic_block> blocks_of (const class loop *loop);
std::vector<basic_block> blocks_in_dominator_order (const class loop *loop);

/* The same, each after all that can precede it in one iteration.  */
std::vector<basic_block> blocks_in_order (const class loop *loop);

/* The blocks of FUN, each after all that can precede it in one iteration.  */
std::vector<basic_block> blocks_in_order (function *fun);

/* The PHIs and statements of BLOCK or LOOP, leaving out those that -g adds,
   labels, and the PHIs of virtual operands.  */
std::vector<gimple *> statements_of (basic_block block);
std::vector<gimple *> statements_of (const class loop *loop);

/* Those of LOOP, which may be the whole function, that lie in no loop inside
   it.  Each comes after those that dominate it.  */
std::vector<basic_block> own_blocks (const class loop *loop);
std::vector<gimple *> own_statements (const class loop *loop);

/* The SSA names in EXPRESSION, which may be null, each once.  */
std::vector<tree> names_in (tree expression);

/* The SSA names that STMT sets and reads, apart from virtual operands.  */
std::vector<tree> names_set_by (gimple *stmt);
std::vector<tree> names_read_by (gimple *stmt);

inline bool
is_header_phi (const gimple *stmt)
{
  return is_a<const gphi *> (stmt)
         && gimple_bb (stmt) == gimple_bb (stmt)->loop_father->header;
}

inline bool
is_branch (const gimple *stmt)
{
  return is_a<const gcond *> (stmt) || is_a<const gswitch *> (stmt);
}

/* The last statement of BLOCK if it is a two-way test.  */
gcond *test_ending (basic_block block);

/* The other way out of the test that BRANCH leaves.  */
inline edge
other_edge (edge branch)
{
  return EDGE_SUCC (branch->src, EDGE_SUCC (branch->src, 0) == branch);
}

/* Whether LOOP is OUTER or lies inside it.  */
inline bool
within (const class loop *loop, const class loop *outer)
{
  return loop == outer || flow_loop_nested_p (outer, loop);
}

/* Whether OPERAND is an SSA name that a statement in LOOP sets.  */
bool defined_in (tree operand, const class loop *loop);
/* Whether OPERAND is computed from a statement of LOOP that is a SOURCE.  */
bool follows_from (tree operand, const class loop *loop,
                   const std::function<bool (gimple *)> &source);
/* The same for a PHI.  */
bool varies_in (tree operand, const class loop *loop);
/* The statements that read NAME, apart from debug ones.  */
std::vector<gimple *> users_of (tree name);
/* ROOTS, and all that is computed only for them, if it is AMONG those given,
   and not for the names that are KEPT.  */
std::vector<gimple *> freed_with (const std::vector<gimple *> &roots,
                                  const std::vector<tree> &kept,
                                  const statement_set *among = nullptr);
/* Whether a statement outside LOOP, other than a debug one, reads NAME.  */
bool used_after (tree name, const class loop *loop);

/* The exits of LOOP that every whole iteration tests by a comparison.  */
std::vector<edge> steady_exits (class loop *loop);

/* The comparison of two integers under which EXIT is not taken.  */
inline tree_code
staying_condition (edge exit)
{
  const tree_code code = gimple_cond_code (test_ending (exit->src));
  return exit->flags & EDGE_TRUE_VALUE ? invert_tree_comparison (code, false)
                                       : code;
}

/* Whether a whole iteration has run by the time EXIT is taken.  */
bool exits_at_bottom (const class loop *loop, edge exit);

/* Whether FOUND is a false count for EXIT.  For i < x + 5, from x + 7 in steps
   of 7, GCC rounds the distance of -2 as if it were unsigned, and then counts
   right through the end of the type.  */
bool is_miscounted (edge exit, const tree_niter_desc &found);

/* GCC's count for EXIT, if it has a true one that assumes nothing.  */
bool count_exit (class loop *loop, edge exit, tree_niter_desc &found);

/* A constant limit on the iterations of a loop.  It comes from an exit test,
   never from the size of an array that the loop might overrun.  */
struct trip_limit
{
  /* Taken, at the latest, after the latch has run LATCH_RUNS times.  */
  edge exit = nullptr;
  uint64_t latch_runs = 0;
  /* EXIT is never taken sooner, though another exit may be.  */
  bool exact = false;
  /* The whole iterations that have run by then.  */
  uint64_t trips = 0;
};

std::optional<trip_limit> find_trip_limit (class loop *loop);

/* Whether an asm in BLOCK may define a symbol, which forbids a copy.  */
bool defines_symbol (basic_block block);

/* The most lanes of a vector that LOOP computes; 0 if it has none.  */
unsigned vector_lanes (const class loop *loop);

/* Whether STMT calls a function that GCC will not expand in line.  */
bool is_opaque_call (gimple *stmt);

/* Whether CALL is one of GCC's atomic operations or fences.  */
bool is_atomic_call (const gimple *call);

/* Why the body of LOOP may not be copied, or null if it may.  */
const char *copying_obstacle (class loop *loop);

} // namespace loopcost

#endif
