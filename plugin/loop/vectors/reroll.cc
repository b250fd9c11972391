#include "loop/vectors/reroll.h"
#include "loop/addresses.h"
#include "loop/vectors/copies.h"

namespace loopcost
{
namespace
{

class roller
{
public:
  explicit roller (vector_job &job)
      : m_job (job), m_finder (job, [this] (const formula *x) {
          return x->operands.empty () ? m_job.pool->unknown () : nullptr;
        })
  {
  }

  bool roll (reduction &sum);
  bool roll_stores (std::vector<size_t> &stores);

  size_t copies = 0;

private:
  bool agrees (size_t count);

  vector_job &m_job;
  copy_finder m_finder;
};

bool
roller::agrees (size_t count)
{
  return count > 1 && count == (copies ? copies : copies = count);
}

/* The copies of a term may lie in either order.  */
bool
roller::roll (reduction &sum)
{
  formula_list merged;
  for (formula_list &group : m_finder.group (sum.terms))
    {
      if (!agrees (group.size ()))
        return false;
      std::stable_sort (group.begin (), group.end (),
                        [this] (const formula *a, const formula *b) {
                          return m_finder.offsets_in (a)
                                 < m_finder.offsets_in (b);
                        });
      const formula *term = m_finder.merge (group);
      if (term->what == formula::kind::unknown)
        term = m_finder.merge ({ group.rbegin (), group.rend () });
      if (term->what == formula::kind::unknown)
        return false;
      merged.push_back (term);
    }
  sum.terms = merged;
  return true;
}

bool
roller::roll_stores (std::vector<size_t> &stores)
{
  std::map<size_t, std::vector<size_t>> by_base;
  for (const size_t number : m_job.order)
    if (m_job.accesses[number].stored)
      by_base[m_job.accesses[number].where.base].push_back (number);
  for (auto &[base, group] : by_base)
    {
      const auto rank = [this] (size_t number) {
        const lane_access &store = m_job.accesses[number];
        return store.where.offset * store.constant_step ().value_or (0);
      };
      std::stable_sort (
          group.begin (), group.end (),
          [&] (size_t a, size_t b) { return rank (a) < rank (b); });
      formula_list values;
      for (const size_t number : group)
        values.push_back (m_job.accesses[number].stored);
      const std::optional<size_t> merged
          = agrees (group.size ()) ? m_finder.merge_accesses (group)
                                   : std::nullopt;
      const formula *value = merged ? m_finder.merge (values) : nullptr;
      if (!value || value->what == formula::kind::unknown)
        return false;
      m_job.accesses[*merged].stored = value;
      stores.push_back (*merged);
    }
  return true;
}

} // namespace

unsigned
reroll (vector_job &job, const std::function<size_t (gimple *)> &position_of)
{
  vector_job rolled = job;
  roller parts (rolled);
  std::vector<size_t> stores;
  for (reduction &each : rolled.reductions)
    if (each.code != PLUS_EXPR || !parts.roll (each))
      return 1;
  if (!parts.roll_stores (stores) || parts.copies == 0)
    return 1;
  rolled.settle_order (stores, position_of);
  if (rolled.order.empty ())
    return 1;
  rolled.count
      = simplified (size_product (job.count, size_int (parts.copies)));
  job = rolled;
  return parts.copies;
}

} // namespace loopcost
