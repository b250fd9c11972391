#include "gcc/survey.h"
#include "gcc/loop-scope.h"
#include "gcc/pass.h"

namespace loopcost
{

/* Clones are made late, and until then have the body of their origin.  */
function *
body_of (cgraph_node *node)
{
  while (node->clone_of && !gimple_has_body_p (node->decl))
    node = node->clone_of;
  if (in_lto_p && node->has_gimple_body_p ())
    node->get_untransformed_body ();
  function *body = DECL_STRUCT_FUNCTION (node->decl);
  return body && body->cfg && gimple_in_ssa_p (body) ? body : nullptr;
}

void
survey_later_functions (const std::function<void (int compiled_in)> &visit)
{
  /* Scalar evolutions serve one function at a time.  */
  scev_finalize ();
  const cgraph_node *const present = cgraph_node::get (current_function_decl);
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
  {
    const cgraph_node *host = node->inlined_to ? node->inlined_to : node;
    if (host == present || !host->process)
      continue;
    function *body = body_of (node);
    if (!body || body == cfun || number_of_loops (body) <= 1)
      continue;
    push_cfun (body);
    if (optimising ())
      {
        const loop_scope scope;
        visit (DECL_UID (host->decl));
      }
    free_dominance_info (CDI_DOMINATORS);
    pop_cfun ();
  }
  scev_initialize ();
}

} // namespace loopcost
