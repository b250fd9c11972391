/* How often each block and edge of the current function runs in one call.

   GCC's own counts take every loop for about nine iterations, and drift as its
   passes reshape the code.  These keep its chances of branches, and take the
   iterations from the caller.  They work on GIMPLE and on RTL.  */

#ifndef LOOPCOST_LOOP_FLOWS_H
#define LOOPCOST_LOOP_FLOWS_H

#include "gcc.h"

namespace loopcost
{

class flows
{
public:
  /* HEADER_RUNS tells those of a loop, for one entry.  */
  explicit flows (const std::function<double (class loop *)> &header_runs);

  double
  through (basic_block block) const
  {
    return m_blocks[block->index];
  }
  double along (edge branch) const;
  double
  into (const class loop *loop) const
  {
    return m_entries[loop->num];
  }

private:
  void leave (basic_block block, const std::vector<double> &exit_weights);

  std::vector<double> m_blocks;
  std::unordered_map<edge, double> m_edges;
  std::vector<double> m_entries;
};

} // namespace loopcost

#endif
