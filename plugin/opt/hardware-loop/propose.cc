#include "opt/hardware-loop/propose.h"
#include "gcc/loop-notes.h"
#include "loop/shape.h"
#include "loop/trips.h"
#include "machine/expansion.h"
#include "opt/current-policy.h"
#include "opt/hardware-loop/body.h"

namespace loopcost
{
namespace
{

/* A budget that stops only at a library call.  */
constexpr int64_t any_cost = 1000;

/* For size: a test, a step and a conversion or two.  */
constexpr int max_rotated_for_size = 5;
constexpr int max_rotated_for_speed = 20;

int
header_instructions (class loop *loop)
{
  return estimate_num_insns_seq (bb_seq (loop->header), &eni_size_weights);
}

/* For size GCC leaves a loop's test at the top.  For speed it can rotate one
   test too far, so that an early exit becomes the latch.  */
bool
should_rotate (class loop *loop, edge exit, const hardware_loop_traits &traits)
{
  if (exit->src != loop->header || !flag_tree_ch
      || !can_duplicate_block_p (loop->header)
      || defines_symbol (loop->header))
    return false;
  const bool is_latch = exit == latch_exit (loop);
  if (optimize_loop_for_size_p (loop))
    return !(is_latch && empty_block_p (loop->latch))
           && header_instructions (loop) <= max_rotated_for_size;
  return traits.ordinary_counter && !is_latch
         && header_instructions (loop) <= max_rotated_for_speed;
}

/* One exit, and the first condition that it fails.  */
struct exit_verdict
{
  hardware_obstacle obstacle = hardware_obstacle::no_exit;
  edge exit = nullptr;
  back_edge_count back_edges = {};
  hardware_count count = {};
  bool needs_rotation = false;
};

hardware_obstacle
check_position (class loop *loop, edge exit,
                const hardware_loop_traits &traits)
{
  if (!(exit->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE)))
    return hardware_obstacle::not_conditional;
  if (exit->src->loop_father != loop && !traits.can_nest)
    return hardware_obstacle::exit_in_inner_loop;
  if (!dominated_by_p (CDI_DOMINATORS, loop->latch, exit->src))
    return hardware_obstacle::exit_skipped;
  /* Nobody knows how often the inner loop would step the counter.  */
  if (exit->src->loop_father != loop)
    return hardware_obstacle::unknown_count;
  return hardware_obstacle::none;
}

/* COUNT for the loop that rotation will leave, behind its guard.  */
back_edge_count
after_rotation (back_edge_count count)
{
  tree type = TREE_TYPE (count.value);
  count.value
      = fold_build2 (MINUS_EXPR, type, count.value, build_one_cst (type));
  count.is_zero = NULL_TREE;
  count.max -= 1;
  return count;
}

bool
can_be_computed (const hardware_count &count)
{
  return cheap_to_expand (count.trips, any_cost)
         && (!count.endless || cheap_to_expand (count.endless, any_cost));
}

exit_verdict
judge_exit (class loop *loop, edge exit, const hardware_loop_traits &traits,
            bool will_rotate)
{
  const hardware_obstacle misplaced = check_position (loop, exit, traits);
  if (misplaced != hardware_obstacle::none)
    return { misplaced };

  const std::optional<back_edge_count> back_edges
      = count_back_edges (loop, exit);
  if (!back_edges)
    return { hardware_obstacle::unknown_count };
  if (back_edges->max == 0)
    return { hardware_obstacle::zero_count };

  const bool rotates = will_rotate && should_rotate (loop, exit, traits);
  const bool is_latch = rotates || exit == latch_exit (loop);
  if (traits.ordinary_counter && !is_latch)
    return { hardware_obstacle::exit_not_latch };

  const std::optional<hardware_count> count = fit_count (
      loop, rotates ? after_rotation (*back_edges) : *back_edges, traits);
  /* A new round starts at the header, so nothing may follow the exit.  */
  const bool can_restart
      = rotates || (is_latch && empty_block_p (loop->latch));
  if (!count || (count->restarts () && !can_restart))
    return { hardware_obstacle::count_too_wide };
  if (!can_be_computed (*count))
    return { hardware_obstacle::count_needs_call };
  return { hardware_obstacle::none, exit, *back_edges, *count, rotates };
}

/* The exit that meets most conditions; among equals, the one tested last.  */
exit_verdict
best_exit (class loop *loop, const hardware_loop_traits &traits,
           bool will_rotate)
{
  exit_verdict best;
  for (edge exit : get_loop_exit_edges (loop))
    {
      const exit_verdict next = judge_exit (loop, exit, traits, will_rotate);
      if (next.obstacle > best.obstacle
          || (next.exit && best.exit
              && dominated_by_p (CDI_DOMINATORS, exit->src, best.exit->src)))
        best = next;
    }
  return best;
}

bool
has_irreducible_flow (class loop *loop)
{
  const std::vector<basic_block> blocks = blocks_of (loop);
  return std::any_of (blocks.begin (), blocks.end (), [] (basic_block block) {
    return (block->flags & BB_IRREDUCIBLE_LOOP) != 0;
  });
}

tree
tally_operation (tree *node, int *, void *data)
{
  auto &facts = *static_cast<hardware_loop_facts *> (data);
  const tree_code code = TREE_CODE (*node);
  if (!EXPR_P (*node) || CONVERT_EXPR_CODE_P (code) || code == ADDR_EXPR)
    return NULL_TREE;
  facts.count_operations++;
  if ((code == TRUNC_DIV_EXPR || code == EXACT_DIV_EXPR)
      && !integer_pow2p (TREE_OPERAND (*node, 1)))
    {
      /* The divisor or its reciprocal needs a register.  */
      facts.count_operations++;
      facts.count_divides = true;
    }
  return NULL_TREE;
}

size_goal
size_goal_of (class loop *loop)
{
  if (options.effort == effort_level::speed)
    return size_goal::none;
  if (optimize_size > 1)
    return size_goal::smallest;
  return optimize_loop_for_size_p (loop) ? size_goal::small : size_goal::none;
}

void
weigh_count (class loop *loop, const exit_verdict &verdict,
             hardware_loop_facts &facts)
{
  const policy rules = current_policy ();
  facts.trips = trips_of (loop, rules.target);
  facts.back_edge_cycles = rules.target.cost_of (rules.target.test (1)).cycles;
  facts.operation_cycles = rules.target.cost_of (sketch (1)).cycles;
  /* Unless the user has set a budget, the loop's gain adds to it.  */
  const double saved = double (facts.trips.longest ()) * facts.back_edge_cycles
                       / facts.operation_cycles;
  facts.count_budget = double (rules.expansion_budget ())
                       + (options.expansion_budget ? 0 : saved);
  tree trips = verdict.count.trips;
  facts.count_cost = cost_to_expand (trips, any_cost).value_or (any_cost);
  walk_tree_without_duplicates (&trips, tally_operation, &facts);
  facts.count_is_checked = verdict.count.restarts ();

  if (!verdict.needs_rotation)
    return;
  facts.copied_instructions = header_instructions (loop);
  /* GCC can often do without a clamp for a narrow count.  */
  facts.spares_clamp = verdict.back_edges.is_zero
                       && TYPE_PRECISION (TREE_TYPE (verdict.back_edges.value))
                              >= TYPE_PRECISION (integer_type_node);
}

/* The loop instructions stand in for all of BODY's predicates of one width, so
   each of those has to count the elements left.  */
std::optional<element_count>
elements_of (class loop *loop, const exit_verdict &verdict,
             const hardware_body &body)
{
  if (verdict.count.restarts () || verdict.needs_rotation
      || !single_exit (loop))
    return std::nullopt;
  std::map<unsigned, std::optional<element_count>> by_lanes;
  for (const gcall *predicate : body.lane_predicates)
    {
      const unsigned lanes
          = hardware_loops ()->lanes_predicated_by (predicate);
      /* A call after the exit would miss the last iteration.  */
      const std::optional<element_count> count
          = dominated_by_p (CDI_DOMINATORS, verdict.exit->src,
                            gimple_bb (predicate))
                ? count_elements (loop, verdict.exit, verdict.back_edges,
                                  gimple_call_arg (predicate, 0), lanes)
                : std::nullopt;
      if (!by_lanes.emplace (lanes, count).second && !count)
        by_lanes[lanes].reset ();
    }
  for (const auto &[lanes, count] : by_lanes)
    if (count)
      return count;
  return std::nullopt;
}

hardware_obstacle
check_loop (class loop *loop, const hardware_body &body,
            const hardware_loop_traits &traits,
            const hardware_context &context)
{
  if (has_irreducible_flow (loop))
    return hardware_obstacle::irreducible;
  if (context.holds_hardware_loop && !traits.can_nest)
    return hardware_obstacle::nested;
  if (body.instructions > traits.max_body_instructions)
    return hardware_obstacle::out_of_range;
  return body.obstacle;
}

hardware_candidate
analyze (class loop *loop, const hardware_loop_traits &traits,
         const hardware_context &context)
{
  hardware_candidate candidate;
  hardware_loop_facts &facts = candidate.facts;
  const hardware_body body = inspect_hardware_body (loop, *hardware_loops ());
  facts.culprit = body.culprit;
  facts.body_instructions = body.instructions;
  facts.obstacle = check_loop (loop, body, traits, context);
  if (facts.obstacle != hardware_obstacle::none)
    return candidate;

  const exit_verdict verdict = best_exit (loop, traits, context.will_rotate);
  facts.obstacle = verdict.obstacle;
  if (facts.obstacle != hardware_obstacle::none)
    return candidate;

  weigh_count (loop, verdict, facts);
  facts.has_inner_loop = loop->inner != nullptr;
  facts.other_exit_probability = other_exit_probability (loop, verdict.exit);
  facts.goal = size_goal_of (loop);
  candidate.exit = verdict.exit;
  candidate.count = verdict.count;
  candidate.needs_rotation = verdict.needs_rotation;
  candidate.needs_branching_switch = body.needs_branching_switch;
  candidate.steps_through_memory = body.steps_through_memory;
  candidate.has_lane_predicate = !body.lane_predicates.empty ();
  candidate.elements = elements_of (loop, verdict, body);
  return candidate;
}

} // namespace

edge
latch_exit (const class loop *loop)
{
  basic_block last = loop->latch;
  if (single_succ_p (last) && single_pred_p (last))
    last = single_pred (last);
  if (last->loop_father != loop || EDGE_COUNT (last->succs) != 2)
    return nullptr;
  for (edge successor : last->succs)
    if (loop_exit_edge_p (loop, successor))
      return successor;
  return nullptr;
}

hardware_loop_traits
effective_hardware_traits ()
{
  if (!hardware_loops ())
    return {};
  const hardware_loop_traits native = hardware_loops ()->traits ();
  hardware_loop_traits traits = native;
  /* No option can widen the register.  */
  if (options.hwloop_counter_bits)
    traits.counter_bits = std::min<unsigned> (*options.hwloop_counter_bits,
                                              native.counter_bits);
  traits.decrement = options.hwloop_decrement.value_or (native.decrement);
  const bool steps_by_hand = traits.decrement != native.decrement;
  if (steps_by_hand || traits.counter_bits != native.counter_bits)
    traits.counter_wraps = false;
  traits.can_nest |= options.hwloop_force_nested;
  traits.ordinary_counter |= options.hwloop_force_phi || steps_by_hand;
  return traits;
}

hardware_candidate
find_hardware_candidate (class loop *loop, const hardware_context &context)
{
  const switch_clause asked = notes_on (loop).asked.hwloop;
  const hardware_loop_traits traits = effective_hardware_traits ();
  hardware_candidate candidate;
  if (hardware_loops () && flag_branch_on_count_reg)
    candidate = analyze (loop, traits, context);
  else
    {
      candidate.facts.obstacle = hardware_obstacle::unsupported;
      if (hardware_loops ())
        candidate.facts.culprit = "-fno-branch-count-reg";
    }

  const bool forced = asked == switch_clause::force || options.hwloop_force
                      || options.stress;
  candidate.choice = choose_hardware_loop (candidate.facts, traits, forced);
  if (asked == switch_clause::disable)
    candidate.choice = without_hardware_loop (
        candidate.choice, { cause::disabled, "disabled by hwloop(disable)" });
  return candidate;
}

bool
back_edge_will_be_free (class loop *loop)
{
  if (!options.hwloop || !hardware_loops () || loop->inner)
    return false;
  hardware_context context;
  context.will_rotate = true;
  return find_hardware_candidate (loop, context).choice.made;
}

} // namespace loopcost
