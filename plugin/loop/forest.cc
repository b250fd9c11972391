#include "loop/forest.h"

namespace loopcost
{

loop_forest::loop_forest (function *fun)
    : m_loops (number_of_loops (fun)),
      m_statements (last_basic_block_for_fn (fun))
{
  std::vector<bool> placed (last_basic_block_for_fn (fun));
  placed[ENTRY_BLOCK] = true;
  for (basic_block block : blocks_in_order (fun))
    {
      place (block, placed);
      placed[block->index] = true;
    }
}

const std::optional<trip_limit> &
loop_forest::limit (const class loop *loop) const
{
  const auto [entry, fresh] = m_limits.try_emplace (loop->num);
  if (fresh && loop_outer (loop))
    entry->second = find_trip_limit (get_loop (cfun, loop->num));
  return entry->second;
}

void
loop_forest::place (basic_block block, const std::vector<bool> &placed)
{
  class loop *loop = block->loop_father;
  m_loops[loop->num].outline.push_back (block);
  if (!loop_outer (loop))
    return;
  m_statements[block->index] = statements_of (block);
  if (block == loop->header)
    m_loops[loop_outer (loop)->num].outline.push_back (block);

  for (edge in : block->preds)
    if ((in->flags & EDGE_ABNORMAL)
        || !(placed[in->src->index] || in->src == loop->latch))
      for (class loop *outer = loop; outer; outer = loop_outer (outer))
        m_loops[outer->num].orderly = false;
}

std::vector<class loop *>
loop_forest::children (const class loop *loop) const
{
  std::vector<class loop *> children;
  for (basic_block block : outline (loop))
    if (block->loop_father != loop)
      children.push_back (block->loop_father);
  return children;
}

} // namespace loopcost
