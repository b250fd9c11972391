#include "directives/directives.h"
#include "directives/function-clauses.h"
#include "directives/overrides-file.h"
#include "directives/pragmas.h"
#include "directives/preprocessor.h"
#include "directives/source-loops.h"
#include "directives/stamps.h"
#include "directives/whole-program.h"
#include "gcc/loop-notes.h"
#include "gcc/pass.h"
#include "gcc/source-name.h"
#include "loop/heat.h"
#include "options.h"

namespace loopcost
{
namespace
{

void
dump_notes (const loop_notes &notes)
{
  const expanded_location where = expand_location (notes.location);
  fprintf (dump_file, "loop at %s:%d in %s asks %s\n",
           where.file ? lbasename (where.file) : "", where.line,
           notes.function,
           notes.asked.empty () ? "nothing" : spell (notes.asked).c_str ());
}

/* Most loops have had their notes since the graph was built.  What remains is
   for loops that GCC made or inlined since, and for an overrides file that
   only the link was given.  */
unsigned
settle_directives (function *fun)
{
  recover_notes (fun);
  const clauses own = clauses_of (fun->decl);
  const clauses inherited
      = only_disables (overlay (overrides_for_function (fun->decl), own));
  loop_notes body;
  body.location = get_pure_location (DECL_SOURCE_LOCATION (fun->decl));
  body.function = source_name (fun->decl);
  body.asked = overlay (overrides_for_function (fun->decl), own);
  start_notes (loops_for_fn (fun)->tree_root, body);
  for (class loop *loop : loops_list (fun, 0))
    {
      const clauses ambient = has_notes (loop) ? inherited : own;
      loop_notes &notes = edit_notes (loop);
      clauses asked = overrides_for_loop (notes, fun->decl);
      for (const clauses &weaker :
           { notes.asked, gcc_unroll_clauses (loop->unroll), ambient })
        asked = overlay (asked, weaker);
      notes.asked = asked;
      if (dump_file)
        dump_notes (notes);
    }
  take_heat (fun);
  return 0;
}

bool
always ()
{
  return true;
}

bool
any_pass ()
{
  return options.any_pass ();
}

void
on_pragmas (void *, void *)
{
  register_pragmas ();
  set_up_preprocessor ();
}

void
on_attributes (void *, void *)
{
  register_loopcost_attribute ();
}

void
on_complete_function (void *function, void *)
{
  bind_pragmas_to_loops (static_cast<tree> (function));
}

} // namespace

clauses
gcc_unroll_clauses (unsigned unroll)
{
  clauses asked;
  if (unroll == USHRT_MAX)
    asked.unroll = unroll_clause::enable;
  else if (unroll != 0)
    asked.set_unroll_count (unroll);
  return asked;
}

void
register_directives (const char *plugin_name)
{
  load_overrides ();
  register_callback (plugin_name, PLUGIN_PRAGMAS, on_pragmas, nullptr);
  register_callback (plugin_name, PLUGIN_ATTRIBUTES, on_attributes, nullptr);
  register_callback (plugin_name, PLUGIN_PRE_GENERICIZE, on_complete_function,
                     nullptr);
  add_pass (
      { "loopcost-source", GIMPLE_PASS, always, find_source_loops, true },
      PASS_POS_INSERT_BEFORE, "omplower");
  add_pass ({ "loopcost-notes", GIMPLE_PASS, always, note_source_loops, true },
            PASS_POS_INSERT_AFTER, "cfg");
  if (options.any_pass ())
    register_whole_program_hooks (plugin_name);
  /* Passes placed before cunrolli from now on come after this one.  */
  add_pass (
      { "loopcost-directives", GIMPLE_PASS, any_pass, settle_directives },
      PASS_POS_INSERT_BEFORE, "cunrolli");
}

} // namespace loopcost
