#include "opt/unswitch/unswitch.h"
#include "loop/count.h"
#include "loop/limit-test.h"
#include "opt/rewrite/builder.h"
#include "opt/rewrite/copies.h"
#include "opt/rewrite/profile.h"

namespace loopcost
{
namespace
{

/* Each is priced by a walk over the loop.  */
constexpr size_t most_tests = 4;

/* The test that ends BLOCK as GENERIC, if it is invariant in LOOP; otherwise
   null.  */
tree
invariant_test (basic_block block, const class loop *loop)
{
  const gcond *test = test_ending (block);
  tree left = test ? as_invariant (gimple_cond_lhs (test), loop) : NULL_TREE;
  tree right = left ? as_invariant (gimple_cond_rhs (test), loop) : NULL_TREE;
  return right
             ? build2 (gimple_cond_code (test), boolean_type_node, left, right)
             : NULL_TREE;
}

/* The ways that the tests in LOOP which equal TEST go if that has the ANSWER.
 */
std::vector<edge>
ways_for (const class loop *loop, gcond *test, bool answer)
{
  tree wanted = invariant_test (gimple_bb (test), loop_containing_stmt (test));
  std::vector<edge> ways;
  for (basic_block block : blocks_of (loop))
    if (tree other = invariant_test (block, loop);
        other && operand_equal_p (wanted, other))
      ways.push_back (EDGE_SUCC (
          block,
          bool (EDGE_SUCC (block, 0)->flags & EDGE_TRUE_VALUE) != answer));
  return ways;
}

/* What goes from LOOP if it always takes WAYS.  */
statement_set
gone_under (const class loop *loop, const std::vector<edge> &ways)
{
  statement_set gone;
  std::unordered_set<edge> dead;
  for (edge way : ways)
    {
      gone.insert (test_ending (way->src));
      dead.insert (other_edge (way));
    }
  for (basic_block block : blocks_in_dominator_order (loop))
    {
      const auto entries
          = std::count_if (block->preds->begin (), block->preds->end (),
                           [&] (edge in) { return !dead.count (in); });
      for (gimple *stmt : statements_of (block))
        if (entries == 0 || (entries == 1 && is_a<gphi *> (stmt)))
          gone.insert (stmt);
      if (entries == 0)
        dead.insert (block->succs->begin (), block->succs->end ());
    }
  return gone;
}

void
unswitch_on (class loop *loop, gcond *test, double chance)
{
  tree condition = builder (loop_preheader_edge (loop))
                       .emit (invariant_test (gimple_bb (test), loop));
  class loop *other = add_alternative (loop, condition, chance);
  basic_block fork
      = nearest_common_dominator (CDI_DOMINATORS, loop->header, other->header);
  gimple_set_location (test_ending (fork), gimple_location (test));
  if (TREE_CODE (condition) == SSA_NAME
      && !gimple_has_location (SSA_NAME_DEF_STMT (condition)))
    gimple_set_location (SSA_NAME_DEF_STMT (condition),
                         gimple_location (test));

  const std::vector<edge> ways[]
      = { ways_for (loop, test, true), ways_for (other, test, false) };
  for (class loop *each : { loop, other })
    {
      const profile_region profile (each, nullptr);
      for (edge way : ways[each == other])
        {
          force_branch (way);
          set_chance (way, 1);
        }
      profile.recount ();
    }
}

proposal
price (class loop *loop, gcond *test, cost_model &costs, const policy &rules)
{
  const double chance = likelihood (ways_for (loop, test, true)[0]);
  const core &target = rules.target;
  proposal offer;
  cost set_up = copy_of (loop, costs);
  set_up += target.cost_of (target.test (0.5));
  for (const bool answer : { true, false })
    {
      const supposition supposed
          = { gone_under (loop, ways_for (loop, test, answer)), {} };
      set_up.size -= costs.of_part (loop, supposed.gone).size;
      offer.later = offer.later
                    + forecast_all_passes (loop, costs, rules, supposed)
                          .repeated (answer ? chance : 1 - chance);
    }
  statement_set tests;
  for (edge way : ways_for (loop, test, true))
    tests.insert (test_ending (way->src));
  offer.later = offer.later - forecast_all_passes (loop, costs, rules);
  offer.gives = gain_in (loop, { 0, costs.of_part (loop, tests).cycles },
                         set_up, costs);
  offer.text = format ("unswitched on the test at line %d",
                       LOCATION_LINE (gimple_location (test)));
  offer.region = loop;
  offer.apply = [=] { unswitch_on (loop, test, chance); };
  return offer;
}

/* A test that may not run could read what is not initialised.  */
proposals
propose_unswitching (class loop *loop, cost_model &costs, const policy &rules)
{
  proposals offers;
  if (loop->inner)
    return offers;
  for (basic_block block : blocks_in_dominator_order (loop))
    if (gcond *test = test_ending (block);
        test && offers.size () < most_tests
        && !loop_exits_from_bb_p (loop, block) && invariant_test (block, loop)
        && !names_read_by (test).empty () && is_certain (block, loop))
      {
        offers.push_back (price (loop, test, costs, rules));
        offers.back ().count = offers.size ();
      }
  return offers;
}

} // namespace

const reshaping unswitch = {
  { action::unswitch, reshaping::reach::copies, "not unswitched: ",
    "it is no innermost loop with an invariant branch in every iteration" },
  propose_unswitching
};

} // namespace loopcost
