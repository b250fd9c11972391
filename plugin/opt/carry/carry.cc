#include "opt/carry/carry.h"
#include "loop/idioms/carries.h"
#include "opt/reshape/matches.h"
#include "opt/rewrite/dsp.h"
#include "opt/rewrite/products.h"

namespace loopcost
{
namespace
{

constexpr dsp_operation multiply_add_add
    = { dsp_operation::kind::multiply_add_add, 32, false };

void
fuse (const product_with_carries &found)
{
  builder first (found.lower ? found.lower : found.sum.root);
  std::vector<tree> operands
      = { found.a, found.b, found.addends[0],
          found.addends.size () > 1 ? found.addends[1] : integer_zero_node };
  /* The instruction adds in place, and a carry goes on in the upper word.  */
  if (TREE_CODE (operands[3]) == SSA_NAME
      && gimple_assign_load_p (
          SSA_NAME_DEF_STMT (low_bits_of (operands[3], BITS_PER_WORD))))
    std::swap (operands[2], operands[3]);
  const std::vector<tree> words
      = emit_dsp_results (first, multiply_add_add, operands);
  if (found.lower)
    replace_result (found.lower, words[0]);
  builder code (found.sum.root);
  std::vector<addend> terms = found.rest;
  terms.push_back (
      { found.lower ? words[1] : join_words (code, words[1], words[0]), 1 });
  replace_sum (found.sum, terms);
}

proposals
propose_carries (class loop *loop, cost_model &costs, const policy &rules)
{
  if (!instruction_for (multiply_add_add))
    return {};
  match_list<product_with_carries> steps (loop, costs);
  for (basic_block block : own_blocks (loop))
    for (const flat_sum &sum : sums_in (block))
      if (const std::optional<product_with_carries> found
          = match_carries (sum))
        {
          /* GCC adds a word to a pair in two instructions, and recovers a
             carry in three.  */
          const double instructions
              = found->lower ? 4.0 * double (found->addends.size ()) - 1 : 3;
          steps.add (*found, block, rules.target.arithmetic (instructions));
        }
  return steps.offer ("product and its carries", "products and their carries",
                      " done in one instruction", [] (const auto &all) {
                        std::for_each (all.begin (), all.end (), fuse);
                      });
}

} // namespace

const reshaping carry = {
  { action::carry, reshaping::reach::anywhere,
    "its carries stay as they are written: ",
    "it has no product with carries that the core has an instruction for" },
  propose_carries
};

} // namespace loopcost
