#include "loop/vectors/dependences.h"
#include "loop/addresses.h"
#include "machine/expansion.h"

namespace loopcost
{
namespace
{

class separator
{
public:
  separator (const vector_loop &plan, unsigned lanes, bool is_reversed,
             overlap_test &test)
      : m_plan (plan), m_lanes (lanes), m_is_reversed (is_reversed),
        m_test (test)
  {
  }

  /* Within a vector, A is made before B.  */
  bool separate (const lane_access &a, const lane_access &b);
  void add_tests_of_distance ();

private:
  bool is_reordered (const lane_access &a, const lane_access &b,
                     int64_t lead) const;
  void forbid_distances (const lane_access &a, const lane_access &b);

  /* What may not lie between two bases.  */
  struct forbidden
  {
    tree distance;
    int64_t low, high;
  };

  const vector_loop &m_plan;
  const int64_t m_lanes;
  const bool m_is_reversed;
  overlap_test &m_test;
  std::map<std::pair<size_t, size_t>, forbidden> m_forbidden;
};

/* Whether vectors can change the order of a lane of A, and the lane of B that
   is LEAD lanes further on.  */
bool
separator::is_reordered (const lane_access &a, const lane_access &b,
                         int64_t lead) const
{
  const int64_t count = m_plan.job.known_count ().value_or (INT64_MAX);
  const int64_t copies = m_plan.copies;
  if (std::abs (lead) >= count)
    return false;
  for (int64_t copy = 0; copy < copies; copy++)
    {
      const int64_t other = copy + lead;
      const bool was_first
          = other >= copies
            || (other >= 0
                && m_plan.positions.at (a.statements[copy])
                       < m_plan.positions.at (b.statements[other]));
      const bool may_share_vector = std::abs (lead) < m_lanes;
      const bool may_not = lead != 0 && count > m_lanes;
      if ((may_share_vector && !was_first)
          || (may_not && was_first != ((lead > 0) != m_is_reversed)))
        return true;
    }
  return false;
}

void
separator::forbid_distances (const lane_access &a, const lane_access &b)
{
  const int64_t reach = std::max<int64_t> (m_lanes, m_plan.copies);
  const int64_t shift = b.where.offset - a.where.offset;
  const int64_t sign = a.where.base < b.where.base ? 1 : -1;
  tree bases
      = size_difference (size_difference (b.start, a.start), size_int (shift));
  for (int64_t lead = 1 - reach; lead < reach; lead++)
    if (is_reordered (a, b, lead))
      for (const int64_t end : { 1 - b.bytes, a.bytes - 1 })
        {
          const int64_t bad
              = sign * (end - lead * *a.constant_step () - shift);
          forbidden &range
              = m_forbidden
                    .try_emplace (
                        std::minmax (a.where.base, b.where.base),
                        forbidden{ size_product (bases, size_int (sign)), bad,
                                   bad })
                    .first->second;
          range.low = std::min (range.low, bad);
          range.high = std::max (range.high, bad);
        }
}

void
separator::add_tests_of_distance ()
{
  for (const auto &[bases, range] : m_forbidden)
    m_test.require (fold_build2 (
        GT_EXPR, boolean_type_node,
        simplified (size_difference (range.distance, size_int (range.low))),
        size_int (range.high - range.low)));
}

bool
separator::separate (const lane_access &a, const lane_access &b)
{
  const std::optional<int64_t> step = a.constant_step () == b.constant_step ()
                                          ? a.constant_step ()
                                          : std::nullopt;
  if (step && a.where.base == b.where.base)
    {
      const int64_t distance = b.where.offset - a.where.offset;
      const auto meets = [&] (int64_t lead) {
        const int64_t gap = distance + lead * *step;
        return gap > -b.bytes && gap < a.bytes;
      };
      /* At one fixed place, they are the two ends of a reduction.  */
      if (*step == 0)
        return !meets (0) || distance == 0;
      const int64_t widest = std::max (a.bytes, b.bytes);
      for (int64_t lead = -distance / *step - widest;
           lead <= -distance / *step + widest; lead++)
        if (meets (lead) && is_reordered (a, b, lead))
          return false;
      return true;
    }
  class loop *loop = m_plan.plain.loop;
  for (gimple *first : a.statements)
    for (gimple *second : b.statements)
      if (step.value_or (0) == 0 || m_is_reversed)
        {
          if (!keep_apart (first, second, loop, m_test))
            return false;
        }
      else if (may_ever_alias (first, second, loop))
        {
          forbid_distances (a, b);
          return true;
        }
  return true;
}

} // namespace

bool
keep_apart (gimple *a, gimple *b, class loop *nest, overlap_test &test)
{
  if (!may_ever_alias (a, b, nest))
    return true;
  const std::optional<footprint> first = footprint_of (a, nest);
  const std::optional<footprint> second = footprint_of (b, nest);
  if (first && second)
    test.add (*first, *second);
  return first && second;
}

std::optional<refusal>
separate_lanes (const vector_loop &plan, unsigned lanes, bool is_reversed,
                overlap_test &test)
{
  std::vector<size_t> all = plan.fixed_loads;
  all.insert (all.end (), plan.job.order.begin (), plan.job.order.end ());
  for (const auto &[store, result] : plan.fixed_stores)
    all.push_back (store);
  test.require (plan.plain.count.assumptions);
  separator pairs (plan, lanes, is_reversed, test);
  bool are_apart = true;
  for (size_t i = 0; i < all.size () && are_apart; i++)
    {
      const lane_access &a = plan.job.accesses[all[i]];
      /* The lanes of one store are made in their order.  */
      if (const int64_t step = a.constant_step ().value_or (0);
          a.stored && step != 0)
        are_apart = std::abs (step) >= a.bytes;
      for (size_t j = i + 1; j < all.size () && are_apart; j++)
        if (const lane_access &b = plan.job.accesses[all[j]];
            a.stored || b.stored)
          are_apart = pairs.separate (a, b);
    }
  pairs.add_tests_of_distance ();
  if (are_apart && !integer_zerop (test.condition ())
      && can_expand (test.condition ()))
    return std::nullopt;
  return refusal{
    cause::dependence,
    "one iteration may store where the next few have an access"
  };
}

} // namespace loopcost
