#include "analysis/hardware/body.h"
#include "analysis/asm-text.h"
#include "analysis/loop-shape.h"

namespace loopcost
{
namespace
{

bool
is_soft_float (tree type)
{
  return SCALAR_FLOAT_TYPE_P (type) && !have_insn_for (PLUS, TYPE_MODE (type));
}

bool
is_wider_than_word (tree type)
{
  return INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) > BITS_PER_WORD;
}

bool
is_division (tree_code code)
{
  return code == TRUNC_DIV_EXPR || code == TRUNC_MOD_EXPR
         || code == EXACT_DIV_EXPR || code == FLOOR_DIV_EXPR
         || code == FLOOR_MOD_EXPR || code == CEIL_DIV_EXPR
         || code == CEIL_MOD_EXPR;
}

/* Whether CODE, from an operand of type FROM to a result of type TO, is left
   to the compiler's library.  DIVISOR is the second operand.  */
bool
becomes_call (tree_code code, tree to, tree from, tree divisor)
{
  if (is_division (code))
    return is_wider_than_word (to) && !integer_pow2p (divisor);
  if (code == FLOAT_EXPR || code == FIX_TRUNC_EXPR)
    return is_soft_float (to) || is_soft_float (from)
           || is_wider_than_word (to) || is_wider_than_word (from);
  const bool computes = TREE_CODE_CLASS (code) == tcc_binary
                        || TREE_CODE_CLASS (code) == tcc_comparison
                        || CONVERT_EXPR_CODE_P (code);
  return computes && (is_soft_float (to) || is_soft_float (from));
}

bool
becomes_call (const gimple *statement)
{
  if (const auto *test = dyn_cast<const gcond *> (statement))
    return is_soft_float (TREE_TYPE (gimple_cond_lhs (test)));
  return is_gimple_assign (statement)
         && becomes_call (gimple_assign_rhs_code (statement),
                          TREE_TYPE (gimple_assign_lhs (statement)),
                          TREE_TYPE (gimple_assign_rhs1 (statement)),
                          gimple_assign_rhs2 (statement));
}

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

/* Whether an index or the pointer of REFERENCE advances evenly in LOOP.  */
bool
advances (class loop *loop, tree reference)
{
  for (tree part = reference; part && REFERENCE_CLASS_P (part);
       part = TREE_OPERAND (part, 0))
    {
      tree moving = TREE_OPERAND (part, TREE_CODE (part) == ARRAY_REF);
      affine_iv iv;
      if (TREE_CODE (moving) == SSA_NAME
          && simple_iv (loop, loop, moving, &iv, true)
          && !integer_zerop (iv.step))
        return true;
    }
  return false;
}

bool
steps_through_memory (gimple *statement)
{
  class loop *loop = loop_containing_stmt (statement);
  return gimple_assign_single_p (statement) && gimple_vuse (statement)
         && (advances (loop, gimple_assign_lhs (statement))
             || advances (loop, gimple_assign_rhs1 (statement)));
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
  else if (becomes_call (statement))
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
