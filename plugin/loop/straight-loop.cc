#include "loop/straight-loop.h"
#include "loop/limit-test.h"
#include "machine/dsp.h"

namespace loopcost
{
namespace
{

/* Returns whether NAME is an induction.  */
bool
add_induction (tree name, straight_loop &found)
{
  const std::optional<affine_iv> iv = induction_of (name, found.loop);
  if (iv)
    found.inductions[name] = *iv;
  return iv.has_value ();
}

void
add_result (tree value, straight_loop &found)
{
  if (std::find (found.results.begin (), found.results.end (), value)
      == found.results.end ())
    found.results.push_back (value);
}

void
add_statement (gimple *stmt, straight_loop &found)
{
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      found.phis.push_back (phi);
      if (!add_induction (gimple_phi_result (phi), found))
        add_result (found.next_value (phi), found);
    }
  else if (!is_a<gcond *> (stmt))
    found.body.push_back (stmt);
  for (tree name : names_set_by (stmt))
    if (used_after (name, found.loop))
      {
        found.outputs.push_back (name);
        if (!add_induction (name, found))
          add_result (name, found);
      }
}

} // namespace

std::vector<tree>
straight_loop::inputs () const
{
  std::vector<tree> inputs{ count.latch_runs };
  for (gimple *stmt : statements_of (loop->header))
    for (tree name : names_read_by (stmt))
      if (!defined_in (name, loop))
        inputs.push_back (name);
  return inputs;
}

tree
straight_loop::value_in (tree name, tree iteration) const
{
  return advanced (inductions.at (name), iteration);
}

bool
is_plain_statement (gimple *stmt)
{
  return !gimple_has_side_effects (stmt)
         && (!is_a<gasm *> (stmt) || dsp_operation_in (stmt))
         && !(is_gimple_call (stmt) && gimple_vuse (stmt));
}

const char *
match_straight_loop (class loop *loop, straight_loop &found)
{
  edge exit = single_exit (loop);
  if (!exit)
    return "can end in several ways";
  if (loop->num_nodes != 2 || exit->src != loop->header
      || !statements_of (loop->latch).empty ())
    return "has branches";
  const std::optional<loop_count> count = count_of (loop);
  if (!count)
    return "has no count that can be computed beforehand";
  found = { loop, *count, {}, {}, {}, {}, {} };
  for (gimple *stmt : statements_of (loop->header))
    {
      if (!is_plain_statement (stmt))
        return "has a call, an asm or a volatile access";
      add_statement (stmt, found);
    }
  return nullptr;
}

} // namespace loopcost
