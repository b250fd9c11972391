#include "choose/unroll-gains.h"

#include <algorithm>

namespace loopcost
{

cost
cost_of_group (const unroll_facts &facts, unsigned count, const core &target)
{
  const bool copies = count > 1;
  cost closing = target.cost_of (target.back_edge (facts.streams, copies));
  if (facts.back_edge_is_free)
    closing.cycles
        = target.cost_of (target.steps (facts.streams, copies)).cycles;

  /* The copies overlap, which takes a register more.  */
  const double spills = target.spilled (facts.live_values + copies)
                        - target.spilled (facts.live_values);
  /* Copies rename what they hand to each other.  */
  cost body = { facts.body.size - facts.moves.size,
                facts.body.cycles - facts.moves.cycles };
  closing += facts.moves;
  body += target.cost_of ({ { op_kind::load, spills } });

  const double size = count * body.size + closing.size;
  const double work = count * body.cycles;
  /* Out of order, only a recurrence makes the core wait, and a back edge runs
     in the slots that the body leaves empty.  */
  constexpr double slots_used = 0.75;
  if (target.out_of_order ())
    return { size, std::max ({ work, count * facts.recurrence_cycles,
                               slots_used * (work + closing.cycles) }) };
  /* In order, an iteration waits for its own chain, and only copies can fill
     the gaps.  */
  const double chain
      = facts.chain_cycles + (count - 1) * facts.recurrence_cycles;
  return { size, std::max (work, chain) + closing.cycles };
}

unroll_ending
ending_for (const unroll_facts &facts, unsigned count)
{
  if (facts.trips)
    {
      /* A hardware loop can only end at its bottom.  */
      const bool ends_midway = *facts.trips % count != 0;
      return ends_midway && facts.back_edge_is_free && facts.count_cost
                 ? unroll_ending::remainder_loop
                 : unroll_ending::known_copy;
    }
  if (facts.trip_multiple % count == 0)
    return unroll_ending::known_copy;
  return facts.count_cost ? unroll_ending::remainder_loop
                          : unroll_ending::every_copy_tests;
}

gain
estimate_unrolling (const unroll_facts &facts, unsigned count,
                    const core &target)
{
  const cost rolled = cost_of_group (facts, 1, target);
  cost group = cost_of_group (facts, count, target);
  /* What every entry pays, and what one with a whole group pays besides.  */
  cost guard, hand_over;
  const unroll_ending ending = ending_for (facts, count);
  if (ending == unroll_ending::remainder_loop)
    {
      guard = hand_over = target.cost_of (target.test (0.5));
      guard += target.cost_of (
          { { op_kind::arithmetic, facts.count_cost.value_or (0) } });
      hand_over += target.cost_of (sketch (2));
      hand_over.size += rolled.size;
    }
  else if (ending == unroll_ending::every_copy_tests)
    for (unsigned copy = 1; copy < count; copy++)
      group += target.cost_of (target.test (0));
  else if (facts.trips && *facts.trips % count != 0)
    group += target.cost_of ({ { op_kind::branch } });

  const trip_count &trips = facts.summary.trips;
  const double cycles = trips.average ([&] (uint64_t iterations) {
    const uint64_t groups = iterations / count;
    return double (groups) * (count * rolled.cycles - group.cycles)
           - guard.cycles - (groups ? hand_over.cycles : 0);
  });
  return { cycles,
           double (target.bytes_for (group.size + guard.size + hand_over.size
                                     - rolled.size)),
           trips.mean () * rolled.cycles };
}

} // namespace loopcost
