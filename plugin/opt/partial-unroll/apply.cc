#include "opt/partial-unroll/apply.h"
#include "gcc/loop-notes.h"
#include "loop/limit-test.h"
#include "loop/shape.h"
#include "opt/rewrite/copies.h"
#include "opt/rewrite/emit.h"
#include "opt/rewrite/profile.h"
#include "opt/rewrite/wrapping-phis.h"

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

/* For the passes that price LOOP later.  Its header runs RUNS times an entry.
 */
void
note_runs (class loop *loop, double runs)
{
  loop_notes &notes = edit_notes (loop);
  notes.is_unrolled = true;
  notes.header_runs = runs;
  notes.trips = trip_count::measured (runs);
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

/* GCC would optimise for size what it expects never to run.  */
profile_probability
doubtful (double chance)
{
  constexpr double least = 0.02;
  return probability_of (std::clamp (chance, least, 1 - least));
}

tree
emit_before (class loop *loop, tree expression)
{
  gimple_seq sequence = nullptr;
  tree result = wrapping_emitter (&sequence).emit (expression);
  gimple_stmt_iterator end
      = gsi_last_bb (split_edge (loop_preheader_edge (loop)));
  gsi_insert_seq_after (&end, sequence, GSI_NEW_STMT);
  return result;
}

/* Builds a loop of whole groups in front of a copy of the rolled loop.  */
class grouped_loop
{
public:
  grouped_loop (const partial_unroll &plan, double trips)
      : m_plan (plan), m_loop (plan.loop), m_exit (plan.counted.exit),
        m_count (plan.count), m_trips (trips),
        m_bottom (exits_at_bottom (m_loop, m_exit))
  {
  }

  void build ();

private:
  void count_groups ();
  tree has_a_group (tree left) const;
  void split_off_remainder ();
  tree goes_on (const gcond *test);
  edge leave_unless (tree condition) const;
  void hand_over (edge counted_out) const;
  void skip_empty_remainder (edge counted_out, gcond *test) const;

  /* The loop's own variable can count the groups.  */
  bool
  walks () const
  {
    return m_plan.counted.step && pow2p_hwi (m_count);
  }
  /* The chances that an entry runs a group, and that it runs nothing else.  */
  double
  chance_of_group () const
  {
    return m_plan.trips.average ([&] (uint64_t n) { return n >= m_count; });
  }
  double
  chance_of_no_rest () const
  {
    return m_plan.trips.average (
        [&] (uint64_t n) { return n >= m_count && n % m_count == 0; });
  }

  const partial_unroll &m_plan;
  class loop *m_loop;
  edge m_exit;
  const unsigned m_count;
  const double m_trips;
  const bool m_bottom;
  class loop *m_remainder = nullptr;
  /* How far the groups go, and what each takes from a counter of their own. */
  tree m_start = NULL_TREE;
  unsigned m_step = 1;
};

void
grouped_loop::build ()
{
  gcond *test = as_a<gcond *> (gimple_copy (test_ending (m_exit->src)));
  count_groups ();
  split_off_remainder ();
  repeat_body (m_loop, m_exit, std::vector<bool> (m_count, true));
  edge counted_out = leave_unless (goes_on (test));
  hand_over (counted_out);
  if (m_bottom)
    skip_empty_remainder (counted_out, test);

  const trip_count &trips = m_plan.trips;
  note_runs (m_loop, trips.average ([&] (uint64_t n) { return n / m_count; })
                         / std::max (chance_of_group (), DBL_MIN));
  const double entered = 1 - (m_bottom ? chance_of_no_rest () : 0);
  note_runs (m_remainder, trips.average ([&] (uint64_t n) {
    return n % m_count;
  }) / std::max (entered, DBL_MIN)
                              + !m_bottom);
}

/* If the trips wrap round to 0, the remainder simply does them all.  Any other
   count than a power of two is taken from the trips, to save a division.  */
void
grouped_loop::count_groups ()
{
  const counted_exit &counted = m_plan.counted;
  tree type = TREE_TYPE (counted.latch_runs);
  if (TYPE_PRECISION (type) < TYPE_PRECISION (unsigned_type_node))
    type = unsigned_type_node;
  tree span = plus (fold_convert (type, counted.latch_runs), m_bottom);
  if (walks ())
    span = fold_build2 (
        BIT_AND_EXPR, type, counted.distance,
        build_int_cst (type, -abs_hwi (counted.step) * m_count));
  else if (pow2p_hwi (m_count))
    span = fold_build2 (RSHIFT_EXPR, type, span,
                        build_int_cst (type, exact_log2 (m_count)));
  else
    m_step = m_count;
  m_start = emit_before (m_loop, span);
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
  const profile_probability enough
      = TREE_CODE (m_start) == INTEGER_CST
            ? profile_probability::guessed_always ()
            : doubtful (chance_of_group ());
  m_remainder = loop_version (m_loop, has_a_group (m_start), nullptr, enough,
                              enough.invert (), enough, enough.invert (),
                              /*place_after=*/true);
  gcc_assert (m_remainder);
  edit_notes (m_remainder).remainder = true;
  /* It runs half a group, but GCC's block layout would copy a loop that it
     takes to be so short.  */
  constexpr double chance_to_leave = 1.0 / 6;
  set_chance (EDGE_SUCC (get_bb_copy (m_exit->src),
                         m_exit == EDGE_SUCC (m_exit->src, 1)),
              chance_to_leave);
  record_niter_bound (m_remainder, m_count / 2, /*realistic=*/true,
                      /*upper=*/false);
}

/* The condition for another group, given the loop's own TEST.  */
tree
grouped_loop::goes_on (const gcond *test)
{
  tree type = TREE_TYPE (m_start);
  if (!walks ())
    return has_a_group (
        add_counter (m_loop, m_start, build_int_cst (type, -int (m_step)))
            .after);
  tree variable = defined_in (gimple_cond_lhs (test), m_loop)
                      ? gimple_cond_lhs (test)
                      : gimple_cond_rhs (test);
  tree stop = build2 (m_plan.counted.step > 0 ? PLUS_EXPR : MINUS_EXPR, type,
                      m_plan.counted.start, m_start);
  return build2 (
      NE_EXPR, boolean_type_node, variable,
      emit_before (m_loop, build1 (NOP_EXPR, TREE_TYPE (variable), stop)));
}

edge
grouped_loop::leave_unless (tree condition) const
{
  basic_block last = m_loop->latch;
  split_edge (loop_latch_edge (m_loop));
  edge out = append_branch (
      single_succ_edge (last),
      gimple_build_cond_from_tree (condition, NULL_TREE, NULL_TREE),
      loop_preheader_edge (m_remainder)->src, EDGE_FALSE_VALUE,
      profile_probability::even ());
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
  edge done
      = append_branch (onward, test, m_exit->dest, sense_of (m_exit),
                       doubtful (chance_of_no_rest ()
                                 / std::max (chance_of_group (), DBL_MIN)));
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
  note_runs (plan.loop, notes_on (plan.loop).header_runs / plan.count);
  switch (plan.ending)
    {
    case unroll_ending::known_copy:
      unroll_to_known_copy (plan, profile.trips ());
      break;
    case unroll_ending::remainder_loop:
      grouped_loop (plan, profile.trips ()).build ();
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
