#include "opt/scan/scan.h"
#include "loop/idioms/bit-scan.h"
#include "opt/reshape/outcomes.h"
#include "opt/rewrite/products.h"

namespace loopcost
{
namespace
{

/* The instruction has to count all the bits of 0.  */
bool
can_count_zeros ()
{
  int at_zero = 0;
  return BITS_PER_WORD == 32
         && direct_internal_fn_supported_p (IFN_CLZ, word_type (false),
                                            OPTIMIZE_FOR_BOTH)
         && CLZ_DEFINED_VALUE_AT_ZERO (SImode, at_zero) == 2 && at_zero == 32;
}

/* What the code gives for 0, beyond what the count does.  */
offset_int
excess_at_zero (const bit_scan &found)
{
  return found.at_zero ? *found.at_zero - (found.constant + found.sign * 32)
                       : 0;
}

tree
count_zeros (builder &code, const bit_scan &found)
{
  tree word = word_type (false);
  tree input = code.convert (word, found.input);
  tree bits = input;
  if (found.skips_sign)
    bits = code.compute (BIT_XOR_EXPR, input, sign_of (code, input));
  gcall *count = build_clz (bits, 32);
  gimple_call_set_lhs (count, make_ssa_name (integer_type_node));
  code.add (count);
  tree zeros = code.convert (word, gimple_call_lhs (count));
  tree value
      = code.compute (PLUS_EXPR, code.compute (MULT_EXPR, zeros, found.sign),
                      found.constant.to_shwi ());
  tree is_zero = code.compare (EQ_EXPR, input, build_zero_cst (word));
  value = code.compute (
      PLUS_EXPR, value,
      code.compute (MULT_EXPR, is_zero, excess_at_zero (found).to_shwi ()));
  return code.convert (word_type (true), value);
}

std::optional<replacement>
match (const outcome &result)
{
  const std::optional<bit_scan> found
      = TYPE_PRECISION (TREE_TYPE (result.name)) <= 32
            ? match_bit_scan (result)
            : std::nullopt;
  if (!found)
    return std::nullopt;
  return replacement{
    found->proof,
    { found->input },
    2.0 + found->skips_sign + 3 * (excess_at_zero (*found) != 0),
    [found] (builder &code) { return count_zeros (code, *found); }
  };
}

proposals
propose_scans (class loop *loop, cost_model &costs, const policy &rules)
{
  if (!can_count_zeros ())
    return {};
  proposals offers = replace_outcomes (loop, costs, rules, match);
  for (proposal &offer : offers)
    offer.text = counted (offer.count, "bit scan", "bit scans")
                 + " done by counting leading zeros";
  return offers;
}

} // namespace

const reshaping scan = { { action::scan, reshaping::reach::anywhere,
                           "its bit scans stay as they are written: ",
                           "it has no search for a highest bit that the core "
                           "has an instruction for" },
                         propose_scans };

} // namespace loopcost
