#include "machine/core.h"

#include <algorithm>

namespace loopcost
{
namespace
{

/* The instructions that a callee is taken to run.  */
constexpr double library_routine = 56;
constexpr double unknown_callee = 100;

bool
is_load (op_kind what)
{
  return what == op_kind::load || what == op_kind::constant_load;
}

double
size_of (const operation_run &run)
{
  return run.kind == op_kind::taken_branch ? 0
         : run.kind == op_kind::block_move || run.kind == op_kind::gather
             ? 1
             : run.count;
}

} // namespace

core::core (std::string_view name) : pipeline (*find_pipeline (name))
{
  if (byte_price == 0)
    byte_price = kind == family::microcontroller ? 1.5 : 0.28;
  if (kind != family::microcontroller)
    return;
  nest_iterations = 1 << 13;
  unroll_threshold = 300;
  table_max_bytes = int64_t{ 2 } * 1024;
  table_total_bytes = int64_t{ 8 } * 1024;
  max_stack_growth = 64;
}

pipeline::timing
core::timing_of (op_kind what) const
{
  const timing &simple = timings[size_t (op_kind::arithmetic)];
  const timing &load = timings[size_t (op_kind::load)];
  const auto calling = [&] (double instructions) {
    const double cycles = instructions * simple.cycles + 2 * taken_branch;
    return timing{ cycles, cycles };
  };
  switch (what)
    {
    case op_kind::constant_load:
      return { load.cycles + flash_wait_cycles,
               load.latency + flash_wait_cycles };
    case op_kind::vector_integer:
    case op_kind::vector_product:
    case op_kind::vector_access:
    case op_kind::gather:
    case op_kind::block_move:
    case op_kind::branch:
      return simple;
    case op_kind::taken_branch:
      return { taken_branch, taken_branch };
    case op_kind::library_call:
      return calling (library_routine);
    case op_kind::call:
      return calling (unknown_callee);
    default:
      return timings[size_t (what)];
    }
}

cost
core::cost_of (const sketch &code) const
{
  const timing load = timing_of (op_kind::load);
  cost total;
  std::optional<op_kind> before;
  for (const operation_run &run : code)
    {
      const timing own = timing_of (run.kind);
      const double count = run.count + (run.kind == op_kind::block_move)
                           - (run.kind == op_kind::gather);
      total += { size_of (run), count * own.cycles, count * own.latency };
      if (before && run.waits && !out_of_order ())
        total.cycles
            += timing_of (*before).latency - timing_of (*before).cycles;
      if (before && !run.waits && is_load (*before) && is_load (run.kind))
        total.cycles -= run.count * (load.cycles - pipelined_load);
      if (before && share_unit (*before, run.kind))
        total.cycles += own.cycles;
      before = run.kind;
    }
  return total;
}

int64_t
core::bytes_for (double instructions) const
{
  return int64_t (instructions * bytes_per_instruction);
}

sketch
core::steps (unsigned streams, bool copies) const
{
  double additions = streams;
  if (stepping == addressing::indexed)
    additions = 1;
  else if (stepping == addressing::post_increment && !copies)
    additions = 0;
  return { { op_kind::arithmetic, additions } };
}

/* A loop without arrays still has a counter to step.  */
sketch
core::back_edge (unsigned streams, bool copies) const
{
  sketch code = streams ? steps (streams, copies) : sketch (1);
  for (const operation_run &run : test (1))
    code.push_back (run);
  return code;
}

sketch
core::test (double chance) const
{
  return { { op_kind::arithmetic, branch_compares ? 0.0 : 1.0 },
           { op_kind::branch },
           { op_kind::taken_branch, chance } };
}

sketch
core::select () const
{
  sketch code = has_select ? sketch (1) : test (0.5);
  code.push_back ({});
  return code;
}

/* Past the first cache, a load takes as long as several.  */
sketch
core::lookup (int64_t bytes) const
{
  constexpr int64_t first_cache_bytes = int64_t{ 16 } * 1024;
  return { { op_kind::constant_load, bytes > first_cache_bytes ? 3.0 : 1.0 } };
}

double
core::spilled (double live) const
{
  return std::max (live - registers, 0.0);
}

} // namespace loopcost
