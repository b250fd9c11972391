#include "opt/reciprocal/reciprocal.h"
#include "loop/limit-test.h"
#include "machine/library-calls.h"
#include "opt/reshape/matches.h"
#include "opt/rewrite/products.h"

namespace loopcost
{
namespace
{

struct division
{
  gimple *stmt;
  /* The outermost loop in which the divisor is invariant.  */
  class loop *home;
  value_extent dividend;
  bool divisor_is_signed;

  tree
  divisor () const
  {
    return gimple_assign_rhs2 (stmt);
  }
  bool
  is_remainder () const
  {
    return gimple_assign_rhs_code (stmt) == TRUNC_MOD_EXPR;
  }
  /* That of the word in which the loop itself divides.  */
  tree
  type () const
  {
    tree own = TREE_TYPE (gimple_assign_lhs (stmt));
    if (TYPE_PRECISION (own) >= TYPE_PRECISION (integer_type_node))
      return own;
    return TYPE_UNSIGNED (own) ? unsigned_type_node : integer_type_node;
  }
  bool
  is_exact () const
  {
    return 3 * dividend.bits < TYPE_PRECISION (type ());
  }
  bool
  fits_a_word () const
  {
    return 2 * dividend.bits <= BITS_PER_WORD
           && dividend.bits - TYPE_UNSIGNED (type ())
                  < TYPE_PRECISION (type ());
  }
  /* The reciprocal is scaled by 2 to this power.  */
  unsigned
  scale () const
  {
    return is_exact ()      ? 2 * dividend.bits
           : fits_a_word () ? dividend.bits
                            : TYPE_PRECISION (type ());
  }
};

std::optional<division>
match_division (gimple *stmt, class loop *loop)
{
  if (!is_gimple_assign (stmt)
      || (gimple_assign_rhs_code (stmt) != TRUNC_DIV_EXPR
          && gimple_assign_rhs_code (stmt) != TRUNC_MOD_EXPR))
    return std::nullopt;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree divisor = gimple_assign_rhs2 (stmt);
  if (TREE_CODE (type) != INTEGER_TYPE || TYPE_PRECISION (type) > BITS_PER_WORD
      || !type_has_mode_precision_p (type)
      || BITS_PER_WORD < TYPE_PRECISION (integer_type_node)
      || needs_library_call (MULT, type) || !as_invariant (divisor, loop)
      || as_invariant (gimple_assign_rhs1 (stmt), loop)
      || contains_abnormal_ssa_name_p (divisor)
      || (TREE_CODE (divisor) == INTEGER_CST
          && (integer_zerop (divisor) || !becomes_library_call (stmt)
              || can_mult_highpart_p (word_mode, true))))
    return std::nullopt;
  while (loop_depth (loop) > 1 && as_invariant (divisor, loop_outer (loop)))
    loop = loop_outer (loop);
  const division found = { stmt, loop, extent_of (gimple_assign_rhs1 (stmt)),
                           extent_of (divisor).is_signed };
  return found.fits_a_word () || can_long_multiply () ? std::optional (found)
                                                      : std::nullopt;
}

sketch
sketch_division (const division &each)
{
  sketch code = { { op_kind::multiply }, {} };
  if (!each.fits_a_word ())
    code = sketch_long_multiply (any_unsigned_word (), any_unsigned_word ());
  if (!each.is_exact () || each.is_remainder ())
    code.insert (code.end (), { { op_kind::multiply }, {} });
  const double correction = each.is_exact () ? 0 : 3;
  const double signs = each.dividend.is_signed                           ? 5
                       : each.divisor_is_signed && !each.is_remainder () ? 2
                                                                         : 0;
  code.push_back ({ op_kind::arithmetic, correction + signs });
  return code;
}

tree
negate_if (builder &code, tree value, tree sign)
{
  return code.compute (MINUS_EXPR,
                       code.compute (BIT_XOR_EXPR,
                                     code.convert (word_type (false), value),
                                     sign),
                       sign);
}

/* Arm has one routine for quotients, and another for remainders that gives
   both. The loop's own is the one that is sure to be linked.  */
tree
divide_as_loop_does (builder &code, const division &each, tree number,
                     tree divisor)
{
  if (!each.is_remainder () || !targetm.expand_divmod_libfunc
      || !becomes_library_call (each.stmt)
      || TREE_CODE (divisor) == INTEGER_CST)
    return code.compute (TRUNC_DIV_EXPR, number, divisor);
  gcall *both = gimple_build_call_internal (IFN_DIVMOD, 2, number, divisor);
  tree pair = make_ssa_name (build_complex_type (each.type ()));
  gimple_call_set_lhs (both, pair);
  gimple_call_set_nothrow (both, true);
  code.add (both);
  return code.load (build1 (REALPART_EXPR, each.type (), pair));
}

struct prepared_divisor
{
  tree magnitude, sign, reciprocal;
};

/* The loop may not reach its division, so a divisor of 0 must do no harm.  A
   signed word has room for only half of 2^scale, but then the dividend is no
   more than that either.  */
prepared_divisor
prepare (const division &each)
{
  builder code (loop_preheader_edge (each.home));
  tree type = each.type ();
  tree divisor
      = code.convert (type, as_invariant (each.divisor (), each.home));
  divisor
      = code.compute (BIT_IOR_EXPR, divisor,
                      code.compare (EQ_EXPR, divisor, build_zero_cst (type)));
  tree sign = sign_of (code, divisor, each.divisor_is_signed);
  const bool is_halved
      = each.scale () == TYPE_PRECISION (type) && !TYPE_UNSIGNED (type);
  tree number = build_int_cstu (
      type, zext_hwi (HOST_WIDE_INT_M1U, each.scale () - is_halved));
  tree reciprocal = negate_if (
      code, divide_as_loop_does (code, each, number, divisor), sign);
  reciprocal = code.compute (PLUS_EXPR,
                             code.compute (LSHIFT_EXPR, reciprocal, is_halved),
                             each.is_exact ());
  return { negate_if (code, divisor, sign), sign, reciprocal };
}

void
multiply_instead (const division &each, const prepared_divisor &by)
{
  builder code (each.stmt);
  tree dividend = gimple_assign_rhs1 (each.stmt);
  tree sign = sign_of (code, dividend, each.dividend.is_signed);
  tree magnitude = negate_if (code, dividend, sign);
  const value_extent any = any_unsigned_word ();
  tree quotient
      = each.scale () < BITS_PER_WORD
            ? code.compute (RSHIFT_EXPR,
                            code.compute (MULT_EXPR, magnitude, by.reciprocal),
                            each.scale ())
            : upper_word (code, long_multiply (code, { magnitude, any },
                                               { by.reciprocal, any }, false));
  tree rest = code.compute (MINUS_EXPR, magnitude,
                            code.compute (MULT_EXPR, quotient, by.magnitude));
  if (!each.is_exact ())
    {
      tree is_short = code.compare (GE_EXPR, rest, by.magnitude);
      quotient = code.compute (PLUS_EXPR, quotient, is_short);
      rest
          = code.compute (MINUS_EXPR, rest,
                          code.compute (BIT_AND_EXPR, by.magnitude,
                                        code.compute (NEGATE_EXPR, is_short)));
    }
  replace_result (
      each.stmt, each.is_remainder ()
                     ? negate_if (code, rest, sign)
                     : negate_if (code, quotient,
                                  code.compute (BIT_XOR_EXPR, sign, by.sign)));
}

/* Divisions that agree in this share their reciprocal.  */
auto
key_of (const division &each)
{
  return std::tuple (each.divisor (), each.scale (), each.is_exact ());
}

void
replace_all (const std::vector<division> &divisions)
{
  std::map<decltype (key_of (divisions[0])), prepared_divisor> prepared;
  /* Remainders first: their routine serves the quotients too.  */
  for (const bool remainders : { true, false })
    for (const division &each : divisions)
      if (each.is_remainder () == remainders
          && !prepared.count (key_of (each)))
        prepared[key_of (each)] = prepare (each);
  for (const division &each : divisions)
    multiply_instead (each, prepared[key_of (each)]);
}

proposals
propose_reciprocals (class loop *loop, cost_model &costs, const policy &rules)
{
  const core &target = rules.target;
  match_list<division> divisions (loop, costs);
  std::set<decltype (key_of (division ()))> divisors;
  cost set_up;
  for (gimple *stmt : own_statements (loop))
    if (const std::optional<division> found = match_division (stmt, loop))
      {
        cost difference = costs.in_loop (stmt);
        difference += target.cost_of (sketch_division (*found)).times (-1);
        divisions.add (*found, gimple_bb (stmt), difference);
        if (TREE_CODE (found->divisor ()) == INTEGER_CST
            || !divisors.insert (key_of (*found)).second)
          continue;
        /* A routine takes longest for a quotient of many bits.  */
        cost once = costs.in_loop (stmt).repeated (
            becomes_library_call (stmt) ? 2 : 1);
        once += target.arithmetic (found->divisor_is_signed ? 9 : 4);
        set_up += once.repeated (
            costs.summary_of (found->home).entries
            / std::max (costs.summary_of (loop).entries, DBL_MIN));
      }
  return divisions.offer ("division", "divisions",
                          " by an invariant done through its reciprocal",
                          replace_all, set_up);
}

} // namespace

const reshaping reciprocal = {
  { action::reciprocal, reshaping::reach::statements,
    "its divisions stay: ", "it has no division of a word by an invariant" },
  propose_reciprocals,
  reshaping::needs::scalar_loop
};

} // namespace loopcost
