#include "plan/nest-gains.h"

#include <algorithm>
#include <cmath>

namespace loopcost
{
namespace
{

double
copies_asked_of (const loop_facts &loop)
{
  const uint64_t copies = loop.flat_as_asked ? loop.flat_as_asked->trips
                                             : loop.asked.unroll_count;
  return std::max (double (copies), 1.0);
}

} // namespace

double
cycles_saved (const flattening &flat)
{
  return flat.rolled_cycles - flat.cycles;
}

int64_t
bytes_added (const flattening &flat, const policy &rules)
{
  return rules.bytes_for (flat.size - flat.rolled_size);
}

double
cycles_saved (const table_facts &tables)
{
  return tables.computing_cycles - tables.lookup_cycles;
}

int64_t
table_bytes (const table_facts &tables)
{
  int64_t bytes = 0;
  for (const table_shape &shape : tables.shapes)
    bytes += shape.new_bytes;
  return bytes;
}

int64_t
bytes_added (const table_facts &tables, const policy &rules)
{
  return table_bytes (tables) + rules.bytes_for (tables.code_size);
}

std::vector<double>
weigh_loops (const function_facts &facts)
{
  std::vector<double> weights;
  std::vector<double> copies;
  for (const loop_facts &loop : facts.loops)
    {
      /* Copies that the user asks for multiply what grows inside them.  */
      const size_t parent = loop.parent.value_or (0);
      copies.push_back (
          loop.parent ? copies[parent] * copies_asked_of (facts.loops[parent])
                      : 1);
      weights.push_back (loop.heat.weight / copies.back ());
    }
  /* Where the evaluator has counted the entries into an inner loop, its count
     replaces GCC's guess: a nest's savings have to add up.  */
  for (size_t index = 0; index < weights.size (); index++)
    for (const flattening::inner_loop &inner : facts.loops[index].flat.inner)
      weights[inner.loop] = weights[index] * inner.entries;
  return weights;
}

/* An innermost loop that spends much of its time working out what to do in
   each round was rolled up for brevity, and is likelier than most to be hot.
 */
double
eagerness (const flattening &flat, const policy &rules)
{
  const double back_edges
      = double (flat.trips) * rules.target.back_edge_cycles;
  if (!flat.inner.empty () || cycles_saved (flat) < 1.5 * back_edges)
    return 1;
  return std::min (flat.rolled_cycles / std::max (flat.cycles, 1.0), 2.0);
}

const array_traffic *
traffic_to (size_t array, const flattening &flat)
{
  for (const array_traffic &traffic : flat.arrays)
    if (traffic.array == array)
      return &traffic;
  return nullptr;
}

saving
freeing (const array_facts &array, const array_traffic &traffic,
         bool by_vectors, const policy &rules)
{
  /* Vectors move an array for less than it takes to spill its elements.  */
  if (by_vectors && array.words > rules.target.registers)
    return {};
  /* A value in memory also waits for its store to be forwarded.  */
  constexpr double round_trip = 2;
  /* Elements beyond the registers are spilled, and crowd out other values.  */
  const double share = std::pow (
      std::min (double (rules.target.registers) / array.words, 1.0), 2);
  return { share * round_trip * traffic.cycles,
           share * double (rules.bytes_for (traffic.size)) };
}

} // namespace loopcost
