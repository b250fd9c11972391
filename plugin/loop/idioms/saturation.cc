#include "loop/idioms/saturation.h"
#include "loop/idioms/sums.h"

namespace loopcost
{
namespace
{

constexpr size_t most_inputs = 10;

interval
range_for (unsigned bits, bool is_signed)
{
  return interval::of_type (build_nonstandard_integer_type (bits, !is_signed));
}

std::optional<saturation>
prove (saturation claim)
{
  const interval bounds = range_for (claim.bits, claim.is_signed);
  const interval inner = { wi::arshift (bounds.low, claim.shift),
                           wi::arshift (bounds.high, claim.shift) };
  piecewise_function &code = claim.proof;
  const interval all = code.domain ().sum;
  bool saturates = false;
  for (const auto &[half, sign] :
       { std::pair (interval{ all.low, -1 }, claim.if_negative),
         std::pair (interval{ 0, all.high }, claim.if_positive) })
    {
      const interval values = half.meet (all).times (sign);
      if (half.meet (all).is_empty ())
        continue;
      const auto gives
          = [&, sign = sign] (const interval &part, const offset_int &slope,
                              const offset_int &constant) {
              return part.meet (values).is_empty ()
                     || code.equals_on (part.meet (values).times (sign),
                                        slope * sign, constant);
            };
      if (!gives ({ inner.high + 1, values.high }, 0, bounds.high)
          || !gives ({ values.low, inner.low - 1 }, 0, bounds.low)
          || !gives (inner, offset_int (1) << claim.shift, 0))
        return std::nullopt;
      saturates |= !inner.holds (values);
    }
  return saturates ? std::optional (claim) : std::nullopt;
}

/* Only the most negative value has no opposite.  */
std::optional<saturation>
match_opposite (const piecewise_function &code, tree input, int if_positive)
{
  const int magnitude = wi::exact_log2 (-code.domain ().sum.low);
  if (magnitude < 1)
    return std::nullopt;
  return prove ({ input, NULL_TREE, 1, 0, unsigned (magnitude + 1), true, code,
                  if_positive, -1 });
}

/* A few values suggest the bounds and the shift.  */
std::optional<saturation>
match_one_input (const outcome &result, tree input)
{
  piecewise_function code (result, input);
  const interval all = code.domain ().sum;
  if (!range_for (word_bits, true).holds (all)
      || code.at (0) != offset_int (0))
    return std::nullopt;
  const std::optional<offset_int> step = code.at (1), top = code.at (all.high),
                                  bottom = code.at (all.low);
  if (step && all.low < 0 && code.at (-1) == offset_int (1))
    return match_opposite (code, input, *step == 1 ? 1 : -1);
  if (!step || !top || !bottom || wi::exact_log2 (*step) < 0)
    return std::nullopt;
  const unsigned shift = wi::exact_log2 (*step);
  const unsigned precision = TYPE_PRECISION (TREE_TYPE (result.name));
  const int magnitude = *top != all.high << shift
                            ? wi::exact_log2 (*top + 1)
                            : wi::exact_log2 (wi::zext (-*bottom, precision));
  if (magnitude < 1 || magnitude >= int (word_bits)
      || shift >= unsigned (magnitude))
    return std::nullopt;
  const bool is_signed = *bottom != 0;
  return prove ({ input, NULL_TREE, 1, shift, unsigned (magnitude + is_signed),
                  is_signed, code });
}

/* VALUE without the conversions that keep its lowest word.  */
tree
word_behind (tree value)
{
  while (TREE_CODE (value) == SSA_NAME
         && gimple_assign_cast_p (SSA_NAME_DEF_STMT (value)))
    {
      tree from = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (value));
      if (!INTEGRAL_TYPE_P (TREE_TYPE (from))
          || TYPE_PRECISION (TREE_TYPE (from)) != word_bits
          || (TYPE_PRECISION (TREE_TYPE (value)) == word_bits
              && !TYPE_UNSIGNED (TREE_TYPE (value))))
        break;
      value = from;
    }
  return value;
}

std::optional<saturation>
match_sum (const outcome &result, tree a, tree b, int sign)
{
  const interval word = range_for (word_bits, true);
  if (a == b || TREE_CODE (a) != SSA_NAME || TREE_CODE (b) != SSA_NAME
      || !word.holds (range_of (a)) || !word.holds (range_of (b)))
    return std::nullopt;
  return prove ({ a, b, sign, 0, word_bits, true, { result, a, b, sign } });
}

} // namespace

std::optional<saturation>
match_saturation (const outcome &result)
{
  std::vector<tree> inputs = possible_inputs (result);
  inputs.resize (std::min (inputs.size (), most_inputs));
  /* The furthest input takes in the most.  */
  for (auto input = inputs.rbegin (); input != inputs.rend (); ++input)
    if (std::optional<saturation> found = match_one_input (result, *input))
      return found;
  if (TYPE_PRECISION (TREE_TYPE (result.name)) < word_bits)
    return std::nullopt;

  std::set<std::tuple<unsigned, unsigned, int>> tried;
  for (tree name : names_behind (result))
    {
      gimple *sum = computed_by (name, PLUS_EXPR)
                        ? SSA_NAME_DEF_STMT (name)
                        : computed_by (name, MINUS_EXPR);
      if (!sum)
        continue;
      tree a = word_behind (gimple_assign_rhs1 (sum)),
           b = word_behind (gimple_assign_rhs2 (sum));
      const int sign = gimple_assign_rhs_code (sum) == PLUS_EXPR ? 1 : -1;
      if (std::count (inputs.begin (), inputs.end (), a)
          && std::count (inputs.begin (), inputs.end (), b)
          && tried
                 .insert ({ SSA_NAME_VERSION (a), SSA_NAME_VERSION (b), sign })
                 .second)
        if (std::optional<saturation> found = match_sum (result, a, b, sign))
          return found;
    }
  return std::nullopt;
}

} // namespace loopcost
