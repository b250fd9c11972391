#include "analysis/unroll/flattening.h"
#include "loop-notes.h"

namespace loopcost
{
namespace
{

/* Unasked, a loop with only an upper bound is unrolled up to this many
   times: every copy keeps its exit test.  */
constexpr uint64_t largest_unasked_bound = 8;

/* GCC has to build the copies before it can fold them, so their number is
   limited too, in proportion to the size that may be left.  */
constexpr double copies_for_each_instruction = 16;

/* Whether LOOP takes a whole number of bytes a bit at a time, and on a
   condition takes the exclusive or with a constant.  A product in a Galois
   field does that too, but also accumulates a variable.  */
bool
looks_like_a_crc (class loop *loop, const std::optional<trip_limit> &limit)
{
  /* The remainder, the data and a counter.  */
  constexpr int most_carried_values = 3;
  if (loop->inner || !limit || !limit->exact || limit->trips % CHAR_BIT != 0
      || limit->trips > 64)
    return false;
  int carried_values = 0;
  bool shifts = false;
  bool divides = false;
  for (gimple *stmt : statements_of (loop))
    if (is_a<gphi *> (stmt))
      carried_values += gimple_bb (stmt) == loop->header;
    else if (is_gimple_assign (stmt))
      {
        const tree_code code = gimple_assign_rhs_code (stmt);
        shifts |= (code == LSHIFT_EXPR || code == RSHIFT_EXPR)
                  && integer_onep (gimple_assign_rhs2 (stmt));
        if (code != BIT_XOR_EXPR
            || dominated_by_p (CDI_DOMINATORS, loop->latch, gimple_bb (stmt)))
          continue;
        if (TREE_CODE (gimple_assign_rhs2 (stmt)) != INTEGER_CST)
          return false;
        divides = true;
      }
  return shifts && divides && carried_values <= most_carried_values;
}

/* A core that runs out of order does other work while a chain waits, so
   removing that work saves nothing.  A short chain overlaps with the code
   around it.  */
double
unrolled_cycles (const unroll_trace &trace, const tuning &target)
{
  constexpr double overlapped_cycles = 48;
  constexpr double instructions_for_a_cycle = 2;
  if (!target.out_of_order || trace.leaves_loops)
    return trace.unrolled.cycles;
  const double waiting
      = instructions_for_a_cycle * (trace.longest_chain - overlapped_cycles);
  return std::max (trace.unrolled.cycles,
                   std::min (waiting, trace.rolled_cycles));
}

} // namespace

flattening
flattener::whole_nest (class loop *loop, const statement_set &gone,
                       const statement_set &looked_up) const
{
  trace_setting setting{ {}, gone, looked_up, 0, 0 };
  setting.max_size = m_rules.full_threshold ({}) * policy::largest_boost;
  return estimate (loop, std::move (setting), false);
}

std::optional<flattening>
flattener::as_asked (class loop *loop) const
{
  const unroll_request request = m_rules.request_for (notes_on (loop).asked);
  if (request.kind == unroll_clause::none
      || request.kind == unroll_clause::disable)
    return std::nullopt;
  trace_setting setting;
  setting.max_size = m_rules.raised_for (request, m_rules.full_threshold ({})
                                                      * policy::largest_boost);
  flattening flat = estimate (loop, std::move (setting), true);
  /* Under GCC's own pragma, stock GCC folds the same calls.  */
  if (loop->unroll > 1 && flat.trips <= loop->unroll)
    flat.folds_library_results = false;

  const bool counted = flat.obstacle != unroll_obstacle::runtime_count;
  const bool fits = flat.obstacle == unroll_obstacle::none;
  if (request.kind == unroll_clause::full
      || (request.kind == unroll_clause::enable && fits && !flat.bounded)
      || (counted && fits && request.covers (flat.trips)))
    return flat;
  return std::nullopt;
}

flattening
flattener::estimate (class loop *root, trace_setting setting, bool asked) const
{
  flattening flat;
  const std::optional<trip_limit> &limit = m_forest.limit (root);
  const bool counted
      = m_known.counted_exit (root) && !m_known.count_depends_on (root);
  flat.bounded = !counted;
  flat.trips = limit ? limit->trips : 0;

  const uint64_t largest_bound
      = asked ? evaluator::largest_bound : largest_unasked_bound;
  if (!counted && (!limit || limit->trips > largest_bound))
    return flat;

  if (const char *obstacle = copying_obstacle (root))
    {
      flat.obstacle = unroll_obstacle::cannot_copy;
      flat.why = obstacle;
      return flat;
    }

  flat.obstacle = unroll_obstacle::too_large;
  setting.max_copied_size
      = std::max (setting.max_size, 64.0) * copies_for_each_instruction;
  if (limit && limit->exact && single_exit (root)
      && double (limit->trips) > setting.max_copied_size)
    return flat;

  setting.unrolled[root->num] = speedup_of (root, setting.gone);
  choose_inner_loops (root, root, asked, setting);
  const unroll_trace trace
      = trace_unrolling (root, setting, m_machine, m_costs, m_rules.target);
  const bool complete = trace.outcome == evaluator::outcome::complete;
  if (trace.outcome == evaluator::outcome::uncounted)
    flat.obstacle = unroll_obstacle::runtime_count;
  if (!complete && !(limit && limit->exact))
    flat.trips = m_machine.iteration (root) + 1;
  if (!complete || peeled_size (root, trace) > 2 * setting.max_copied_size)
    return flat;

  describe (root, trace, flat);
  flat.rolled_size = m_costs.of_body (root, setting.gone).size
                     + cost_model::back_edge_size + 1;
  flat.vectorizes
      = std::any_of (setting.unrolled.begin (), setting.unrolled.end (),
                     [] (const auto &loop) { return loop.second > 1; });
  return flat;
}

void
flattener::choose_inner_loops (class loop *loop, class loop *root, bool asked,
                               trace_setting &setting) const
{
  const loop_set outside = up_to (loop_outer (root));
  for (class loop *inner : m_forest.children (loop))
    {
      edge exit = m_known.counted_exit (inner);
      if (!exit || (m_known.count_depends_on (inner) & outside)
          || setting.gone.count (test_ending (exit->src)))
        continue;
      const unroll_request request
          = m_rules.request_for (notes_on (inner).asked);
      const std::optional<trip_limit> &limit = m_forest.limit (inner);
      if (request.kind == unroll_clause::none
              ? asked
              : !request.covers (limit ? limit->trips : UINT64_MAX))
        continue;
      setting.unrolled[inner->num] = speedup_of (inner, setting.gone);
      choose_inner_loops (inner, root, asked, setting);
    }
}

double
flattener::speedup_of (class loop *loop, const statement_set &gone) const
{
  const std::optional<trip_limit> &limit = m_forest.limit (loop);
  if (!limit || !limit->exact)
    return 1;
  return vector_speedup (forecast_vectors (loop, m_costs, gone), limit->trips);
}

/* The statements that exist before folding: each inner loop is copied as often
   as its longest run needs.  */
double
flattener::peeled_size (class loop *loop, const unroll_trace &trace) const
{
  double size = 0;
  for (basic_block block : m_forest.outline (loop))
    size += block->loop_father == loop
                ? double (m_forest.statements (block).size ())
                : peeled_size (block->loop_father, trace);
  const auto record = trace.loops.find (loop->num);
  return record == trace.loops.end ()
             ? size
             : size * double (record->second.most_latch_runs + 1);
}

void
flattener::describe (class loop *root, const unroll_trace &trace,
                     flattening &flat) const
{
  flat.obstacle = unroll_obstacle::none;
  flat.trips = trips_of (root, trace);
  flat.latch_runs = trace.loops.at (root->num).most_latch_runs;
  flat.copied_size = trace.copied_size;
  flat.size = trace.unrolled.size;
  flat.cycles = unrolled_cycles (trace, m_rules.target);
  flat.rolled_cycles = trace.rolled_cycles;
  flat.folds_library_results = trace.folds_library_results;
  flat.only_fills = trace.only_fills;
  flat.leaves_early = trace.leaves_early;
  flat.leaves_loops = trace.leaves_loops;
  if (trace.reads_interposable_data)
    flat.hazard
        = "GCC would fold its loads from a constant that another shared "
          "object can interpose, or that has a section of its own";

  for (const auto &[number, record] : trace.loops)
    if (class loop *loop = get_loop (cfun, number);
        gcc_replaces_crc_loops () && flat.size > 0
        && looks_like_a_crc (loop, m_forest.limit (loop)))
      flat.hazard = "it looks like a CRC, for which GCC has a pass of its own";

  for (const auto &[number, record] : trace.loops)
    if (number != root->num)
      flat.inner.push_back ({ m_numbers.loops.at (number), record.entries,
                              record.most_latch_runs });
  for (const auto &[object, record] : trace.local_objects)
    if (const auto array = m_numbers.arrays.find (object);
        array != m_numbers.arrays.end ())
      flat.arrays.push_back ({ array->second, record.all_indices_constant,
                               record.accesses.size, record.accesses.cycles });
}

uint64_t
flattener::trips_of (class loop *loop, const unroll_trace &trace) const
{
  edge exit = m_known.counted_exit (loop);
  return trace.loops.at (loop->num).most_latch_runs
         + exits_at_bottom (loop, exit ? exit : m_forest.limit (loop)->exit);
}

} // namespace loopcost
