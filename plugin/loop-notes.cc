#include "loop-notes.h"

namespace loopcost
{
namespace
{

/* GCC uses the two lowest bits of loop::constraints and copies the whole
   field with the loop, so the bits above these can index the notes.  */
constexpr unsigned gcc_bits = 4;
constexpr unsigned gcc_mask = (1U << gcc_bits) - 1;

/* Index 0 stands for a loop without notes.  */
std::deque<loop_notes> all_notes (1);

location_t
source_location (class loop *loop)
{
  gimple_stmt_iterator last = gsi_last_nondebug_bb (loop->header);
  if (gsi_end_p (last) || !gimple_has_location (gsi_stmt (last)))
    return DECL_SOURCE_LOCATION (current_function_decl);
  return LOCATION_LOCUS (gimple_location (gsi_stmt (last)));
}

} // namespace

const loop_notes &
notes_on (class loop *loop)
{
  const unsigned index = loop->constraints >> gcc_bits;
  return index ? all_notes[index] : edit_notes (loop);
}

loop_notes &
edit_notes (class loop *loop)
{
  loop_notes notes = all_notes[loop->constraints >> gcc_bits];
  if (notes.location == UNKNOWN_LOCATION)
    notes.location = source_location (loop);
  loop->constraints
      = (loop->constraints & gcc_mask) | all_notes.size () << gcc_bits;
  return all_notes.emplace_back (notes);
}

} // namespace loopcost
