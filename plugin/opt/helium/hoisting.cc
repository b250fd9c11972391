#include "opt/helium/hoisting.h"
#include "loop/addresses.h"
#include "loop/count.h"
#include "loop/evaluator/memory.h"
#include "loop/vectors/dependences.h"
#include "machine/expansion.h"
#include "machine/helium/statements.h"

namespace loopcost
{
namespace
{

/* These keep the time linear in the size of a function.  */
constexpr size_t most_states = 128;
constexpr size_t most_stores = 8;
constexpr unsigned most_blocks = 100;

bool
may_write (gimple *stmt)
{
  const std::optional<helium::mark> own = helium::mark_of (stmt);
  return gimple_vdef (stmt) && (!own || own->stores);
}

/* The virtual operand that holds at AT, which is in BLOCK.  Where ways merge
   without a PHI, GCC has dropped one that nothing needed.  */
tree
memory_at_point (gimple_stmt_iterator at, basic_block block)
{
  for (;; at = gsi_last_bb (block))
    {
      for (; !gsi_end_p (at); gsi_prev (&at))
        if (gimple *stmt = gsi_stmt (at); gimple_vuse (stmt))
          return gimple_vdef (stmt) ? gimple_vdef (stmt) : gimple_vuse (stmt);
      if (const gphi *phi = get_virtual_phi (block))
        return gimple_phi_result (phi);
      if (!single_pred_p (block))
        return NULL_TREE;
      block = single_pred (block);
      if (block == ENTRY_BLOCK_PTR_FOR_FN (cfun))
        return NULL_TREE;
    }
}

/* LOAD dominates the state MEMORY.  A store can give memory a new type, so
   types tell nothing here.  */
bool
is_current_in (gimple *load, tree memory)
{
  std::set<tree> seen{ gimple_vuse (load) };
  for (std::vector<tree> open{ memory }; !open.empty ();)
    {
      tree state = open.back ();
      open.pop_back ();
      if (!seen.insert (state).second)
        continue;
      if (!state || SSA_NAME_IS_DEFAULT_DEF (state)
          || seen.size () > most_states)
        return false;
      gimple *source = SSA_NAME_DEF_STMT (state);
      if (is_a<gphi *> (source))
        for (unsigned i = 0; i < gimple_phi_num_args (source); i++)
          open.push_back (gimple_phi_arg_def (source, i));
      else if (may_write (source)
               && stmt_may_clobber_ref_p (source, memory_operand (load),
                                          false))
        return false;
      else
        open.push_back (gimple_vuse (source));
    }
  return true;
}

bool
is_current_in (const lane_access &access, tree memory)
{
  return std::all_of (
      access.statements.begin (), access.statements.end (),
      [memory] (gimple *load) { return is_current_in (load, memory); });
}

/* Whether TEST can show that no store in AROUND reaches ACCESS.  */
bool
is_left_alone (const lane_access &access, const std::vector<gimple *> &stores,
               class loop *around, overlap_test &test)
{
  for (gimple *store : stores)
    for (gimple *load : access.statements)
      if (memory_operand (store)
              ? !keep_apart (load, store, around, test)
              : stmt_may_clobber_ref_p (store, memory_operand (load), false))
        return false;
  return !integer_zerop (test.condition ()) && can_expand (test.condition ());
}

bool
meets_own_store (const lane_access &load, const vector_job &job,
                 const class loop *around)
{
  for (const size_t number : job.order)
    if (job.accesses[number].stored)
      for (gimple *store : job.accesses[number].statements)
        for (gimple *stmt : load.statements)
          if (may_ever_alias (stmt, store, around))
            return true;
  return false;
}

} // namespace

/* A call would have the registers saved.  */
hoisting
hoisting_around (basic_block block)
{
  hoisting none;
  if (!loop_outer (block->loop_father)
      || block->loop_father->num_nodes > most_blocks)
    return none;
  const std::vector<gimple *> all = statements_of (block->loop_father);
  if (std::none_of (all.begin (), all.end (), is_opaque_call))
    none.around = block->loop_father;
  return none;
}

void
hoist_loads (vector_job &job, basic_block block, hoisting &found)
{
  class loop *around = found.around;
  if (!around)
    return;
  std::vector<gimple *> stores;
  for (gimple *stmt : statements_of (around))
    if (may_write (stmt))
      stores.push_back (stmt);
  basic_block before = loop_preheader_edge (around)->src;

  for (const size_t number : job.order)
    {
      lane_access &load = job.accesses[number];
      const auto inside = size_t (std::count_if (
          load.statements.begin (), load.statements.end (),
          [&] (gimple *stmt) {
            return flow_bb_inside_loop_p (around, gimple_bb (stmt));
          }));
      /* GCC has moved the scalar loads out already.  */
      if (inside == 0
          && is_current_in (load,
                            memory_at_point (gsi_last_bb (before), before)))
        found.ahead.insert (number);
      if (inside < load.statements.size () || load.stored || load.guard
          || load.index || (load.step && !load.constant_step ())
          || stores.size () > most_stores)
        continue;
      const std::optional<walk> moves = walk_of (load.start, around, around);
      overlap_test alone;
      if (!moves || !integer_zerop (moves->step)
          || meets_own_store (load, job, around)
          || !is_left_alone (load, stores, around, alone))
        continue;
      load.start = moves->start;
      if (integer_onep (alone.condition ()) && is_certain (block, around))
        found.ahead.insert (number);
      else if (overlap_test all = found.test;
               is_left_alone (load, stores, around, all))
        {
          found.kept.insert (number);
          found.test = all;
        }
    }
}

bool
is_current_at (const lane_access &access, gimple *stmt)
{
  return is_current_in (
      access, memory_at_point (gsi_for_stmt (stmt), gimple_bb (stmt)));
}

} // namespace loopcost
