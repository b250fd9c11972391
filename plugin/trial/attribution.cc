#include "trial/attribution.h"

#include <cmath>

namespace loopcost
{
namespace
{

/* Errors are shared by the size of the estimates, and none is free of them. */
double
weight_of (double estimate)
{
  constexpr double least = 4;
  return std::fabs (estimate) + least;
}

/* A loop, with the weights of all the changes in and under it.  */
struct node
{
  bool is_changed = false;
  tally weight;
  /* What those changes have to share.  */
  tally error;
};

/* The outermost changed loop around LOOP, or else the nearest with a change
   under it.  */
int
bearer_for (int loop, const std::vector<node> &nodes,
            const std::vector<int> &parents)
{
  while (loop != 0 && nodes[loop].weight.bytes == 0)
    loop = parents[loop];
  for (int outer = loop; outer != 0; outer = parents[outer])
    if (nodes[outer].is_changed)
      loop = outer;
  return loop;
}

template <typename action>
void
for_each_around (int loop, const std::vector<int> &parents, action visit)
{
  for (; loop != 0; loop = parents[loop])
    visit (loop);
  visit (0);
}

} // namespace

std::vector<gain>
attribute (const observation &before, const observation &after,
           const std::vector<int> &parents)
{
  const auto estimate = [] (const made_change &made) {
    return tally{ made.change.gives.cycles * made.entries,
                  made.change.gives.bytes - double (made.data_bytes) };
  };
  std::vector<node> nodes (parents.size ());
  for (const made_change &made : after.changes)
    {
      nodes[made.loop].is_changed = true;
      for_each_around (made.loop, parents, [&] (int loop) {
        nodes[loop].weight.cycles += weight_of (estimate (made).cycles);
        nodes[loop].weight.bytes += weight_of (estimate (made).bytes);
      });
    }

  const auto add_error = [&] (int loop, double cycles, double bytes) {
    tally &error = nodes[bearer_for (loop, nodes, parents)].error;
    error = { error.cycles + cycles, error.bytes + bytes };
  };
  for (size_t loop = 0; loop < parents.size (); loop++)
    add_error (int (loop),
               before.tallies[loop].cycles - after.tallies[loop].cycles,
               after.tallies[loop].bytes - before.tallies[loop].bytes);
  for (const made_change &made : after.changes)
    add_error (made.loop, -estimate (made).cycles, -estimate (made).bytes);

  std::vector<gain> gains;
  for (const made_change &made : after.changes)
    {
      gain &gives = gains.emplace_back (made.change.gives);
      for_each_around (made.loop, parents, [&] (int loop) {
        const node &bearer = nodes[loop];
        if (made.entries > 0)
          gives.cycles += bearer.error.cycles
                          * weight_of (estimate (made).cycles)
                          / bearer.weight.cycles / made.entries;
        gives.bytes += bearer.error.bytes * weight_of (estimate (made).bytes)
                       / bearer.weight.bytes;
      });
    }
  return gains;
}

void
use_real_bytes (std::vector<gain> &gains, const section_sizes &before,
                const section_sizes &after)
{
  if (before.empty () || after.empty ())
    return;
  double error = 0;
  double weights = 0;
  for (const auto &[name, size] : after)
    error += double (size.bytes);
  for (const auto &[name, size] : before)
    error -= double (size.bytes);
  for (const gain &gives : gains)
    {
      error -= gives.bytes;
      weights += weight_of (gives.bytes);
    }
  /* Whole bytes, with what each rounding leaves carried on.  */
  double carried = 0;
  for (gain &gives : gains)
    {
      carried += gives.bytes + error * weight_of (gives.bytes) / weights;
      carried -= gives.bytes = std::round (carried);
    }
}

} // namespace loopcost
