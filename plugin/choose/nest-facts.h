/* What analysis tells the planner of full unrolling and tables about the loops
   of one function.  Free of GCC's headers.

   Loops and arrays are numbered from 0, and a loop comes before those inside
   it.  Cycles are for one entry into the loop.  */

#ifndef LOOPCOST_CHOOSE_NEST_FACTS_H
#define LOOPCOST_CHOOSE_NEST_FACTS_H

#include "choose/decision.h"
#include "choose/loop-summary.h"
#include "directives/clauses.h"
#include "machine/sketch.h"

#include <cstdint>
#include <string>
#include <vector>

namespace loopcost
{

/* The least telling first.  */
enum class table_obstacle
{
  nothing_to_tabulate,
  too_cheap,
  not_constant,
  computed_twice,
  foldable_call,
  vectorizes,
  far_offset,
  initialiser,
  out_of_steps,
  too_large,
  none
};

/* Where a loop stores a value that does not depend on any input.  The longer
   the place lasts, the likelier that the loop fills it only once.  */
enum class destination
{
  /* It is not stored, or only in a local variable or an array parameter.  */
  none,
  /* An object that the function reaches through a pointer.  */
  object,
  static_storage
};

/* Whether a loop that puts BYTES of such values in PLACE is taken to run only
   once.  A caller may well have a small object filled again and again.  */
inline bool
is_initialiser (destination place, double bytes)
{
  constexpr double largest_object_fill = 2048;
  return place != destination::none
         && bytes > (place == destination::object ? largest_object_fill : 0);
}

struct table_shape
{
  /* None for a value that is simply a constant.  */
  std::vector<size_t> extents;
  unsigned element_bytes = 0;
  /* 0 if an equal table exists.  */
  int64_t new_bytes = 0;
};

/* The tables whose outermost dimension is one loop.  */
struct table_facts
{
  table_obstacle obstacle = table_obstacle::nothing_to_tabulate;
  /* With too_large and initialiser, a lower bound on the bytes; with
     too_cheap, the cost.  */
  double amount = 0;
  /* A directive on this loop, or on the one with a lookup, forces them.  */
  bool forced = false;
  /* What the tables would give if table-math allowed them.  */
  std::optional<gain> with_table_math;

  std::vector<table_shape> shapes;
  /* Nothing else is left for the loop to do.  */
  bool removes_loop = false;
  double computing_cycles = 0;
  double lookup_cycles = 0;
  /* Instructions added less instructions removed.  */
  double code_size = 0;
  /* All the time of the loop, COMPUTING_CYCLES included.  */
  double loop_cycles = 0;
  /* The least lasting place in which any of the values is stored as it is.  */
  destination stored_in = destination::static_storage;
};

/* The accesses to one local array in an unrolled nest.  */
struct array_traffic
{
  size_t array = 0;
  bool all_indices_constant = true;
  cost accesses;
};

enum class unroll_obstacle
{
  none,
  /* The count is not a constant, and has no small bound.  */
  runtime_count,
  too_large,
  cannot_copy
};

/* A loop unrolled fully, with those inside it whose counts are then known.  */
struct unrolled_nest
{
  unroll_obstacle obstacle = unroll_obstacle::runtime_count;
  /* With cannot_copy.  */
  std::string why;

  uint64_t trips = 0;
  uint64_t latch_runs = 0;
  /* TRIPS is only an upper bound.  */
  bool bounded = false;
  /* Instructions before and after known values are folded away; with
     too_large, lower bounds.  */
  double copied_size = 0;
  double size = 0;
  double rolled_size = 0;
  double rolled_cycles = 0;
  double cycles = 0;
  /* The part of the saving that is work which folds, and not back edges.  */
  double folded_cycles = 0;
  /* The rolled loop is expected to vectorise; ROLLED_CYCLES allows for it.  */
  bool vectorizes = false;
  /* GCC would fold a math call in the copies, and a result could change.  */
  bool folds_library_results = false;
  /* Why it needs a pragma, if it does.  */
  std::string hazard;

  struct inner_loop
  {
    size_t loop = 0;
    double entries = 0;
    /* In its longest run.  */
    uint64_t latch_runs = 0;
  };
  std::vector<inner_loop> inner;
  std::vector<array_traffic> arrays;
};

struct loop_facts
{
  std::optional<size_t> parent;
  std::vector<size_t> children;
  loop_summary summary;
  clauses asked;
  bool calls_dominate = false;
  /* It only stores one value, and GCC will make a memset of it.  */
  bool only_fills = false;
  /* Why only a directive may have it copied, whatever the count.  */
  std::string hazard;

  unrolled_nest full;
  /* The same once the loops around it have their tables, if that differs.  */
  std::optional<unrolled_nest> full_under_tables;
  /* Those tables leave nothing of it.  */
  bool dies_under_tables = false;
  /* With just the inner loops that a directive names, if one asks for it.  */
  std::optional<unrolled_nest> full_as_asked;

  table_facts tables;
  /* The best that a later pass would make of it, if it stays a loop.  */
  std::optional<candidate> later;
};

/* A local array that GCC would keep in registers but for its variable
   indices.  */
struct array_facts
{
  std::string name;
  unsigned words = 0;
  /* The innermost loop around each access with a variable index.  */
  std::vector<size_t> indexing_loops;
};

struct function_facts
{
  std::vector<loop_facts> loops;
  std::vector<size_t> outermost;
  std::vector<array_facts> arrays;
};

} // namespace loopcost

#endif
