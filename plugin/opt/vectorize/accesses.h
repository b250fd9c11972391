/* What a loop's loads and stores mean for GCC's vectoriser: their strides,
   groups and dependences.  A part of the forecast in vectorizable.h.  */

#ifndef LOOPCOST_OPT_VECTORIZE_ACCESSES_H
#define LOOPCOST_OPT_VECTORIZE_ACCESSES_H

#include "choose/vector-outlook.h"
#include "loop/strides.h"

namespace loopcost
{

class vector_accesses
{
public:
  vector_accesses (class loop *loop, const strides &steps)
      : m_loop (loop), m_strides (steps)
  {
  }
  ~vector_accesses () { free_data_refs (m_all); }
  vector_accesses (const vector_accesses &) = delete;
  vector_accesses &operator= (const vector_accesses &) = delete;

  /* The instructions that move one vector for the load or store STMT; nothing
     if it keeps the loop scalar.  */
  std::optional<double> add (gimple *stmt);

  /* Corrects OUTLOOK, whose lanes are set, for all the accesses together, and
     LANE_WORK, which counts each vector instruction by the bytes in a lane.
     Returns whether the loop can still be vectorised.  */
  bool finish (vector_outlook &outlook, double &lane_work);

private:
  /* An access that steps over GROUP elements in each iteration.  */
  struct member
  {
    data_reference *access;
    HOST_WIDE_INT group;
  };

  bool add_dependence (data_reference *earlier, data_reference *later,
                       unsigned lanes);
  bool fit_lanes_to_distances (vector_outlook &outlook) const;
  bool is_complete (const member &one) const;
  bool needs_no_shuffles () const;
  double shuffling (vector_outlook &outlook) const;

  class loop *m_loop;
  const strides &m_strides;
  vec<data_reference *> m_all = vNULL;
  std::vector<member> m_members;
  std::vector<std::pair<tree, tree>> m_checked_bases;
  /* After how many iterations a load reads what the loop has stored.  */
  std::set<HOST_WIDE_INT> m_distances;
  unsigned m_conditional_stores = 0;
};

} // namespace loopcost

#endif
