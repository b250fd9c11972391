#include "analysis/hardware-loop.h"
#include "analysis/hardware-body.h"
#include "loop-notes.h"
#include "options.h"

namespace loopcost
{
namespace
{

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
      || !can_duplicate_block_p (loop->header))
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
  basic_block *blocks = get_loop_body (loop);
  const bool found
      = std::any_of (blocks, blocks + loop->num_nodes, [] (basic_block block) {
          return (block->flags & BB_IRREDUCIBLE_LOOP) != 0;
        });
  free (blocks);
  return found;
}

double
other_exit_probability (class loop *loop, edge counted)
{
  profile_count leaving = profile_count::zero ();
  for (edge exit : get_loop_exit_edges (loop))
    if (exit != counted)
      leaving += exit->count ();
  if (!leaving.nonzero_p () || !loop->header->count.nonzero_p ())
    return 0;
  return leaving.to_sreal_scale (loop->header->count).to_double ();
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

/* A count must not bring a library call into the function.  */
tree
find_call (tree *node, int *, void *)
{
  const tree_code code = TREE_CODE (*node);
  const bool wide_division
      = (code == TRUNC_DIV_EXPR || code == EXACT_DIV_EXPR)
        && TYPE_PRECISION (TREE_TYPE (*node)) > BITS_PER_WORD
        && !integer_pow2p (TREE_OPERAND (*node, 1));
  return wide_division || code == CALL_EXPR ? *node : NULL_TREE;
}

size_goal
size_goal_of (class loop *loop)
{
  if (optimize_size > 1)
    return size_goal::smallest;
  return optimize_loop_for_size_p (loop) ? size_goal::small : size_goal::none;
}

void
weigh_count (class loop *loop, const exit_verdict &verdict,
             hardware_loop_facts &facts)
{
  tree trips = verdict.count.trips;
  walk_tree_without_duplicates (&trips, tally_operation, &facts);
  facts.count_is_cheap
      = !walk_tree_without_duplicates (&trips, find_call, nullptr);
  facts.count_is_checked = verdict.count.restarts ();
  if (verdict.needs_rotation)
    facts.copied_instructions = header_instructions (loop);
  /* GCC can often do without one for a narrow count.  */
  facts.spares_clamp = verdict.needs_rotation && verdict.back_edges.is_zero
                       && TYPE_PRECISION (TREE_TYPE (verdict.back_edges.value))
                              >= TYPE_PRECISION (integer_type_node);

  widest_int max = verdict.back_edges.max;
  widest_int bound;
  if (get_max_loop_iterations (loop, &bound))
    max = wi::umin (max, bound);
  if (!verdict.needs_rotation)
    max += 1;
  if (wi::fits_uhwi_p (max) && !verdict.back_edges.endless)
    facts.max_trip_count = max.to_uhwi ();
  facts.expected_trip_count = static_cast<double> (
      tree_fits_uhwi_p (trips) ? tree_to_uhwi (trips)
                               : expected_loop_iterations (loop) + 1);
}

unsigned
predicated_lanes (class loop *loop, const exit_verdict &verdict,
                  const hardware_body &body)
{
  if (body.lane_predicates.size () != 1 || verdict.count.restarts ()
      || verdict.needs_rotation || !single_exit (loop))
    return 0;
  const gcall *predicate = body.lane_predicates.front ();
  const unsigned lanes = hardware_loops ()->lanes_predicated_by (predicate);
  return counts_elements (loop, verdict.back_edges,
                          gimple_call_arg (predicate, 0), lanes)
             ? lanes
             : 0;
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
  candidate.has_lane_predicate = !body.lane_predicates.empty ();
  candidate.predicated_lanes = predicated_lanes (loop, verdict, body);
  return candidate;
}

std::optional<hardware_candidate>
forecast (class loop *loop)
{
  if (!options.hwloop || !hardware_loops () || loop->inner)
    return std::nullopt;
  hardware_context context;
  context.will_rotate = true;
  hardware_candidate candidate = find_hardware_candidate (loop, context);
  if (!candidate.choice.made)
    return std::nullopt;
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
    candidate.facts.obstacle = hardware_obstacle::unsupported;

  const bool forced = asked == switch_clause::force || options.hwloop_force
                      || options.stress;
  candidate.choice = choose_hardware_loop (candidate.facts, traits, forced);
  if (asked == switch_clause::disable)
    candidate.choice = without_hardware_loop (candidate.choice, "disabled",
                                              "disabled by hwloop(disable)");
  return candidate;
}

bool
back_edge_will_be_free (class loop *loop)
{
  return forecast (loop).has_value ();
}

bool
tail_will_be_predicated (class loop *loop)
{
  const std::optional<hardware_candidate> candidate = forecast (loop);
  return candidate && candidate->predicated_lanes != 0;
}

} // namespace loopcost
