/* Which narrow loads and stores of a block lie next to each other in memory,
   and whether they can be brought together.  */

#ifndef LOOPCOST_LOOP_IDIOMS_NEIGHBOURS_H
#define LOOPCOST_LOOP_IDIOMS_NEIGHBOURS_H

#include "loop/shape.h"

namespace loopcost
{

/* So many bytes from an address that is known by its number.  */
struct place
{
  size_t base;
  int64_t offset;

  bool
  operator<(const place &other) const
  {
    return std::tie (base, offset) < std::tie (other.base, other.offset);
  }
  bool
  operator== (const place &other) const
  {
    return base == other.base && offset == other.offset;
  }
  place
  operator+ (int64_t bytes) const
  {
    return { base, offset + bytes };
  }
};

/* Numbers addresses, and gives one number to those at constant distances.  */
class address_book
{
public:
  place locate (tree address);

private:
  std::vector<tree> m_bases;
};

class neighbours
{
public:
  /* ITERATIONS of the innermost LOOP are taken for one block, to forecast what
     copies of it would allow.  */
  explicit neighbours (class loop *loop, unsigned iterations = 1)
      : m_loop (loop), m_iterations (iterations)
  {
  }

  /* Nothing for an access that has to stay as it is.  */
  std::optional<place> place_of (gimple *access, unsigned iteration = 0);
  /* The places of all the single bytes that are sure to be loaded if LOAD is.
   */
  const std::set<place> &bytes_loaded_with (gimple *load);

  /* Within its block.  */
  size_t position_of (const gimple *stmt);
  /* Whether ACCESS could be made where TARGET is, in the same block.  */
  bool can_move (gimple *access, const gimple *target);

private:
  const std::vector<gimple *> &contents_of (basic_block block);

  class loop *m_loop;
  const unsigned m_iterations;
  address_book m_addresses;
  std::unordered_map<gimple *, std::optional<place>> m_places;
  std::unordered_map<basic_block, std::vector<gimple *>> m_contents;
  std::unordered_map<const gimple *, size_t> m_positions;
  std::map<std::pair<int, tree>, std::set<place>> m_bytes;
};

} // namespace loopcost

#endif
