#include "loop/hazards.h"
#include "loop/evaluator/constant-bytes.h"
#include "loop/evaluator/memory.h"
#include "loop/floating-point.h"
#include "loop/shape.h"
#include "machine/helium/statements.h"

namespace loopcost
{
namespace
{

/* Whether a result of STMT goes on to be stored, passed, returned or tested.
   The search is short, and takes a long chain for a use.  */
bool
result_is_needed (gimple *stmt)
{
  constexpr size_t longest_chain = 32;
  std::vector<gimple *> chain{ stmt };
  for (size_t next = 0; next < chain.size (); next++)
    for (tree name : names_set_by (chain[next]))
      for (gimple *user : users_of (name))
        {
          if (std::find (chain.begin (), chain.end (), user) != chain.end ())
            continue;
          if (chain.size () == longest_chain || is_gimple_call (user)
              || (!is_a<gasm *> (user) && names_set_by (user).empty ()))
            return true;
          chain.push_back (user);
        }
  return false;
}

/* A target's built-in function such as __builtin_ia32_pause.  */
bool
is_idle_instruction (const gimple *call)
{
  return gimple_call_builtin_p (call, BUILT_IN_MD) && !gimple_call_lhs (call)
         && gimple_call_num_args (call) == 0;
}

/* As in MEM[&object], which GCC takes for the object itself, or in a union. */
bool
may_reinterpret (tree reference)
{
  for (; handled_component_p (reference);
       reference = TREE_OPERAND (reference, 0))
    if (TREE_CODE (TREE_TYPE (TREE_OPERAND (reference, 0))) == UNION_TYPE)
      return true;
  return TREE_CODE (reference) == MEM_REF;
}

bool
reaches_misread_bytes (gimple *stmt)
{
  const auto is_misread = [] (gimple *, tree base, tree, void *) {
    return VAR_P (base) && is_misread_by_gcc (TREE_TYPE (base));
  };
  if (walk_stmt_load_store_addr_ops (stmt, nullptr, nullptr, nullptr,
                                     is_misread))
    return true;
  tree reference = memory_operand (stmt);
  return reference && may_reinterpret (reference)
         && is_misread (stmt, get_base_address (reference), reference,
                        nullptr);
}

hazard
hazard_of (gimple *stmt)
{
  return keeps_time (stmt)             ? hazard::timing
         : has_excess_precision (stmt) ? hazard::excess_precision
                                       : hazard::none;
}

/* The code outside all loops counts as a nest of its own.  */
int
nest_of (class loop *loop)
{
  return superloop_at_depth (loop, std::min (loop_depth (loop), 1U))->num;
}

/* By the number of the nest.  */
std::map<int, hazard>
find_hazards (function *fun)
{
  std::map<int, hazard> hazards;
  bool may_misread = false;
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (gimple *stmt : statements_of (block))
    {
      may_misread |= reaches_misread_bytes (stmt);
      hazard &worst = hazards[nest_of (block->loop_father)];
      worst = std::max (worst, hazard_of (stmt));
    }
  if (may_misread)
    for (auto &[number, worst] : hazards)
      worst = hazard::storage_order;
  return hazards;
}

/* Whether VALUE is the same throughout LOOP, or is loaded just to be stored.
 */
bool
is_copied_or_fixed (tree value, const class loop *loop)
{
  if (!defined_in (value, loop))
    return true;
  gimple *source = SSA_NAME_DEF_STMT (value);
  if (gimple_assign_cast_p (source))
    {
      tree from = gimple_assign_rhs1 (source);
      return (!defined_in (from, loop)
              || tree_nop_conversion_p (TREE_TYPE (value), TREE_TYPE (from)))
             && is_copied_or_fixed (from, loop);
    }
  return gimple_assign_load_p (source);
}

/* Whether STORE takes its address or its value by a computed permutation.  */
bool
permutes (gimple *store, const class loop *loop)
{
  const auto scatters = [loop] (gimple *stmt) {
    const tree_code code
        = is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt) : ERROR_MARK;
    return (code == TRUNC_MOD_EXPR || code == BIT_AND_EXPR
            || code == BIT_IOR_EXPR || code == BIT_XOR_EXPR)
           && varies_in (gimple_assign_lhs (stmt), loop);
  };
  for (tree name : names_read_by (store))
    if (follows_from (name, loop, scatters))
      return true;
  return false;
}

} // namespace

hazard
hazard_around (class loop *loop)
{
  /* A pass decides on all its loops before it changes any.  */
  static std::pair<unsigned, const opt_pass *> found_in;
  static std::map<int, hazard> hazards;
  const decltype (found_in) now (DECL_UID (current_function_decl),
                                 current_pass);
  if (std::exchange (found_in, now) != now)
    hazards = find_hazards (cfun);
  return hazards[nest_of (loop)];
}

bool
keeps_time (gimple *stmt)
{
  if (const gasm *text = dyn_cast<gasm *> (stmt))
    return gimple_asm_volatile_p (text) && !helium::mark_of (stmt)
           && !result_is_needed (stmt);
  if (is_gimple_call (stmt)
      && (is_atomic_call (stmt) || is_idle_instruction (stmt)))
    return true;
  return gimple_has_volatile_ops (stmt) && !gimple_clobber_p (stmt);
}

bool
only_copies_or_fills (const class loop *loop)
{
  bool stores = false;
  for (gimple *stmt : statements_of (loop))
    if (gimple_vdef (stmt) && !gimple_clobber_p (stmt))
      {
        const bool moves_block
            = gimple_call_builtin_p (stmt, BUILT_IN_MEMCPY)
              || gimple_call_builtin_p (stmt, BUILT_IN_MEMSET);
        if (!moves_block
            && !(is_gimple_assign (stmt)
                 && is_copied_or_fixed (gimple_assign_rhs1 (stmt), loop)
                 && !permutes (stmt, loop)))
          return false;
        stores = true;
      }
  return stores;
}

} // namespace loopcost
