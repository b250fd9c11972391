#include "loop/vectors/copies.h"

namespace loopcost
{

/* Equal for formulas that can be merged.  */
size_t
copy_finder::shape_of (const formula *x)
{
  if (const auto known = m_shapes.find (x); known != m_shapes.end ())
    return known->second;
  std::vector<int64_t> traits{ int64_t (x->what), x->code, x->format.bits,
                               x->format.is_signed, x->is_float };
  if (x->what == formula::kind::element)
    traits.insert (traits.end (),
                   { int64_t (m_job.accesses[x->number].where.base),
                     x->range.high.to_shwi () });
  else if (x->operands.empty () && x->what != formula::kind::constant)
    traits.push_back (int64_t (x->serial));
  for (const formula *operand : operands_in_order (x))
    traits.push_back (int64_t (shape_of (operand)));
  return m_shapes[x] = m_numbers_of_shapes
                           .try_emplace (traits, m_numbers_of_shapes.size ())
                           .first->second;
}

formula_list
copy_finder::operands_in_order (const formula *x)
{
  formula_list operands = x->operands;
  if (x->what != formula::kind::operation || !commutative_tree_code (x->code))
    return operands;
  const size_t first = shape_of (operands[0]), second = shape_of (operands[1]);
  const auto offset = [this] (const formula *operand) {
    return operand->what == formula::kind::element
               ? m_job.accesses[operand->number].where.offset
               : 0;
  };
  if (std::pair (second, offset (operands[1]))
      < std::pair (first, offset (operands[0])))
    std::swap (operands[0], operands[1]);
  return operands;
}

std::vector<formula_list>
copy_finder::group (const formula_list &formulas)
{
  std::vector<formula_list> groups;
  /* A sum has a part for each constant factor of whole products.  */
  std::map<std::pair<size_t, size_t>, size_t> numbers;
  for (const formula *x : formulas)
    {
      const bool is_scaled = x->is (MULT_EXPR) && (*x)[0]->is (MULT_EXPR)
                             && (*x)[1]->what == formula::kind::constant;
      const auto [entry, fresh] = numbers.try_emplace (
          { shape_of (x), is_scaled ? (*x)[1]->serial : 0 }, groups.size ());
      if (fresh)
        groups.emplace_back ();
      groups[entry->second].push_back (x);
    }
  return groups;
}

std::vector<int64_t>
copy_finder::offsets_in (const formula *x)
{
  std::vector<int64_t> offsets;
  std::unordered_set<const formula *> seen;
  for (formula_list open{ x }; !open.empty ();)
    {
      const formula *part = open.back ();
      open.pop_back ();
      if (part->what == formula::kind::element)
        offsets.push_back (m_job.accesses[part->number].where.offset);
      else if (seen.insert (part).second)
        for (const formula *operand : operands_in_order (part))
          open.push_back (operand);
    }
  return offsets;
}

std::optional<size_t>
copy_finder::merge_accesses (const std::vector<size_t> &copies)
{
  lane_access merged = m_job.accesses[copies[0]];
  merged.statements.clear ();
  for (const size_t number : copies)
    {
      const lane_access &copy = m_job.accesses[number];
      if (copy.guard || copy.index || copy.where.base != merged.where.base
          || copy.bytes != merged.bytes
          || copy.constant_step () != merged.constant_step ())
        return std::nullopt;
      merged.statements.push_back (copy.statements[0]);
      merged.offsets.push_back (copy.where.offset - merged.where.offset);
    }
  const int64_t step = merged.offsets[1];
  bool is_even = true;
  for (size_t lane = 0; lane < copies.size (); lane++)
    is_even &= merged.offsets[lane] == int64_t (lane) * step;
  /* The copies in a loop have to end where its next iteration starts.  */
  if (merged.step
      && (!is_even
          || merged.constant_step () != int64_t (copies.size ()) * step))
    return std::nullopt;
  if (is_even)
    {
      merged.step = size_int (step);
      merged.offsets.clear ();
    }
  m_job.accesses.push_back (merged);
  return m_job.accesses.size () - 1;
}

const formula *
copy_finder::merge (const formula_list &copies)
{
  const formula *&merged = m_merged[copies];
  return merged ? merged : merged = merge_afresh (copies);
}

const formula *
copy_finder::merge_afresh (const formula_list &copies)
{
  formula_pool &pool = *m_job.pool;
  const formula *first = copies[0];
  if (std::any_of (copies.begin (), copies.end (), [&] (const formula *copy) {
        return shape_of (copy) != shape_of (first);
      }))
    return pool.unknown ();
  if (size_t (std::count (copies.begin (), copies.end (), first))
      == copies.size ())
    if (const formula *shared
        = first->is_scalar () ? first : m_if_shared (first))
      return shared;

  std::vector<offset_int> numbers;
  std::vector<size_t> loads;
  std::vector<formula_list> columns (first->operands.size ());
  for (const formula *copy : copies)
    {
      numbers.push_back (copy->range.low);
      loads.push_back (copy->number);
      const formula_list operands = operands_in_order (copy);
      for (size_t i = 0; i < operands.size (); i++)
        columns[i].push_back (operands[i]);
    }
  if (first->what == formula::kind::constant)
    return pool.table (numbers);
  if (first->what == formula::kind::element)
    {
      const std::optional<size_t> number = merge_accesses (loads);
      return number ? element_of (m_job, *number) : pool.unknown ();
    }
  formula_list operands;
  for (const formula_list &column : columns)
    operands.push_back (merge (column));
  return pool.rebuild (first, operands);
}

} // namespace loopcost
