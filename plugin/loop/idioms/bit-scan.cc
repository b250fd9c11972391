#include "loop/idioms/bit-scan.h"

namespace loopcost
{
namespace
{

constexpr size_t most_scan_inputs = 8;
/* A ladder for fewer bits is as short as the instruction with its corrections.
 */
constexpr unsigned fewest_bits = 7;

bool
prove (bit_scan &claim)
{
  piecewise_function &code = claim.proof;
  const auto counts = [&] (const interval &range, unsigned zeros) {
    return code.equals_on (range, 0,
                           claim.constant + claim.sign * int (zeros));
  };
  for (unsigned bit = 0; bit < word_bits; bit++)
    {
      const interval inputs
          = { offset_int (1) << bit, (offset_int (2) << bit) - 1 };
      if (!counts (inputs, word_bits - 1 - bit)
          || (claim.skips_sign
              && !counts ({ ~inputs.high, ~inputs.low }, word_bits - 1 - bit)))
        return false;
    }
  return claim.skips_sign ? counts ({ -1, -1 }, word_bits)
                          : counts ({ INT32_MIN, -1 }, 0);
}

std::optional<bit_scan>
match_input (const outcome &result, tree input)
{
  piecewise_function code (result, input);
  const interval all = code.domain ().sum;
  if (TYPE_PRECISION (TREE_TYPE (input)) > word_bits
      || all.high < 1 << (fewest_bits - 1))
    return std::nullopt;
  const std::optional<offset_int> one = code.at (1), two = code.at (2);
  if (!one || !two || wi::abs (*one - *two) != 1 || code.at (3) != two)
    return std::nullopt;
  const int sign = *one > *two ? 1 : -1;
  const std::optional<offset_int> at_zero = code.at (0);
  if (!at_zero && all.holds ({ 0, 0 }))
    return std::nullopt;
  bit_scan claim = { input,
                     sign,
                     *one - sign * int (word_bits - 1),
                     all.low < -1 && code.at (-2) == one,
                     at_zero,
                     code };
  return prove (claim) ? std::optional (claim) : std::nullopt;
}

} // namespace

std::optional<bit_scan>
match_bit_scan (const outcome &result)
{
  std::vector<tree> inputs = possible_inputs (result);
  /* A ladder has many steps between its result and its input.  */
  for (size_t tried = 0; tried < most_scan_inputs && !inputs.empty ();
       tried++, inputs.pop_back ())
    if (std::optional<bit_scan> found = match_input (result, inputs.back ()))
      return found;
  return std::nullopt;
}

} // namespace loopcost
