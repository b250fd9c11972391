#include "loop/recurrence/term.h"

namespace loopcost
{

const term *
term_pool::constant (const term_constant &number)
{
  term &made = m_terms.emplace_back ();
  made.number = number;
  return &made;
}

const term *
term_pool::leaf (tree value)
{
  if (TREE_CODE (value) == INTEGER_CST)
    return constant (term_constant::from (wi::to_wide (value),
                                          TYPE_SIGN (TREE_TYPE (value))));
  term &made = m_terms.emplace_back ();
  made.kind = term::form::leaf;
  made.node = value;
  return &made;
}

const term *
term_pool::sum (const term *a, const term *b)
{
  if (a->kind == term::form::constant)
    std::swap (a, b);
  if (a->kind == term::form::constant)
    return constant (a->number + b->number);
  return b->is (0) ? a : pair (term::form::sum, a, b);
}

const term *
term_pool::product (const term *a, const term *b)
{
  if (a->kind == term::form::constant)
    std::swap (a, b);
  if (a->kind == term::form::constant)
    return constant (a->number * b->number);
  if (b->is (0))
    return b;
  return b->is (1) ? a : pair (term::form::product, a, b);
}

const term *
term_pool::binomial (const term *count, const term *exact_count, tree type,
                     unsigned k)
{
  if (k == 0 || count->is (0))
    return constant (k == 0 ? 1 : 0);
  term &made = m_terms.emplace_back ();
  made.kind = term::form::binomial;
  made.node = type;
  made.left = count;
  made.right = exact_count;
  made.k = k;
  return &made;
}

/* Only B can be a constant.  Two constants in a row are merged.  */
const term *
term_pool::pair (term::form kind, const term *a, const term *b)
{
  if (b->kind == term::form::constant && a->kind == kind
      && a->right->kind == term::form::constant)
    return kind == term::form::sum ? sum (a->left, sum (a->right, b))
                                   : product (a->left, product (a->right, b));
  term &made = m_terms.emplace_back ();
  made.kind = kind;
  made.left = a;
  made.right = b;
  return &made;
}

} // namespace loopcost
