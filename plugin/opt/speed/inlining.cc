#include "opt/speed/inlining.h"
#include "choose/chooser.h"
#include "directives/overrides-file.h"
#include "directives/whole-program.h"
#include "gcc/source-name.h"
#include "gcc/survey.h"
#include "loop/asm-text.h"
#include "loop/floating-point.h"
#include "loop/hazards.h"
#include "loop/math-calls.h"
#include "loop/shape.h"
#include "machine/target.h"
#include "opt/limits.h"
#include "options.h"
#include "report/report.h"

namespace loopcost
{
namespace
{

/* Keeps the time linear in the size of a function.  */
constexpr int most_inlined_calls = 64;
/* Saving, restoring and reloading the registers, which GCC does not count.  */
constexpr double time_for_registers = 6;

/* NODE and all that has been inlined into it.  */
void
add_parts (cgraph_node *node, std::vector<cgraph_node *> &parts)
{
  parts.push_back (node);
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (!call->inline_failed)
      add_parts (call->callee, parts);
}

std::vector<cgraph_node *>
parts_of (cgraph_node *node)
{
  std::vector<cgraph_node *> parts;
  add_parts (node, parts);
  return parts;
}

template <typename predicate>
bool
has_statement (cgraph_node *node, predicate is_wanted)
{
  for (cgraph_node *part : parts_of (node))
    {
      function *body = body_of (part);
      if (!body)
        return true;
      basic_block block;
      FOR_EACH_BB_FN (block, body)
      for (gimple *stmt : statements_of (block))
        if (is_wanted (stmt))
          return true;
    }
  return false;
}

/* Its result, its timing or its label would not be the same in a copy.  */
bool
resists_copying (gimple *stmt)
{
  const gasm *text = dyn_cast<gasm *> (stmt);
  return keeps_time (stmt) || must_not_fold (stmt)
         || has_excess_precision (stmt)
         || (text && may_define_symbol (gimple_asm_string (text)));
}

/* A function with a loop gains little, and has a heat of its own.  */
bool
is_in_loop (const gimple *stmt)
{
  return loop_outer (gimple_bb (stmt)->loop_father);
}

bool
has_own_place (const cgraph_node *node)
{
  return node->thunk
         || lookup_attribute ("section", DECL_ATTRIBUTES (node->decl));
}

/* Only want_inline_small_function_p gives these reasons, and it is asked after
   can_inline_edge_p.  */
bool
is_declined_for_size (const cgraph_edge *call)
{
  return call->inline_failed == CIF_UNLIKELY_CALL
         || call->inline_failed == CIF_NOT_DECLARED_INLINED
         || call->inline_failed == CIF_MAX_INLINE_INSNS_AUTO_LIMIT
         || call->inline_failed == CIF_MAX_INLINE_INSNS_SINGLE_LIMIT;
}

class inliner
{
public:
  inliner (cgraph_node *host, unsigned heat)
      : m_host (host), m_heat (heat),
        m_time (ipa_fn_summaries->get (host)->time.to_double ())
  {
  }

  /* Returns whether there was a call worth inlining.  */
  bool inline_best ();

private:
  bool may_inline (cgraph_edge *call);
  gain gain_of (cgraph_edge *call) const;

  cgraph_node *const m_host;
  const unsigned m_heat;
  /* Of the host, before any call is inlined.  */
  const double m_time;
  const core m_target = target_core ();
  std::map<const cgraph_node *, bool> m_resists;
  int64_t m_stack_added = 0;
};

bool
inliner::may_inline (cgraph_edge *call)
{
  if (!is_declined_for_size (call) || call->speculative)
    return false;
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  const std::optional<int64_t> stack = options.stack_growth_on (m_target);
  if (has_own_place (callee) || callee->calls_comdat_local
      || opts_for_fn (callee->decl) != opts_for_fn (m_host->decl)
      || (stack
          && m_stack_added
                     + ipa_fn_summaries->get (callee)->estimated_stack_size
                 > *stack))
    return false;
  for (cgraph_node *outer = call->caller;; outer = outer->callers->caller)
    if (DECL_ORIGIN (outer->decl) == DECL_ORIGIN (callee->decl))
      return false;
    else if (outer == m_host)
      break;
  const auto [known, is_new] = m_resists.try_emplace (callee);
  if (is_new)
    known->second = has_statement (callee, resists_copying)
                    || has_statement (callee, is_in_loop);
  return !known->second;
}

/* By GCC's estimates, for one call of the host.  */
gain
inliner::gain_of (cgraph_edge *call) const
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  sreal apart;
  const sreal inlined = estimate_edge_time (call, &apart);
  const double saved = (apart - inlined).to_double () + time_for_registers
                       + ipa_call_summaries->get (call)->call_stmt_time;
  int growth = estimate_edge_growth (call);
  if (callee->callers == call && !call->next_caller
      && callee->will_be_removed_from_program_if_no_direct_calls_p ())
    growth -= ipa_size_summaries->get (callee)->size;
  return { saved * call->sreal_frequency ().to_double (),
           double (m_target.bytes_for (growth)) };
}

bool
inliner::inline_best ()
{
  cgraph_edge *best = nullptr;
  decision choice;
  for (cgraph_node *part : parts_of (m_host))
    for (cgraph_edge *call = part->callees; call; call = call->next_callee)
      if (may_inline (call))
        {
          const gain gives = gain_of (call);
          const double profit = profit_by_heat (gives, m_heat, m_time);
          if (profit > choice.change.profit)
            {
              best = call;
              choice.change = { action::speed, gives, 0, profit };
            }
        }
  if (!best)
    return false;

  cgraph_node *callee = best->callee->ultimate_alias_target ();
  choice.made = true;
  choice.reason = cause::hot;
  choice.text
      = "a call of " + in_quotes (source_name (callee->decl)) + " is inlined";
  choice.overruled_by = "speed(disable)";
  const bool is_admitted = admit_without_trial (choice);
  report_for_function (m_host->decl, choice);
  if (!is_admitted)
    return false;
  m_stack_added += ipa_fn_summaries->get (callee)->estimated_stack_size;
  inline_call (best, true, nullptr, nullptr, true);
  return true;
}

/* An overrides file may be given to the link alone.  */
unsigned
heat_of_host (cgraph_node *host)
{
  const clauses own = overlay (overrides_for_function (host->decl),
                               clauses_before_inlining (host->decl));
  if (own.speed == switch_clause::disable)
    return cold_heat;
  std::optional<unsigned> heat = own.heat;
  if (!heat)
    for (const cgraph_node *part : parts_of (host))
      heat = std::max (heat, clauses_before_inlining (part->decl).heat);
  return heat.value_or (cold_heat);
}

class inlining_pass : public ipa_opt_pass_d
{
public:
  inlining_pass ()
      : ipa_opt_pass_d ({ IPA_PASS, "loopcost-inline", OPTGROUP_LOOP,
                          TV_PLUGIN_RUN, 0, 0, 0, 0, 0 },
                        g, nullptr, nullptr, nullptr, nullptr, nullptr,
                        nullptr, 0, nullptr, nullptr)
  {
  }

  /* Only trials could hold the result to max-growth.  */
  bool
  gate (function *) final
  {
    return options.any_pass () && !options.dry_run && !options.max_growth
           && ipa_fn_summaries;
  }

  unsigned
  execute (function *) final
  {
    std::vector<cgraph_node *> order (symtab->cgraph_count);
    order.resize (ipa_reverse_postorder (order.data ()));
    /* A function that is inlined for the last time is no longer a host, and
       its aliases go.  Callees come first.  */
    std::vector<cgraph_node *> hosts;
    std::copy_if (order.rbegin (), order.rend (), std::back_inserter (hosts),
                  [] (cgraph_node *node) {
                    return node->has_gimple_body_p () && !has_own_place (node)
                           && opt_for_fn (node->decl, optimize)
                           && !opt_for_fn (node->decl, optimize_debug);
                  });
    bool changed = false;
    for (cgraph_node *host : hosts)
      if (const unsigned heat
          = host->inlined_to ? cold_heat : heat_of_host (host);
          heat != cold_heat && !has_statement (host, keeps_time))
        {
          inliner calls (host, heat);
          for (int i = 0; i < most_inlined_calls && calls.inline_best (); i++)
            changed = true;
        }
    return changed ? TODO_remove_functions : 0;
  }
};

} // namespace

void
add_inlining_pass ()
{
  register_pass (new inlining_pass, PASS_POS_INSERT_AFTER, "inline", 1);
}

} // namespace loopcost
