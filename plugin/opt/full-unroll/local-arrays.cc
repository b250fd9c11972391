#include "opt/full-unroll/local-arrays.h"
#include "loop/evaluator/memory.h"
#include "loop/shape.h"
#include "machine/statement-cost.h"

namespace loopcost
{
namespace
{

/* Beyond this nearly every element would be spilled.  */
constexpr HOST_WIDE_INT largest_array_words = 64;

bool
is_small_local (tree object)
{
  if (!object || !VAR_P (object) || is_global_var (object)
      || TREE_THIS_VOLATILE (object) || !AGGREGATE_TYPE_P (TREE_TYPE (object)))
    return false;
  const HOST_WIDE_INT bytes = int_size_in_bytes (TREE_TYPE (object));
  return bytes > 0 && bytes <= largest_array_words * UNITS_PER_WORD;
}

bool
has_variable_index (tree reference)
{
  poly_int64 offset;
  tree base = get_addr_base_and_unit_offset (reference, &offset);
  return !base || TREE_CODE (base) == MEM_REF;
}

/* Whether the pointer that STMT sets only walks over what it points to.  */
bool
sets_a_cursor (gimple *stmt)
{
  constexpr size_t most_pointers = 64;
  std::vector<gimple *> setters{ stmt };
  for (size_t next = 0; next < setters.size (); next++)
    {
      tree pointer = gimple_get_lhs (setters[next]);
      if (!pointer || TREE_CODE (pointer) != SSA_NAME
          || !POINTER_TYPE_P (TREE_TYPE (pointer))
          || gimple_vuse (setters[next]) || next == most_pointers)
        return false;
      for (gimple *user : users_of (pointer))
        if (!is_a<gcond *> (user)
            && !(memory_operand (user) && gimple_assign_rhs1 (user) != pointer)
            && std::find (setters.begin (), setters.end (), user)
                   == setters.end ())
          setters.push_back (user);
    }
  return true;
}

bool
note_address (gimple *stmt, tree object, tree, void *escaped)
{
  if (!is_a<gcond *> (stmt) && !sets_a_cursor (stmt))
    static_cast<std::unordered_set<tree> *> (escaped)->insert (
        get_base_address (object));
  return false;
}

} // namespace

std::vector<local_array>
find_local_arrays (function *fun)
{
  std::vector<local_array> arrays;
  std::unordered_map<tree, size_t> positions;
  std::unordered_set<tree> stuck_in_memory;

  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (gimple *stmt : statements_of (block))
    {
      /* A short memcpy or memset becomes plain moves.  */
      if (!is_gimple_call (stmt) || is_opaque_call (stmt))
        walk_stmt_load_store_addr_ops (stmt, &stuck_in_memory, nullptr,
                                       nullptr, note_address);
      tree reference = memory_operand (stmt);
      tree object = reference ? object_behind (reference) : NULL_TREE;
      if (!is_small_local (object) || !has_variable_index (reference))
        continue;
      if (!loop_outer (block->loop_father))
        stuck_in_memory.insert (object);
      const auto [entry, fresh]
          = positions.try_emplace (object, arrays.size ());
      if (fresh)
        arrays.push_back ({ object, {} });
      std::vector<class loop *> &loops = arrays[entry->second].indexing_loops;
      if (loops.empty () || loops.back () != block->loop_father)
        loops.push_back (block->loop_father);
    }

  arrays.erase (std::remove_if (arrays.begin (), arrays.end (),
                                [&] (const local_array &array) {
                                  return stuck_in_memory.count (array.object);
                                }),
                arrays.end ());
  return arrays;
}

} // namespace loopcost
