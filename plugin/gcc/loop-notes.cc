#include "gcc/loop-notes.h"
#include "gcc/pass.h"
#include "gcc/source-name.h"

namespace loopcost
{
namespace
{

/* GCC uses the two lowest bits of loop::constraints and copies the whole
   field with the loop, so the bits above these can index the notes.  */
constexpr unsigned gcc_bits = 4;
constexpr unsigned gcc_mask = (1U << gcc_bits) - 1;
static_assert ((LOOP_C_INFINITE | LOOP_C_FINITE) <= gcc_mask);

/* Index 0 stands for a loop without notes.  */
std::deque<loop_notes> all_notes (1);

std::unordered_map<location_t, const char *> function_by_location;

location_t
last_location (basic_block block)
{
  for (gimple_stmt_iterator at = gsi_last_nondebug_bb (block); !gsi_end_p (at);
       gsi_prev_nondebug (&at))
    if (gimple_has_location (gsi_stmt (at)))
      return get_pure_location (gimple_location (gsi_stmt (at)));
  return UNKNOWN_LOCATION;
}

/* For a loop made of gotos, or by GCC: the test that closes it, else the end
   of its first block, else its function.  */
location_t
guess_location (class loop *loop)
{
  basic_block closing = loop->latch ? loop->latch : loop->header;
  if (closing != loop->header && single_pred_p (closing)
      && gsi_end_p (gsi_last_nondebug_bb (closing)))
    closing = single_pred (closing);
  if (!loop_exits_from_bb_p (loop, closing)
      && loop_exits_from_bb_p (loop, loop->header))
    closing = loop->header;
  for (basic_block block : { closing, loop->header })
    if (current_ir_type () == IR_GIMPLE)
      if (const location_t found = last_location (block))
        return found;
  return get_pure_location (DECL_SOURCE_LOCATION (current_function_decl));
}

loop_notes &
attach (class loop *loop, const loop_notes &notes)
{
  loop->constraints
      = (loop->constraints & gcc_mask) | all_notes.size () << gcc_bits;
  return all_notes.emplace_back (notes);
}

/* By loop number.  */
std::map<int, unsigned> hidden_notes;

unsigned
hide_notes (function *fun)
{
  hidden_notes.clear ();
  for (class loop *loop : loops_list (fun, 0))
    {
      hidden_notes[loop->num] = loop->constraints & ~gcc_mask;
      loop->constraints &= gcc_mask;
    }
  return 0;
}

unsigned
restore_notes (function *fun)
{
  for (class loop *loop : loops_list (fun, 0))
    loop->constraints |= hidden_notes[loop->num];
  return 0;
}

} // namespace

void
hide_notes_from_interchange ()
{
  const auto wanted = [] { return flag_loop_interchange != 0; };
  add_pass ({ "loopcost-hide-notes", GIMPLE_PASS, wanted, hide_notes },
            PASS_POS_INSERT_BEFORE, "linterchange");
  add_pass ({ "loopcost-restore-notes", GIMPLE_PASS, wanted, restore_notes },
            PASS_POS_INSERT_AFTER, "linterchange");
}

bool
has_notes (const class loop *loop)
{
  return loop->constraints >> gcc_bits != 0;
}

void
start_notes (class loop *loop, const loop_notes &notes)
{
  function_by_location[notes.location] = notes.function;
  attach (loop, notes);
}

const loop_notes &
notes_on (class loop *loop)
{
  if (!has_notes (loop))
    {
      loop_notes guessed;
      guessed.location = guess_location (loop);
      guessed.function = function_of_loop_at (guessed.location);
      if (!guessed.function)
        guessed.function = source_name (current_function_decl);
      attach (loop, guessed);
    }
  return all_notes[loop->constraints >> gcc_bits];
}

loop_notes &
edit_notes (class loop *loop)
{
  return attach (loop, notes_on (loop));
}

const char *
function_of_loop_at (location_t location)
{
  const auto found = function_by_location.find (location);
  return found == function_by_location.end () ? nullptr : found->second;
}

} // namespace loopcost
