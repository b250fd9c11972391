#include "gcc/pass.h"
#include "options.h"

namespace loopcost
{
namespace
{

/* GCC clones a pass for each place that it goes, and each has a dump.  */
std::vector<const opt_pass *> new_instances;

template <typename base> class defined_pass : public base
{
public:
  explicit defined_pass (const pass_definition &definition)
      : base ({ definition.type, definition.name, OPTGROUP_LOOP, TV_PLUGIN_RUN,
                0, 0, 0, 0, 0 },
              g),
        m_definition (definition)
  {
    new_instances.push_back (this);
  }

  opt_pass *
  clone () final
  {
    return new defined_pass (m_definition);
  }

  bool
  gate (function *) final
  {
    return (optimising () || m_definition.runs_unoptimised)
           && m_definition.wanted ();
  }

  unsigned
  execute (function *fun) final
  {
    if (g_timer)
      g_timer->push_client_item (m_definition.name);
    const unsigned todo = m_definition.run (fun);
    if (g_timer)
      g_timer->pop_client_item ();
    return todo;
  }

private:
  const pass_definition m_definition;
};

/* GCC reads -fdump-tree-NAME before it loads plugins, and rejects a name that
   it does not know, so the dump option stands in for it.  */
void
enable_dump (const opt_pass &pass)
{
  /* The pass that the clones were made from has no number.  */
  if (pass.static_pass_number <= 0)
    return;
  dump_file_info *dump
      = g->get_dumps ()->get_dump_file_info (pass.static_pass_number);
  dump->pstate = -1;
  dump->pflags |= TDF_DETAILS;
}

} // namespace

void
add_pass (const pass_definition &pass, pass_positioning_ops position,
          const char *reference, int instance)
{
  opt_pass *made = nullptr;
  if (pass.type == RTL_PASS)
    made = new defined_pass<rtl_opt_pass> (pass);
  else
    made = new defined_pass<gimple_opt_pass> (pass);
  register_pass (made, position, reference, instance);
  for (const opt_pass *placed : std::exchange (new_instances, {}))
    if (options.dump)
      enable_dump (*placed);
}

bool
optimising ()
{
  return optimize > 0 && !optimize_debug;
}

} // namespace loopcost
