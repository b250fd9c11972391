#include "opt/rewrite/profile.h"
#include "loop/shape.h"
#include "loop/trips.h"

namespace loopcost
{
namespace
{

constexpr int64_t whole = 1 << 24;

double
chance_of (edge branch)
{
  return branch->probability.initialized_p ()
             ? branch->probability.to_sreal ().to_double ()
             : likelihood (branch);
}

bool
is_back_edge (edge in)
{
  return in->src == in->dest->loop_father->latch
         && in->dest == in->dest->loop_father->header;
}

} // namespace

profile_probability
probability_of (double chance)
{
  return profile_probability::guessed_always ().apply_scale (
      std::lround (std::clamp (chance, 0.0, 1.0) * whole), whole);
}

void
set_chance (edge branch, double chance)
{
  branch->probability = probability_of (chance);
  other_edge (branch)->probability = branch->probability.invert ();
}

profile_region::profile_region (class loop *loop, edge counted)
    : m_top (split_edge (loop_preheader_edge (loop))),
      m_trips (profiled_trips (loop))
{
  for (edge exit : get_loop_exit_edges (loop))
    {
      m_ends.push_back (exit->dest);
      if (counted && exit->dest != counted->dest)
        m_early_leavers[exit->dest]
            += relative_frequency (exit->src, m_top) * chance_of (exit);
    }
}

/* How often each block of ORDER runs for each run of the first.  Walking it
   backwards meets inner loops first, and finds how often each repeats.  */
profile_region::weights
profile_region::propagate (const std::vector<basic_block> &order)
{
  weights repeats;
  weights runs;
  for (size_t first = order.size (); first-- > 0;)
    {
      class loop *loop = order[first]->loop_father;
      if (first != 0 && order[first] != loop->header)
        continue;
      runs = { { order[first], 1 } };
      for (size_t i = first + 1; i < order.size (); i++)
        {
          if (first != 0 && !flow_bb_inside_loop_p (loop, order[i]))
            continue;
          double inflow = 0;
          for (edge in : order[i]->preds)
            if (!is_back_edge (in))
              inflow += runs[in->src] * chance_of (in);
          runs[order[i]]
              = inflow / std::max (1 - repeats[order[i]], 1.0 / whole);
        }
      repeats[order[first]] = runs[loop->latch];
    }
  return runs;
}

/* The early exits are now tested more or less often than they were.  */
void
profile_region::rebalance_exits (const std::vector<basic_block> &order,
                                 const weights &runs) const
{
  std::vector<edge> exits;
  weights leavers;
  for (basic_block block : order)
    for (edge out : block->succs)
      if (m_early_leavers.count (out->dest))
        {
          leavers[out->dest] += runs.at (block) * chance_of (out);
          if (test_ending (block))
            exits.push_back (out);
        }
  for (edge exit : exits)
    if (leavers[exit->dest] > 0)
      set_chance (exit, chance_of (exit) * m_early_leavers.at (exit->dest)
                            / leavers[exit->dest]);
}

void
profile_region::recount () const
{
  if (!m_top->count.initialized_p ())
    return;
  auto_bitmap ends;
  for (basic_block end : m_ends)
    bitmap_set_bit (ends, end->index);
  std::vector<int> indices (n_basic_blocks_for_fn (cfun));
  indices.resize (rev_post_order_and_mark_dfs_back_seme (
      cfun, single_pred_edge (m_top), ends, false, indices.data (), nullptr));
  std::vector<basic_block> order;
  order.reserve (indices.size ());
  for (const int index : indices)
    order.push_back (BASIC_BLOCK_FOR_FN (cfun, index));

  /* Each round leaves a fraction of the error.  */
  constexpr int rounds = 16;
  for (int round = 0; round < rounds && !m_early_leavers.empty (); round++)
    rebalance_exits (order, propagate (order));
  const weights runs = propagate (order);
  const profile_count entries = m_top->count;
  for (basic_block block : order)
    block->count
        = entries.apply_scale (std::lround (runs.at (block) * whole), whole);
}

} // namespace loopcost
