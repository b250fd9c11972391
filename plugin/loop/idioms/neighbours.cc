#include "loop/idioms/neighbours.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"

namespace loopcost
{
namespace
{

/* These keep the time linear in the length of a block.  */
constexpr size_t most_bases = 32;
constexpr size_t longest_move = 256;

} // namespace

place
address_book::locate (tree address)
{
  const size_t oldest
      = m_bases.size () - std::min (m_bases.size (), most_bases);
  for (size_t base = m_bases.size (); base-- > oldest;)
    if (const std::optional<int64_t> offset
        = distance_between (m_bases[base], address))
      return { base, *offset };
  m_bases.push_back (address);
  return { m_bases.size () - 1, 0 };
}

std::optional<place>
neighbours::place_of (gimple *access, unsigned iteration)
{
  const auto [entry, fresh] = m_places.try_emplace (access);
  std::optional<place> &found = entry->second;
  tree address = fresh && !gimple_has_volatile_ops (access)
                         && !stmt_could_throw_p (cfun, access)
                     ? address_of_access (access)
                     : NULL_TREE;
  if (address && INTEGRAL_TYPE_P (TREE_TYPE (memory_operand (access)))
      && type_has_mode_precision_p (TREE_TYPE (memory_operand (access))))
    found = m_addresses.locate (address);
  if (!found || iteration == 0 || loop_containing_stmt (access) != m_loop)
    return found;
  const std::optional<walk> steps = walk_of (access, m_loop);
  return steps && steps->constant_step ()
             ? std::optional (*found + iteration * *steps->constant_step ())
             : std::nullopt;
}

/* Loads that see the same memory have no store or call between them.  */
const std::set<place> &
neighbours::bytes_loaded_with (gimple *load)
{
  const auto [entry, fresh]
      = m_bytes.try_emplace ({ gimple_bb (load)->index, gimple_vuse (load) });
  if (fresh)
    for (gimple *stmt : contents_of (gimple_bb (load)))
      if (gimple_assign_load_p (stmt)
          && gimple_vuse (stmt) == gimple_vuse (load)
          && size_of_access (stmt) == 1)
        for (unsigned iteration = 0; iteration < m_iterations; iteration++)
          if (const std::optional<place> byte = place_of (stmt, iteration))
            entry->second.insert (*byte);
  return entry->second;
}

const std::vector<gimple *> &
neighbours::contents_of (basic_block block)
{
  const auto [entry, fresh] = m_contents.try_emplace (block);
  if (fresh)
    {
      entry->second = statements_of (block);
      for (size_t i = 0; i < entry->second.size (); i++)
        m_positions[entry->second[i]] = i;
    }
  return entry->second;
}

size_t
neighbours::position_of (const gimple *stmt)
{
  contents_of (gimple_bb (stmt));
  return m_positions.at (stmt);
}

bool
neighbours::can_move (gimple *access, const gimple *target)
{
  if (gimple_bb (access) != gimple_bb (target))
    return false;
  const size_t from = position_of (access), to = position_of (target);
  if (std::max (from, to) - std::min (from, to) > longest_move)
    return false;
  const bool stores = gimple_store_p (access);
  for (size_t i = std::min (from, to) + 1; i < std::max (from, to); i++)
    {
      gimple *passed = contents_of (gimple_bb (access))[i];
      if (!gimple_vuse (passed) && !gimple_has_side_effects (passed))
        continue;
      if (!memory_operand (passed) || gimple_has_volatile_ops (passed)
          || (gimple_store_p (passed) && gimple_assign_load_p (passed)))
        return false;
      /* A store can give memory a new type.  */
      const bool follows_store = stores ? !gimple_store_p (passed) : true;
      if ((stores || gimple_store_p (passed))
          && refs_may_alias_p (memory_operand (access),
                               memory_operand (passed), follows_store))
        return false;
    }
  return true;
}

} // namespace loopcost
