#include "opt/hardware-loop/layout.h"

namespace loopcost
{
namespace
{

using block_order = std::vector<basic_block>;

block_order
current_layout ()
{
  block_order layout;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
  layout.push_back (block);
  return layout;
}

/* The blocks of those ENDS that go forwards.  */
block_order
forward_branches (const std::vector<rtx_insn *> &ends)
{
  std::vector<int> position (last_basic_block_for_fn (cfun));
  int next = 0;
  for (basic_block block : current_layout ())
    position[block->index] = next++;

  block_order found;
  for (rtx_insn *end : ends)
    {
      basic_block block = end->deleted () ? nullptr : BLOCK_FOR_INSN (end);
      if (block && EDGE_COUNT (block->succs) == 2
          && position[BRANCH_EDGE (block)->dest->index]
                 > position[block->index])
        found.push_back (block);
    }
  return found;
}

/* Gather the loop that LAST closes where its earliest block is.  Between its
   two ends the blocks keep their order, counted from the header.  */
void
mend (block_order &layout, basic_block last)
{
  basic_block first = BRANCH_EDGE (last)->dest;
  const class loop *loop = last->loop_father;
  const auto is_member = [&] (basic_block block) {
    return flow_bb_inside_loop_p (loop, block);
  };
  if (loop_depth (loop) == 0 || !is_member (first))
    return;

  const auto begin = std::find_if (layout.begin (), layout.end (), is_member);
  const auto end = std::stable_partition (begin, layout.end (), is_member);
  const auto place
      = [&] (basic_block block) { return std::find (begin, end, block); };
  std::rotate (begin, place (loop->header), end);
  std::rotate (begin, place (first), place (first) + 1);
  std::rotate (place (last), place (last) + 1, end);
}

} // namespace

void
make_loop_ends_branch_back (const std::vector<rtx_insn *> &ends)
{
  if (crtl->has_bb_partition || forward_branches (ends).empty ())
    return;
  cfg_layout_initialize (0);
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  block_order layout = current_layout ();
  block_order broken = forward_branches (ends);
  /* An inner loop is mended within what its outer loop has become.  */
  std::stable_sort (broken.begin (), broken.end (),
                    [] (basic_block a, basic_block b) {
                      return bb_loop_depth (a) < bb_loop_depth (b);
                    });
  for (basic_block last : broken)
    mend (layout, last);
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);

  for (size_t i = 0; i < layout.size (); i++)
    layout[i]->aux = i + 1 < layout.size () ? layout[i + 1] : nullptr;
  cfg_layout_finalize ();
}

} // namespace loopcost
