/* A job in one layout, as the asms that will do it, and their price.  */

#ifndef LOOPCOST_OPT_HELIUM_CODE_H
#define LOOPCOST_OPT_HELIUM_CODE_H

#include "machine/helium/listing.h"
#include "machine/helium/selector.h"
#include "machine/statement-cost.h"
#include "opt/helium/hoisting.h"

namespace loopcost
{

struct vector_code
{
  /* When an instruction of the prelude runs.  */
  enum class stage
  {
    /* In front of the loop around the job.  */
    ahead,
    /* When the kept loads do.  */
    kept,
    each_time
  };

  vector_job job;
  helium::layout layout;
  hoisting hoisted;
  helium::program program;
  std::vector<std::pair<stage, helium::listing>> prelude;
  helium::listing body;

  /* For one run of the job.  */
  double cycles = 0;
  double bytes = 0;

  /* Tells it from the other ways to do its job in as many lanes.  */
  unsigned
  variant () const
  {
    return unsigned (layout.shape) + 4 * !hoisted.ahead.empty ()
           + 8 * !hoisted.kept.empty ();
  }
  /* Such as "a tail-predicated loop of 8 lanes".  */
  std::string describe () const;
};

/* In bits.  A job is tried with each.  */
constexpr unsigned lane_widths[] = { 8, 16, 32 };

/* For the user, if there is none.  */
constexpr const char *lack_of_code
    = "its values are too wide for the lanes, or too many for the registers";

/* JOB runs for so many LANES.  Nothing if SHAPE with lanes of BITS cannot do
   it.  */
std::optional<vector_code> make_code (const vector_job &job, unsigned bits,
                                      helium::layout::form shape,
                                      const hoisting &hoisted,
                                      const trip_count &lanes,
                                      cost_model &costs);

/* All the ways to do a JOB that stands in BLOCK, in lanes of BITS.  Loads that
   are PINNED cannot be made there.  */
std::vector<vector_code> ways_to_do (const vector_job &job, unsigned bits,
                                     basic_block block,
                                     const trip_count &lanes,
                                     cost_model &costs,
                                     const std::set<size_t> &pinned = {});

} // namespace loopcost

#endif
