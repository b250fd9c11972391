#include "opt/mac/mac.h"
#include "gcc/loop-notes.h"
#include "loop/evaluator/memory.h"
#include "loop/limit-test.h"
#include "machine/dsp.h"
#include "opt/mac/apply.h"
#include "opt/partial-unroll/propose.h"
#include "opt/rewrite/packer.h"

namespace loopcost
{
namespace
{

struct saving
{
  /* For all the iterations that are taken together.  */
  cost saved;
  size_t groups = 0;
};

/* What SUMS, which lie in one block of LOOP, save in so many ITERATIONS.  */
saving
price (const std::vector<grouped_sum> &sums, unsigned iterations,
       class loop *loop, cost_model &costs)
{
  saving result;
  packing_bill bill (loop, costs.target ());
  std::vector<gimple *> roots;
  for (const grouped_sum &each : sums)
    {
      std::set<int64_t> factors;
      for (const term_group &group : each.groups)
        {
          bill.add (group.a);
          bill.add (group.b);
          factors.insert (group.factor);
        }
      factors.erase (1);
      result.groups += each.groups.size ();
      /* What is left over is added as it was, but for the sum's first value.
       */
      const double additions
          = double (factors.size ())
            + std::max (double (each.rest.size ()) - iterations, 0.0);
      bill.total += costs.target ().cost_of (
          { { op_kind::multiply, double (each.groups.size ()) },
            { op_kind::arithmetic, additions } });
      for (const addend &part : each.rest)
        bill.kept.push_back (part.value);
      roots.push_back (each.sum.root);
    }
  for (gimple *stmt : freed_with (roots, bill.kept))
    result.saved += costs.in_loop (stmt).times (iterations);
  result.saved += bill.total.times (-1);
  return result;
}

std::string
describe (size_t groups)
{
  return counted (groups, "DSP instruction takes", "DSP instructions take")
         + " the terms of its sums several at a time";
}

std::optional<proposal>
propose_in_place (class loop *loop, cost_model &costs, const policy &rules)
{
  lane_matcher lanes (loop);
  std::vector<std::vector<grouped_sum>> blocks;
  saving all;
  for (basic_block block : own_blocks (loop))
    if (std::vector<grouped_sum> sums = grouped_sums_in (block, lanes);
        !sums.empty ())
      {
        const saving here = price (sums, 1, loop, costs);
        all.saved += here.saved.repeated (costs.runs_of (block, loop));
        all.groups += here.groups;
        blocks.push_back (std::move (sums));
      }
  if (blocks.empty ())
    return std::nullopt;
  proposal offer;
  offer.text = describe (all.groups);
  offer.count = 1;
  offer.gives = gain_in (loop, all.saved, {}, costs);
  offer.later = loss_of_vectors (loop, costs, rules);
  offer.apply = [loop, blocks] {
    for (const std::vector<grouped_sum> &sums : blocks)
      rewrite_sums (loop, sums);
  };
  return offer;
}

/* Whether SUM adds to its own last result, which nothing else in the loop
   reads.  */
bool
accumulates (const flat_sum &sum, const straight_loop &plain)
{
  return std::any_of (plain.phis.begin (), plain.phis.end (), [&] (gphi *phi) {
    const std::vector<gimple *> users
        = users_of (gimple_assign_lhs (sum.root));
    return plain.next_value (phi) == gimple_assign_lhs (sum.root)
           && has_single_use (gimple_phi_result (phi))
           && std::all_of (users.begin (), users.end (),
                           [&] (gimple *user) {
                             return user == phi
                                    || loop_containing_stmt (user)
                                           != plain.loop;
                           })
           && std::any_of (sum.addends.begin (), sum.addends.end (),
                           [&] (const addend &part) {
                             return part.value == gimple_phi_result (phi)
                                    && part.factor == 1;
                           });
  });
}

/* The sums of PLAIN that gain groups if so many ITERATIONS are taken together.
 */
std::vector<grouped_sum>
sums_across (const straight_loop &plain, unsigned iterations)
{
  lane_matcher lanes (plain.loop, iterations);
  std::vector<grouped_sum> sums;
  for (const flat_sum &sum : sums_in (plain.loop->header))
    if (accumulates (sum, plain))
      if (grouped_sum found = group_terms (sum, lanes, iterations);
          found.groups.size ()
          > iterations * group_terms (sum, lanes, 1).groups.size ())
        sums.push_back (std::move (found));
  return sums;
}

proposal
propose_groups (const straight_loop &plain, tree counter, unsigned iterations,
                cost_model &costs, const policy &rules)
{
  class loop *loop = plain.loop;
  const core &target = rules.target;
  const std::vector<grouped_sum> sums = sums_across (plain, iterations);
  const saving each = price (sums, iterations, loop, costs);

  unroll_facts facts = analyze_rolled_loop (loop, costs).facts;
  const trip_count trips = facts.summary.trips;
  const cost rolled = cost_of_group (facts, 1, target);
  facts.body = facts.body.times (iterations);
  facts.body += each.saved.times (-1);
  facts.chain_cycles = facts.recurrence_cycles = 0;
  const cost group = cost_of_group (facts, 1, target);
  const double chance
      = trips.average ([iterations] (uint64_t n) { return n >= iterations; });
  const bool leaves_none = facts.trip_multiple % iterations == 0;
  cost set_up = target.arithmetic (facts.trips ? 0 : 2);
  if (!leaves_none)
    set_up += target.cost_of (target.test (0.25)).times (2);

  proposal offer;
  offer.text = describe (each.groups)
               + format (", %u iterations at once", iterations);
  offer.count = iterations;
  offer.gives
      = { trips.average ([&] (uint64_t n) { return n / iterations; })
                  * (iterations * rolled.cycles - group.cycles)
              - set_up.cycles,
          double (target.bytes_for (group.size + set_up.size
                                    - (leaves_none ? rolled.size : 0))),
          trips.mean () * rolled.cycles };
  facts.summary.trips = trips.in_groups_of (iterations);
  facts.trips
      = facts.trips ? std::optional (*facts.trips / iterations) : std::nullopt;
  facts.trip_multiple = 1;
  offer.later = forecast_count (facts, rules)
                    .value_or (candidate ())
                    .gives.repeated (chance)
                - forecast_later_passes (loop, costs, rules);
  offer.region = loop;
  offer.apply = [=] { run_in_groups (plain, counter, iterations, chance); };
  return offer;
}

/* An induction of PLAIN that takes no value twice: a pointer that it loads
   through, since that needs no register besides, or else the one that ends it.
 */
tree
add_counter_of (straight_loop &plain)
{
  for (gimple *stmt : plain.body)
    for (tree name : names_in (memory_operand (stmt)))
      if (const std::optional<affine_iv> iv
          = POINTER_TYPE_P (TREE_TYPE (name)) ? induction_of (name, plain.loop)
                                              : std::nullopt;
          iv && integer_nonzerop (iv->step))
        {
          plain.inductions[name] = *iv;
          return name;
        }
  for (tree name : names_read_by (test_ending (plain.loop->header)))
    if (const std::optional<affine_iv> iv = induction_of (name, plain.loop);
        iv && !integer_zerop (iv->step))
      {
        plain.inductions[name] = *iv;
        return name;
      }
  return NULL_TREE;
}

proposals
propose_sums (class loop *loop, cost_model &costs, const policy &rules)
{
  proposals offers;
  if (!has_packed_arithmetic () || BYTES_BIG_ENDIAN)
    return offers;
  if (std::optional<proposal> offer = propose_in_place (loop, costs, rules))
    offers.push_back (*offer);
  straight_loop plain;
  if (!loop_outer (loop) || !rules.options.unroll || rules.unrolling_forbidden
      || notes_on (loop).remainder || match_straight_loop (loop, plain))
    return offers;
  if (const unsigned iterations = iterations_for_mac (plain); iterations > 1)
    if (tree counter = add_counter_of (plain))
      offers.push_back (
          propose_groups (plain, counter, iterations, costs, rules));
  return offers;
}

} // namespace

unsigned
iterations_for_mac (const straight_loop &plain)
{
  if (options.mac && has_packed_arithmetic () && !BYTES_BIG_ENDIAN
      && std::none_of (plain.body.begin (), plain.body.end (), gimple_store_p))
    for (const unsigned iterations : { 2, 4 })
      if (!sums_across (plain, iterations).empty ())
        return iterations;
  return 1;
}

const reshaping mac = { { action::mac, reshaping::reach::anywhere,
                          "its products stay single: ",
                          "it has no sum of neighbouring 16-bit or 8-bit "
                          "terms that the core has an instruction for" },
                        propose_sums,
                        reshaping::needs::scalar_loop };

} // namespace loopcost
