#include "loop/heat.h"
#include "gcc/loop-notes.h"
#include "options.h"

namespace loopcost
{
namespace
{

int heated_function = -1;
function_heat its_heat;

std::optional<unsigned>
own_heat (class loop *loop)
{
  return has_notes (loop) ? notes_on (loop).asked.heat : std::nullopt;
}

class loop *
hottest_loop (function *fun)
{
  class loop *hottest = nullptr;
  for (class loop *loop : loops_list (fun, LI_INCLUDE_ROOT))
    if (own_heat (loop) > (hottest ? own_heat (hottest) : cold_heat))
      hottest = loop;
  return hottest;
}

function_heat
heat_by_flags ()
{
  return { optimize_size != 0,
           optimize_size && options.effort != effort_level::speed };
}

} // namespace

void
take_heat (function *fun)
{
  heated_function = int (DECL_UID (fun->decl));
  its_heat = heat_by_flags ();
  its_heat.is_hot = hottest_loop (fun);
}

function_heat
heat_of_function ()
{
  return int (DECL_UID (current_function_decl)) == heated_function
             ? its_heat
             : heat_by_flags ();
}

/* All the loops of a hot function bear its clause, which is one request.  */
class loop *
scope_of_heat (class loop *loop)
{
  if (!loop_outer (loop) && own_heat (loop).value_or (cold_heat) == cold_heat
      && heat_of_function ().is_hot)
    return hottest_loop (cfun);
  class loop *scope = nullptr;
  for (; loop; loop = loop_outer (loop))
    if (own_heat (loop) && (!scope || own_heat (loop) == own_heat (scope)))
      scope = loop;
  return scope;
}

} // namespace loopcost
