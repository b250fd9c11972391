#include "choose/nest-gains.h"

#include <algorithm>

namespace loopcost
{
namespace
{

double
copies_asked_of (const loop_facts &loop)
{
  const uint64_t copies = loop.full_as_asked ? loop.full_as_asked->trips
                                             : loop.asked.unroll_count;
  return std::max (double (copies), 1.0);
}

} // namespace

gain
gain_of (const unrolled_nest &full, const policy &rules)
{
  return { full.rolled_cycles - full.cycles,
           double (rules.target.bytes_for (full.size - full.rolled_size)),
           full.rolled_cycles };
}

gain
gain_of (const table_facts &tables, const policy &rules)
{
  return { tables.computing_cycles - tables.lookup_cycles,
           double (table_bytes (tables)
                   + rules.target.bytes_for (tables.code_size)),
           tables.loop_cycles };
}

int64_t
table_bytes (const table_facts &tables)
{
  int64_t bytes = 0;
  for (const table_shape &shape : tables.shapes)
    bytes += shape.new_bytes;
  return bytes;
}

std::vector<double>
frequencies_of (const function_facts &facts)
{
  std::vector<double> entries;
  std::vector<double> copies;
  for (const loop_facts &loop : facts.loops)
    {
      /* Copies that the user asks for multiply what grows inside them.  */
      const size_t parent = loop.parent.value_or (0);
      copies.push_back (
          loop.parent ? copies[parent] * copies_asked_of (facts.loops[parent])
                      : 1);
      entries.push_back (loop.summary.frequency () / copies.back ());
    }
  /* Where the evaluator has counted the entries into an inner loop, its count
     replaces GCC's guess: a nest's savings have to add up.  */
  for (size_t index = 0; index < entries.size (); index++)
    for (const unrolled_nest::inner_loop &inner :
         facts.loops[index].full.inner)
      if (entries[index] > 0)
        entries[inner.loop] = entries[index] * inner.entries;
  return entries;
}

const array_traffic *
traffic_to (size_t array, const unrolled_nest &full)
{
  for (const array_traffic &traffic : full.arrays)
    if (traffic.array == array)
      return &traffic;
  return nullptr;
}

gain
freeing (const array_facts &array, const array_traffic &traffic,
         const unrolled_nest &full, const policy &rules)
{
  const double spilled = rules.target.spilled (array.words);
  /* Vectors move an array for less than it takes to spill its elements.  */
  if (full.vectorizes && spilled > 0)
    return {};
  const double share = 1 - spilled / array.words;
  /* A core that runs out of order has to pass each value from a store to a
     load, and can hide only half of that wait.  */
  const cost &accesses = traffic.accesses;
  const double cycles
      = rules.target.out_of_order () ? accesses.latency / 2 : accesses.cycles;
  return { share * cycles,
           -share * double (rules.target.bytes_for (accesses.size)) };
}

} // namespace loopcost
