#include "opt/multiply/multiply.h"
#include "machine/library-calls.h"
#include "opt/reshape/matches.h"
#include "opt/rewrite/products.h"

namespace loopcost
{
namespace
{

struct long_product
{
  gimple *stmt;
  std::array<value_extent, 2> extents;

  /* Whether the lower words alone are the factors, if they are taken as
     signed.  */
  bool
  is_signed () const
  {
    return (extents[0].is_signed || extents[1].is_signed)
           && std::all_of (extents.begin (), extents.end (),
                           [] (const value_extent &each) {
                             return each.bits + !each.is_signed
                                    <= BITS_PER_WORD;
                           });
  }
  bool
  needs_upper_word (unsigned i) const
  {
    return !is_signed ()
           && (extents[i].is_signed || extents[i].bits > BITS_PER_WORD);
  }
  value_extent
  lower_word (unsigned i) const
  {
    return needs_upper_word (i) ? any_unsigned_word () : extents[i];
  }
};

std::optional<long_product>
match_long_product (gimple *stmt, cost_model &costs)
{
  if (!is_gimple_assign (stmt) || gimple_assign_rhs_code (stmt) != MULT_EXPR)
    return std::nullopt;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  /* GCC makes a sum of the product of a counter.  */
  if (TREE_CODE (type) != INTEGER_TYPE
      || TYPE_PRECISION (type) != 2 * BITS_PER_WORD
      || TYPE_OVERFLOW_TRAPS (type) || !becomes_library_call (stmt)
      || needs_library_call (MULT, word_type (false))
      || (loop_outer (loop_containing_stmt (stmt))
          && costs.is_affine (gimple_assign_lhs (stmt))))
    return std::nullopt;
  return long_product{ stmt,
                       { extent_of (gimple_assign_rhs1 (stmt)),
                         extent_of (gimple_assign_rhs2 (stmt)) } };
}

cost
cost_in_line (const long_product &product, const core &target)
{
  const double crossed
      = product.needs_upper_word (0) + product.needs_upper_word (1);
  cost price = target.cost_of (
      sketch_long_multiply (product.lower_word (0), product.lower_word (1)));
  price += target.cost_of ({ { op_kind::multiply, crossed },
                             { op_kind::arithmetic, 2 * crossed } });
  return price;
}

void
expand (const long_product &product)
{
  builder code (product.stmt);
  tree word = word_type (false);
  tree whole
      = unsigned_type_for (TREE_TYPE (gimple_assign_lhs (product.stmt)));
  const auto operand
      = [&] (unsigned i) { return gimple_op (product.stmt, i + 1); };
  tree lower[]
      = { code.convert (word, operand (0)), code.convert (word, operand (1)) };
  tree result = code.convert (
      whole, long_multiply (code, { lower[0], product.lower_word (0) },
                            { lower[1], product.lower_word (1) },
                            product.is_signed ()));
  tree crossed = build_zero_cst (word);
  for (const unsigned i : { 0, 1 })
    if (product.needs_upper_word (i))
      crossed = code.compute (
          PLUS_EXPR, crossed,
          code.compute (MULT_EXPR,
                        upper_word (code, code.convert (whole, operand (i))),
                        lower[1 - i]));
  if (!integer_zerop (crossed))
    result = join_words (
        code, code.compute (PLUS_EXPR, upper_word (code, result), crossed),
        result);
  replace_result (product.stmt, result);
}

proposals
propose_products (class loop *loop, cost_model &costs, const policy &rules)
{
  if (can_mult_highpart_p (word_mode, true) || !can_long_multiply ())
    return {};
  match_list<long_product> products (loop, costs);
  for (gimple *stmt : own_statements (loop))
    if (const std::optional<long_product> product
        = match_long_product (stmt, costs))
      {
        /* The call takes its factors in four registers, and spoils those.  */
        cost difference = costs.in_loop (stmt);
        difference += rules.target.arithmetic (4);
        difference += cost_in_line (*product, rules.target).times (-1);
        products.add (*product, gimple_bb (stmt), difference);
      }
  return products.offer ("long product", "long products",
                         " done in line, where GCC would call a routine",
                         [] (const auto &all) {
                           std::for_each (all.begin (), all.end (), expand);
                         });
}

} // namespace

const reshaping multiply = {
  { action::multiply, reshaping::reach::anywhere,
    "its long products are left to a routine: ",
    "it has no double-word product for which the core lacks an instruction" },
  propose_products
};

} // namespace loopcost
