#include "transform/partial-unroll.h"
#include "analysis/loop-shape.h"
#include "loop-notes.h"
#include "transform/copies.h"
#include "transform/emit.h"
#include "transform/profile.h"
#include "transform/wrapping-phis.h"

namespace loopcost
{
namespace
{

/* Copy the body along the back edge, and drop the test of EXIT from each copy
   for which STAYS holds.  */
void
repeat_body (class loop *loop, edge exit, const std::vector<bool> &stays)
{
  for (edge never : copy_body (loop, loop_latch_edge (loop), exit, stays))
    {
      force_branch (other_edge (never));
      set_chance (never, 0);
    }
  /* The upper bounds that GCC has recorded still hold.  */
  if (loop->any_estimate)
    loop->nb_iterations_estimate
        = wi::udiv_trunc (loop->nb_iterations_estimate, stays.size ());
}

bool
is_forced (const gcond *test)
{
  return gimple_cond_true_p (test) || gimple_cond_false_p (test);
}

/* The chance that a loop of TRIPS ends after a group of COUNT.  GCC's guess of
   the trips is often less than one group, which would make it no loop.  */
double
chance_to_end (double trips, unsigned count)
{
  constexpr double fewest_guessed_groups = 8;
  const bool measured = profile_status_for_fn (cfun) == PROFILE_READ;
  return 1 / std::max (trips / count, measured ? 1 : fewest_guessed_groups);
}

void
unroll_to_known_copy (const partial_unroll &plan, double trips)
{
  edge exit = plan.counted.exit;
  tree runs = plan.counted.latch_runs;
  /* Otherwise the trip count is a multiple of the count.  */
  const size_t leaving = tree_fits_uhwi_p (runs)
                             ? tree_to_uhwi (runs) % plan.count
                         : exits_at_bottom (plan.loop, exit) ? plan.count - 1
                                                             : 0;
  std::vector<bool> stays (plan.count, true);
  stays[leaving] = false;
  basic_block end = exit->dest;
  repeat_body (plan.loop, exit, stays);
  const double chance = tree_fits_uhwi_p (runs)
                            ? plan.count / std::max (trips, 2.0 * plan.count)
                            : chance_to_end (trips, plan.count);
  for (edge out : get_loop_exit_edges (plan.loop))
    if (out->dest == end && test_ending (out->src)
        && !is_forced (test_ending (out->src)))
      set_chance (out, chance);
}

/* Builds a loop of whole groups in front of a copy of the rolled loop.  */
class grouped_loop
{
public:
  grouped_loop (const partial_unroll &plan, double trips)
      : m_loop (plan.loop), m_exit (plan.counted.exit), m_count (plan.count),
        m_trips (trips), m_bottom (exits_at_bottom (m_loop, m_exit))
  {
  }

  void build (tree latch_runs);

private:
  void count_groups (tree latch_runs);
  tree has_a_group (tree left) const;
  void split_off_remainder ();
  edge leave_when_counted_out ();
  void hand_over (edge counted_out) const;
  void skip_empty_remainder (edge counted_out, gcond *test) const;

  class loop *m_loop;
  edge m_exit;
  const unsigned m_count;
  const double m_trips;
  const bool m_bottom;
  class loop *m_remainder = nullptr;
  /* The counter's start, and what one group takes from it.  */
  tree m_start = NULL_TREE;
  unsigned m_step = 1;
};

void
grouped_loop::build (tree latch_runs)
{
  gcond *test = as_a<gcond *> (gimple_copy (test_ending (m_exit->src)));
  count_groups (latch_runs);
  split_off_remainder ();
  repeat_body (m_loop, m_exit, std::vector<bool> (m_count, true));
  edge counted_out = leave_when_counted_out ();
  hand_over (counted_out);
  if (m_bottom)
    skip_empty_remainder (counted_out, test);
}

/* If the trips wrap round to 0, the remainder simply does them all.  Any other
   count than a power of two is taken from the trips, to save a division.  */
void
grouped_loop::count_groups (tree latch_runs)
{
  gimple_seq sequence = nullptr;
  tree type = TREE_TYPE (latch_runs);
  if (TYPE_PRECISION (type) < TYPE_PRECISION (unsigned_type_node))
    type = unsigned_type_node;
  tree trips = fold_build2 (PLUS_EXPR, type, fold_convert (type, latch_runs),
                            build_int_cst (type, m_bottom));
  if (pow2p_hwi (m_count))
    trips = fold_build2 (RSHIFT_EXPR, type, trips,
                         build_int_cst (type, exact_log2 (m_count)));
  else
    m_step = m_count;
  m_start = wrapping_emitter (&sequence).emit (trips);
  gimple_stmt_iterator end
      = gsi_last_bb (split_edge (loop_preheader_edge (m_loop)));
  gsi_insert_seq_after (&end, sequence, GSI_NEW_STMT);
}

tree
grouped_loop::has_a_group (tree left) const
{
  return build2 (m_step == 1 ? NE_EXPR : GT_EXPR, boolean_type_node, left,
                 build_int_cst (TREE_TYPE (left), m_step - 1));
}

void
grouped_loop::split_off_remainder ()
{
  profile_probability enough = profile_probability::likely ();
  if (TREE_CODE (m_start) == INTEGER_CST)
    enough = profile_probability::guessed_always ();
  else if (m_trips < m_count && profile_status_for_fn (cfun) == PROFILE_READ)
    enough = profile_probability::unlikely ();
  m_remainder = loop_version (m_loop, has_a_group (m_start), nullptr, enough,
                              enough.invert (), enough, enough.invert (),
                              /*place_after=*/true);
  gcc_assert (m_remainder);
  edit_notes (m_remainder).remainder = true;
  /* It runs half a group, and tests once more if that is at the top.  */
  set_chance (EDGE_SUCC (get_bb_copy (m_exit->src),
                         m_exit == EDGE_SUCC (m_exit->src, 1)),
              2.0 / (m_count + !m_bottom));
  record_niter_bound (m_remainder, m_count / 2, /*realistic=*/true,
                      /*upper=*/false);
}

edge
grouped_loop::leave_when_counted_out ()
{
  const counter left = add_counter (
      m_loop, m_start, build_int_cst (TREE_TYPE (m_start), -int (m_step)));
  basic_block last = m_loop->latch;
  split_edge (loop_latch_edge (m_loop));
  edge out
      = append_branch (single_succ_edge (last),
                       gimple_build_cond_from_tree (has_a_group (left.after),
                                                    NULL_TREE, NULL_TREE),
                       loop_preheader_edge (m_remainder)->src,
                       EDGE_FALSE_VALUE, profile_probability::even ());
  set_chance (out, chance_to_end (m_trips, m_count));
  return out;
}

/* The remainder starts either afresh or where the groups have left off.  Its
   PHIs are copies of the first ones of the unrolled loop, in the same order.
 */
void
grouped_loop::hand_over (edge counted_out) const
{
  edge entry = loop_preheader_edge (m_remainder);
  edge afresh = EDGE_PRED (entry->src, counted_out->dest_idx == 0);
  gphi_iterator original = gsi_start_phis (m_loop->header);
  for (gphi_iterator copy = gsi_start_phis (m_remainder->header);
       !gsi_end_p (copy); gsi_next (&copy), gsi_next (&original))
    {
      use_operand_p start = PHI_ARG_DEF_PTR_FROM_EDGE (copy.phi (), entry);
      tree merged = copy_ssa_name (gimple_phi_result (copy.phi ()));
      gphi *phi = create_phi_node (merged, entry->src);
      add_phi_arg (phi, USE_FROM_PTR (start), afresh, UNKNOWN_LOCATION);
      add_phi_arg (
          phi,
          PHI_ARG_DEF_FROM_EDGE (original.phi (), loop_latch_edge (m_loop)),
          counted_out, UNKNOWN_LOCATION);
      SET_USE (start, merged);
    }
}

/* The last group may have done the last iteration, so its TEST is still due.
 */
void
grouped_loop::skip_empty_remainder (edge counted_out, gcond *test) const
{
  edge onward = single_succ_edge (split_edge (counted_out));
  edge done = append_branch (onward, test, m_exit->dest, sense_of (m_exit),
                             profile_probability::even ());
  for (gphi_iterator i = gsi_start_phis (m_exit->dest); !gsi_end_p (i);
       gsi_next (&i))
    add_phi_arg (i.phi (), PHI_ARG_DEF_FROM_EDGE (i.phi (), m_exit), done,
                 UNKNOWN_LOCATION);
}

void
unroll (const partial_unroll &plan)
{
  conceal_math_arguments (plan.loop);
  /* This also keeps GCC's RTL unroller away.  */
  plan.loop->unroll = 1;
  silence_access_warnings (plan.loop);
  const profile_region profile (plan.loop, plan.counted.exit);
  switch (plan.ending)
    {
    case unroll_ending::known_copy:
      unroll_to_known_copy (plan, profile.trips ());
      break;
    case unroll_ending::remainder_loop:
      grouped_loop (plan, profile.trips ()).build (plan.counted.latch_runs);
      break;
    case unroll_ending::every_copy_tests:
      repeat_body (plan.loop, nullptr, std::vector<bool> (plan.count));
    }
  profile.recount ();
}

} // namespace

void
unroll_partly (const std::vector<partial_unroll> &loops)
{
  for (const partial_unroll &plan : loops)
    make_wrapping_phis_unsigned (plan.loop);
  free_numbers_of_iterations_estimates (cfun);
  for_each_level (loops, unroll);
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  scev_reset ();
}

} // namespace loopcost
