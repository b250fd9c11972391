#include "trial/observer.h"
#include "choose/decision.h"
#include "gcc/rtl-loops.h"
#include "loop/asm-text.h"
#include "loop/floating-point.h"
#include "loop/math-calls.h"
#include "loop/shape.h"
#include "machine/target.h"
#include "options.h"
#include "spelling.h"

namespace loopcost
{
namespace
{

std::string
at_line (location_t place)
{
  const int line = LOCATION_LINE (place);
  return line ? format ("at line %d", line) : "in this function";
}

void
note (observation &seen, feature kind, location_t place)
{
  seen.features.try_emplace ({ kind, site_of (place) }, at_line (place));
}

/* For a feature of which each copy counts.  */
void
note_another (observation &seen, feature kind, std::string key,
              const std::string &words)
{
  while (!seen.features.try_emplace ({ kind, key }, words).second)
    key += '+';
}

/* The patterns in GCC's tree-vect-slp-patterns.cc make these without a look at
   -ffp-contract.  */
bool
is_fused_by_vectorizer (const gimple *stmt)
{
  if (!is_gimple_call (stmt) || !gimple_call_internal_p (stmt))
    return false;
  const char *name = internal_fn_name (gimple_call_internal_fn (stmt));
  for (const char *family : { "VEC_FM", "COMPLEX_MUL", "COMPLEX_FM" })
    if (startswith (name, family))
      return true;
  return false;
}

void
observe_float_operation (const gimple *stmt, const core &target,
                         observation &seen)
{
  const location_t place = gimple_location (stmt);
  if (must_not_fold (stmt) && !site_of (place).empty ())
    note (seen, feature::math_call, place);
  tree result = gimple_get_lhs (stmt);
  if (!result || !VECTOR_TYPE_P (TREE_TYPE (result)))
    return;
  if (target.vectors_flush_denormals)
    note (seen, feature::flushing_operation, place);
  if (flag_fp_contract_mode != FP_CONTRACT_FAST
      && is_fused_by_vectorizer (stmt))
    note_another (seen, feature::fused_operation,
                  GET_MODE_NAME (TYPE_MODE (TREE_TYPE (result))),
                  at_line (place));
}

void
observe_timing (const class loop *loop, const watch_list &watched,
                observation &seen)
{
  std::vector<rtx_insn *> instructions;
  for (basic_block block : blocks_of (loop))
    for (rtx_insn *insn : instructions_of (block))
      instructions.push_back (insn);
  size_t accesses = 0;
  std::optional<location_t> timekeeper;
  for (rtx_insn *insn : instructions)
    {
      accesses += contains_mem_rtx_p (PATTERN (insn));
      if (volatile_refs_p (PATTERN (insn))
          && watched.timekeepers.count (site_of (INSN_LOCATION (insn))))
        timekeeper = INSN_LOCATION (insn);
    }
  if (timekeeper)
    note_another (seen, feature::timing_loop,
                  format ("%zu %zu", instructions.size (), accesses),
                  at_line (*timekeeper));
}

/* The tests that loopcost and the vectoriser add, of counts and pointers, have
   no site.  */
bool
may_test_data (const rtx_insn *test, const watch_list &watched)
{
  const site place = site_of (INSN_LOCATION (test));
  return !place.empty () && !watched.exit_tests.count (place);
}

void
observe_branch (basic_block block, const watch_list &watched,
                observation &seen)
{
  rtx_insn *jump = BB_END (block);
  if (!JUMP_P (jump) || single_succ_p (block)
      || !may_test_data (jump, watched))
    return;
  /* The end of a hardware loop takes the site of whatever precedes it.  */
  if (!loop_exits_from_bb_p (block->loop_father, block))
    note (seen, feature::branch, INSN_LOCATION (jump));
  else if (!hardware_loops () || !hardware_loops ()->is_loop_end (jump))
    note (seen, feature::exit_branch, INSN_LOCATION (jump));
}

/* A select whose operand is spilled, or loaded for one arm only, may get one.
 */
void
observe_conditional_access (rtx_insn *insn, const watch_list &watched,
                            observation &seen)
{
  if (GET_CODE (PATTERN (insn)) != COND_EXEC
      || !contains_mem_rtx_p (PATTERN (insn)))
    return;
  const_rtx flags = XEXP (COND_EXEC_TEST (PATTERN (insn)), 0);
  rtx_insn *test = prev_real_nondebug_insn (insn);
  while (test && !reg_set_p (flags, test))
    test = prev_real_nondebug_insn (test);
  if (test && may_test_data (test, watched))
    note (seen, feature::conditional_access, INSN_LOCATION (test));
}

void
observe_call (rtx_insn *call, observation &seen)
{
  if (const char *name = direct_callee (call))
    seen.features[{ feature::callee, name }] = in_quotes (name);
}

/* Null for the default sections.  */
const char *
section_of (const_rtx symbol)
{
  if (SYMBOL_REF_ANCHOR_P (symbol))
    {
      const section *home = SYMBOL_REF_BLOCK (symbol)->sect;
      return SECTION_STYLE (home) == SECTION_NAMED ? home->named.name
                                                   : nullptr;
    }
  tree decl = SYMBOL_REF_DECL (symbol);
  return decl ? DECL_SECTION_NAME (decl) : nullptr;
}

/* Constants are told apart by their values, since their labels vary.  */
void
observe_symbol (const_rtx symbol, observation &seen)
{
  if (const char *section = section_of (symbol);
      section && section == options.table_section)
    return;
  std::string key = targetm.strip_name_encoding (XSTR (symbol, 0));
  std::string words = "a constant from outside it";
  if (CONSTANT_POOL_ADDRESS_P (symbol))
    {
      inchash::hash value;
      inchash::add_rtx (get_pool_constant (symbol), value);
      key = std::to_string (value.end ());
    }
  else if (SYMBOL_REF_ANCHOR_P (symbol))
    key += " " + std::to_string (SYMBOL_REF_BLOCK (symbol)->size);
  else if (!TREE_CONSTANT_POOL_ADDRESS_P (symbol))
    words = in_quotes (key);
  seen.features[{ feature::outside_reference, key }] = words;
}

bool
uses_float_register (const rtx_insn *insn)
{
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (part, parts, PATTERN (insn), NONCONST)
  if (REG_P (*part) && target_back_end ().is_float_register (REGNO (*part)))
    return true;
  return false;
}

void
observe_instruction (rtx_insn *insn, const watch_list &watched,
                     observation &seen)
{
  const back_end &machine = target_back_end ();
  const location_t place = INSN_LOCATION (insn);
  if (CALL_P (insn))
    observe_call (insn, seen);
  observe_conditional_access (insn, watched, seen);
  if (uses_float_register (insn)
      && (watched.shuns_float_unit
          || watched.plain_moves.count (site_of (place))))
    note (seen, feature::float_register, place);
  if (watched.reads_saturation_flag && machine.saturates (insn))
    note (seen, feature::saturation, place);
  if (machine.upsets_assembler (insn))
    note (seen, feature::awkward_instruction, place);
  if (machine.ends_tail_predicated_loop (insn))
    note_another (seen, feature::tail_predicated_loop, "",
                  "a tail-predicated loop");
  if (!watched.has_own_section)
    return;
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (part, parts, PATTERN (insn), ALL)
  if (SYMBOL_REF_P (*part))
    observe_symbol (*part, seen);
}

} // namespace

const char *
direct_callee (rtx_insn *call)
{
  subrtx_iterator::array_type parts;
  rtx target = XEXP (get_call_rtx_from (call), 0);
  FOR_EACH_SUBRTX (part, parts, target, ALL)
  if (SYMBOL_REF_P (*part))
    return targetm.strip_name_encoding (XSTR (*part, 0));
  return nullptr;
}

void
observe_gimple (function *fun, const watch_list &watched, observation &seen)
{
  const core target = target_core ();
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (gimple *stmt : statements_of (block))
    if (computes_floats (stmt))
      observe_float_operation (stmt, target, seen);
    else if (const gasm *text = dyn_cast<gasm *> (stmt);
             text && may_define_symbol (gimple_asm_string (text)))
      note_another (seen, feature::asm_symbol,
                    site_of (gimple_location (stmt)),
                    at_line (gimple_location (stmt)));
  for (const site &place : watched.evaluated_calls)
    seen.features[{ feature::harmless_math_call, place }] = "";
}

void
observe_control_flow (function *fun, const watch_list &watched,
                      observation &seen)
{
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  observe_branch (block, watched, seen);
  if (!watched.timekeepers.empty ())
    for (const class loop *loop : loops_list (fun, 0))
      observe_timing (loop, watched, seen);
}

void
observe_instructions (const watch_list &watched, observation &seen)
{
  seen.offers = watched.offers;
  seen.met_requests = watched.met_requests;
  seen.changes = watched.changes;
  seen.frame_bytes = current_function_static_stack_size;
  if (HOST_WIDE_INT pushed;
      current_function_pushed_stack_size.is_constant (&pushed))
    seen.frame_bytes += pushed;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      observe_instruction (insn, watched, seen);
}

} // namespace loopcost
