#include "opt/hardware-loop/body.h"
#include "loop/asm-text.h"
#include "loop/shape.h"
#include "loop/strides.h"
#include "machine/library-calls.h"

namespace loopcost
{
namespace
{

/* Whether CALL is a built-in function that expands to instructions.  */
bool
expands_inline (gcall *call)
{
  if (gimple_call_internal_p (call)
      || gimple_call_builtin_p (call, BUILT_IN_MD)
      || replacement_internal_fn (call) != IFN_LAST)
    return true;
  if (!gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return false;
  tree callee = gimple_call_fndecl (call);
  const built_in_function code = DECL_FUNCTION_CODE (callee);
  if (code == BUILT_IN_MEMCPY || code == BUILT_IN_MEMSET)
    return tree_fits_uhwi_p (gimple_call_arg (call, 2))
           && tree_to_uhwi (gimple_call_arg (call, 2)) <= 4 * UNITS_PER_WORD;
  return is_inexpensive_builtin (callee) || is_atomic_call (call);
}

/* GCC takes a line of an asm for one instruction.  These make it more.  */
bool
hides_size (std::string_view word)
{
  static const std::set<std::string_view> directives
      = { ".rept",  ".rep",    ".irp",     ".irpc",  ".space",  ".skip",
          ".zero",  ".fill",   ".nops",    ".org",   ".incbin", ".include",
          ".align", ".balign", ".p2align", ".ltorg", ".pool",   ".ascii",
          ".asciz", ".string", ".macro" };
  return directives.count (word) != 0;
}

bool
clobbers_register (const gasm *statement, unsigned number)
{
  for (unsigned i = 0; i < gimple_asm_nclobbers (statement); i++)
    {
      tree name = TREE_VALUE (gimple_asm_clobber_op (statement, i));
      if (decode_reg_name (TREE_STRING_POINTER (name))
          == static_cast<int> (number))
        return true;
    }
  return false;
}

class body_inspector
{
public:
  explicit body_inspector (const hardware_loop_target &target)
      : m_target (target)
  {
  }

  void inspect (gimple *statement);

  hardware_body body;

private:
  void inspect_call (gcall *call);
  void inspect_asm (const gasm *statement);
  void inspect_switch (const gswitch *statement);

  void
  object (hardware_obstacle obstacle, const char *culprit)
  {
    body.obstacle = obstacle;
    body.culprit = culprit;
  }

  const hardware_loop_target &m_target;
};

void
body_inspector::inspect (gimple *statement)
{
  body.instructions += estimate_num_insns (statement, &eni_size_weights);
  body.steps_through_memory |= steps_through_memory (statement);
  if (auto *call = dyn_cast<gcall *> (statement))
    inspect_call (call);
  else if (const auto *text = dyn_cast<gasm *> (statement))
    inspect_asm (text);
  else if (const auto *cases = dyn_cast<gswitch *> (statement))
    inspect_switch (cases);
  else if (computed_goto_p (statement) && m_target.jump_tables_use_counter ())
    object (hardware_obstacle::counter_used, "a computed goto");
  else if (becomes_library_call (statement))
    object (hardware_obstacle::call,
            "an operation that becomes a library call");
}

void
body_inspector::inspect_call (gcall *call)
{
  if (!expands_inline (call))
    object (hardware_obstacle::call, "a call");
  else if (m_target.lanes_predicated_by (call))
    body.lane_predicates.push_back (call);
}

void
body_inspector::inspect_asm (const gasm *statement)
{
  if (clobbers_register (statement, m_target.counter_register ()))
    object (hardware_obstacle::counter_used, "an asm");
  for (const std::string &word : words_of (gimple_asm_string (statement)))
    if (m_target.endangers_counter (word))
      object (hardware_obstacle::counter_used, "an asm");
    else if (hides_size (word))
      object (hardware_obstacle::unknown_size, "an asm");
}

void
body_inspector::inspect_switch (const gswitch *statement)
{
  if (!m_target.jump_tables_use_counter () || !flag_jump_tables)
    return;
  if (gimple_switch_num_labels (statement) <= max_branching_cases)
    body.needs_branching_switch = true;
  else
    object (hardware_obstacle::counter_used, "the jump table of a switch");
}

} // namespace

hardware_body
inspect_hardware_body (class loop *loop, const hardware_loop_target &target)
{
  body_inspector inspector (target);
  for (gimple *statement : statements_of (loop))
    inspector.inspect (statement);
  if (fixed_regs[target.counter_register ()])
    {
      inspector.body.obstacle = hardware_obstacle::counter_used;
      inspector.body.culprit = "the program";
    }
  return inspector.body;
}

} // namespace loopcost
