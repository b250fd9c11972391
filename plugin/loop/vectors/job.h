/* Work that is alike in many lanes, in terms of no target: what is loaded and
   stored, and what is gathered up over all lanes.  The lanes may be the
   iterations of a loop, or the terms of a sum that is written out.  */

#ifndef LOOPCOST_LOOP_VECTORS_JOB_H
#define LOOPCOST_LOOP_VECTORS_JOB_H

#include "loop/idioms/neighbours.h"
#include "loop/vectors/formula.h"

namespace loopcost
{

struct lane_access
{
  /* If there are several, the lanes take them in turn.  */
  std::vector<gimple *> statements;
  /* Those of the statements, unless it is one word of their two.  */
  tree type = NULL_TREE;
  int64_t bytes = 0;

  /* The address of the first lane.  */
  tree start = NULL_TREE;
  place where = {};
  /* The other lanes follow by STEP, or lie at OFFSETS from it.  With an INDEX,
     each lies that many bytes from START.  */
  tree step = NULL_TREE;
  std::vector<int64_t> offsets;
  const formula *index = nullptr;

  /* Only lanes in which this is not 0 take part; null if all do.  */
  const formula *guard = nullptr;
  /* Null for a load.  */
  const formula *stored = nullptr;

  std::optional<int64_t> constant_step () const;
  /* Whether each lane's address is a multiple of its size.  */
  bool is_aligned () const;
};

struct reduction
{
  /* How TERMS join INITIAL; ERROR_MARK takes just that of the last lane.  */
  tree_code code = ERROR_MARK;
  tree type = NULL_TREE;
  tree initial = NULL_TREE;
  std::vector<const formula *> terms;
  /* For a sum without negative terms that stops at the greatest signed word:
     that number.  Its TYPE is then too wide to wrap.  */
  tree limit = NULL_TREE;
};

struct vector_job
{
  std::shared_ptr<formula_pool> pool = std::make_shared<formula_pool> ();
  /* By the numbers in formulas.  */
  std::vector<lane_access> accesses;
  /* Those that are made, in the order that each vector has to keep.  */
  std::vector<size_t> order;
  std::vector<reduction> reductions;
  /* Wanted as whole vectors.  */
  std::vector<const formula *> outputs;

  /* Of lanes, as GENERIC in sizetype.  */
  tree count = NULL_TREE;
  bool may_be_empty = false;

  std::optional<uint64_t> known_count () const;
  /* All that it computes.  */
  void for_each_formula (const std::function<void (const formula *)> &) const;
  /* Whether it rounds or compares floating-point values.  */
  bool computes_floats () const;
  /* Fills ORDER with the STORES and the loads that are needed, by the place
     of their first statements.  */
  void settle_order (const std::vector<size_t> &stores,
                     const std::function<size_t (gimple *)> &position_of);
  /* Moves the stores to the parts of a small record up to the last of them. */
  void join_stores ();
  /* The same work with the last lane first, if some accesses then rise.  */
  std::optional<vector_job> reversed () const;
};

/* The access that STMT makes, without its address.  */
lane_access access_by (gimple *stmt);

/* What the access of JOB with this NUMBER loads.  */
const formula *element_of (vector_job &job, size_t number);

/* SUM as a list of terms, modulo BITS.  */
std::vector<const formula *> terms_of (const formula *sum, unsigned bits,
                                       formula_pool &pool);

} // namespace loopcost

#endif
