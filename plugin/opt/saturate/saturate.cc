#include "opt/saturate/saturate.h"
#include "loop/idioms/saturation.h"
#include "opt/reshape/outcomes.h"
#include "opt/rewrite/dsp.h"
#include "opt/rewrite/products.h"

namespace loopcost
{
namespace
{

using kind = dsp_operation::kind;

/* More doublings than these are a clamp, a shift and a correction.  */
constexpr unsigned most_doublings = 4;

dsp_operation
saturating_sum (bool subtracts)
{
  return { kind::add, 32, true, subtracts,
           dsp_operation::overflow::saturates };
}

/* Too large a value has to end in ones.  */
tree
shift_with_clamp (builder &code, const saturation &found)
{
  tree value = code.convert (word_type (true), found.a);
  tree narrow = code.convert (
      word_type (true),
      emit_dsp (code,
                { kind::clamp, found.bits - found.shift, found.is_signed },
                { value }));
  tree too_large
      = code.compute (NEGATE_EXPR, code.compare (GT_EXPR, value, narrow));
  tree ones
      = code.compute (RSHIFT_EXPR, code.convert (word_type (false), too_large),
                      BITS_PER_WORD - found.shift);
  tree shifted = code.compute (
      LSHIFT_EXPR, code.convert (word_type (false), narrow), found.shift);
  return code.convert (word_type (true),
                       code.compute (BIT_IOR_EXPR, shifted, ones));
}

/* A magnitude is (a ^ sign) - sign.  */
tree
take_opposite (builder &code, const saturation &found)
{
  tree value = code.convert (word_type (true), found.a);
  tree sign = code.convert (word_type (true), sign_of (code, value));
  tree from = found.if_positive < 0 ? build_zero_cst (word_type (true))
                                    : code.compute (BIT_XOR_EXPR, value, sign);
  tree taken = found.if_positive < 0 ? value : sign;
  if (found.bits == BITS_PER_WORD)
    return emit_dsp (code, saturating_sum (true), { from, taken });
  return emit_dsp (code, { kind::clamp, found.bits },
                   { code.compute (MINUS_EXPR, from, taken) });
}

std::optional<replacement>
match (const outcome &result)
{
  const std::optional<saturation> found = match_saturation (result);
  if (!found)
    return std::nullopt;
  const bool can_add = instruction_for (saturating_sum (false));
  if (found->b)
    {
      if (!can_add)
        return std::nullopt;
      return replacement{ found->proof,
                          { found->a, found->b },
                          1,
                          [found] (builder &code) {
                            return emit_dsp (code,
                                             saturating_sum (found->sign < 0),
                                             { found->a, found->b });
                          } };
    }
  if (found->if_negative < 0)
    return can_add ? std::optional (
               replacement{ found->proof,
                            { found->a },
                            found->if_positive < 0 ? 2.0 : 3.0,
                            [found] (builder &code) {
                              return take_opposite (code, *found);
                            } })
                   : std::nullopt;
  if (can_add && found->bits == 32 && found->shift <= most_doublings)
    return replacement{
      found->proof,
      { found->a },
      double (found->shift),
      [found] (builder &code) {
        tree value = code.convert (word_type (true), found->a);
        for (unsigned i = 0; i < found->shift; i++)
          value = emit_dsp (code, saturating_sum (false), { value, value });
        return value;
      }
    };
  if (found->shift)
    return replacement{ found->proof,
                        { found->a },
                        5,
                        [found] (builder &code) {
                          return shift_with_clamp (code, *found);
                        } };
  return replacement{ found->proof, { found->a }, 1, [found] (builder &code) {
                       return emit_dsp (
                           code,
                           { kind::clamp, found->bits, found->is_signed },
                           { found->a });
                     } };
}

proposals
propose_saturation (class loop *loop, cost_model &costs, const policy &rules)
{
  if (!instruction_for ({ kind::clamp, 16 }))
    return {};
  proposals offers = replace_outcomes (loop, costs, rules, match);
  for (proposal &offer : offers)
    offer.text = counted (offer.count, "saturation", "saturations")
                 + " done by the core's own instructions";
  return offers;
}

} // namespace

const reshaping saturate
    = { { action::saturate, reshaping::reach::anywhere,
          "its saturations stay as they are written: ",
          "it has no saturation that the core has an instruction for" },
        propose_saturation };

} // namespace loopcost
