#include "loop/flows.h"
#include "loop/shape.h"
#include "loop/trips.h"

namespace loopcost
{
namespace
{

/* Keeps a sum of weights from being zero.  */
constexpr double least_weight = 1e-9;

/* The outermost loop that OUT leaves, or null.  */
const class loop *
loop_left_by (edge out)
{
  class loop *inner = out->src->loop_father;
  const class loop *common = find_common_loop (inner, out->dest->loop_father);
  return inner == common ? nullptr
                         : superloop_at_depth (inner, loop_depth (common) + 1);
}

double
exit_weight (edge out)
{
  return relative_frequency (out->src, loop_left_by (out)->header)
             * likelihood (out)
         + least_weight;
}

} // namespace

flows::flows (const std::function<double (class loop *)> &header_runs)
    : m_blocks (last_basic_block_for_fn (cfun)),
      m_entries (number_of_loops (cfun))
{
  const std::vector<basic_block> order = blocks_in_order (cfun);
  std::vector<double> exit_weights (m_entries.size ());
  for (basic_block block : order)
    for (edge out : block->succs)
      if (const class loop *left = loop_left_by (out))
        exit_weights[left->num] += exit_weight (out);

  m_edges[single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun))] = 1;
  for (basic_block block : order)
    {
      /* Back edges have no flow as yet.  */
      double &runs = m_blocks[block->index];
      for (edge in : block->preds)
        runs += along (in);
      if (class loop *loop = block->loop_father; block == loop->header)
        runs = (m_entries[loop->num] = runs) * header_runs (loop);
      leave (block, exit_weights);
    }
}

double
flows::along (edge branch) const
{
  const auto found = m_edges.find (branch);
  return found == m_edges.end () ? 0 : found->second;
}

/* The exits of a loop share its entries, and the rest stays inside.  */
void
flows::leave (basic_block block, const std::vector<double> &exit_weights)
{
  double staying = through (block);
  double chances = 0;
  for (edge out : block->succs)
    if (const class loop *left = loop_left_by (out))
      staying -= m_edges[out] = std::min (
          staying, into (left) * exit_weight (out) / exit_weights[left->num]);
    else
      chances += likelihood (out) + least_weight;
  for (edge out : block->succs)
    if (!loop_left_by (out))
      m_edges[out] = staying * (likelihood (out) + least_weight) / chances;
}

} // namespace loopcost
