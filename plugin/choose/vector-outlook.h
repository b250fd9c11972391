/* What GCC's vectoriser is likely to make of a loop.  Free of GCC's
   headers.  */

#ifndef LOOPCOST_CHOOSE_VECTOR_OUTLOOK_H
#define LOOPCOST_CHOOSE_VECTOR_OUTLOOK_H

#include <cstdint>

namespace loopcost
{

struct vector_outlook
{
  /* Iterations that one vector iteration does; 0 if it will not vectorise.  */
  unsigned lanes = 0;
  unsigned narrowest_bytes = 0;
  /* Instructions for one iteration of each kind.  */
  double scalar_size = 0;
  double vector_size = 0;
  /* Pairs of accesses that have to be tested for overlap at run time.  */
  unsigned alias_checks = 0;
  unsigned reductions = 0;
  /* A vector load reads past the last element, so the last iterations are
     always left to an epilogue.  */
  bool has_gaps = false;
  /* A vector load would straddle two stores that have only just been made,
     which the core cannot forward.  */
  bool stalls = false;

  /* The iterations of TRIPS that go to an epilogue.  */
  uint64_t
  left_over (uint64_t trips) const
  {
    return has_gaps && trips ? (trips - 1) % lanes + 1 : trips % lanes;
  }

  explicit operator bool () const { return lanes != 0; }
};

} // namespace loopcost

#endif
