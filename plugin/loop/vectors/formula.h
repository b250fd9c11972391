/* What one lane of a vector computes, as arithmetic on whole numbers of any
   size.  C's types show only where they can change a value, so

     (short) ((unsigned short) a[i] + (unsigned short) b[i]) >> 1

   is wrap16 (a + b) >> 1, and for arrays of bytes just (a + b) >> 1.  A back
   end can then choose the width of its lanes, and match its instructions
   against one spelling.  Equal formulas are one object.  */

#ifndef LOOPCOST_LOOP_VECTORS_FORMULA_H
#define LOOPCOST_LOOP_VECTORS_FORMULA_H

#include "loop/idioms/intervals.h"

namespace loopcost
{

/* The integers of a type.  */
struct number_format
{
  unsigned bits = 0;
  bool is_signed = false;

  static number_format
  of (const_tree type)
  {
    return { TYPE_PRECISION (type), !TYPE_UNSIGNED (type) };
  }
  interval range () const;
};

struct formula
{
  enum class kind
  {
    /* It cannot be had in lanes, and nor can anything that follows from it. */
    unknown,
    constant,
    /* NUMBERS, one for each lane and repeated as needed.  */
    table,
    /* VALUE, in all lanes.  */
    uniform,
    /* The vector that stands for the name VALUE.  */
    vector,
    /* What the access with this NUMBER loads.  */
    element,
    /* The number of the lane, counted through all vectors.  */
    index,
    /* The name VALUE, which a loop hands on to its next iteration.  */
    carried,
    /* (x): that of the lane before, and VALUE in the first.  */
    delayed,
    /* CODE on its operands.  */
    operation,
    /* (x): reduced to FORMAT, or its nearest value in FORMAT.  */
    wrap,
    clamp,
    /* (a, b, x, y): a CODE b ? x : y.  */
    select
  };

  kind what = kind::unknown;
  tree_code code = ERROR_MARK;
  std::vector<const formula *> operands;
  tree value = NULL_TREE;
  size_t number = 0;
  std::vector<offset_int> numbers;
  number_format format;

  /* Of single precision.  Its range is then that of its bits.  */
  bool is_float = false;
  interval range = { 0, 0 };
  /* In the order of making.  */
  size_t serial = 0;

  const formula *
  operator[] (size_t operand) const
  {
    return operands[operand];
  }
  bool
  is (tree_code operation) const
  {
    return what == kind::operation && code == operation;
  }
  bool
  is_scalar () const
  {
    return what == kind::constant || what == kind::uniform;
  }
  bool
  equals (const offset_int &constant) const
  {
    return what == kind::constant && range.low == constant;
  }
  bool
  fits (const number_format &wanted) const
  {
    return wanted.range ().holds (range);
  }
  /* -1 unless it is a constant power of two.  */
  int
  log2 () const
  {
    return what == kind::constant ? wi::exact_log2 (range.low) : -1;
  }
};

/* Calls VISIT once for each part of ROOTS, its operands first.  */
void for_each_part (const std::vector<const formula *> &roots,
                    const std::function<void (const formula *)> &visit);
bool contains (const formula *whole, formula::kind part);

/* Makes formulas in their simplest form, and owns them.  */
class formula_pool
{
public:
  const formula *unknown ();
  const formula *constant (const offset_int &number);
  const formula *table (const std::vector<offset_int> &numbers);
  /* A formula without operands, whose values are those of TYPE.  */
  const formula *leaf (formula::kind what, const_tree type, tree value,
                       size_t number = 0);
  /* VALUE is an SSA name, a constant or GENERIC.  */
  const formula *uniform (tree value);
  /* The same with what is KNOWN of it.  */
  const formula *uniform (tree value, const formula *known);
  const formula *index (const offset_int &last);
  const formula *delayed (const formula *x, tree first);

  const formula *operation (tree_code code, const formula *a,
                            const formula *b = nullptr);
  const formula *
  operation (tree_code code, const formula *a, const offset_int &b)
  {
    return operation (code, a, constant (b));
  }
  const formula *wrap (const formula *x, const number_format &format);
  const formula *clamp (const formula *x, const number_format &format);
  const formula *select (tree_code code, const formula *a, const formula *b,
                         const formula *x, const formula *y);

  /* Something that has the lowest BITS of X, and wraps as little as can be. */
  const formula *modulo (const formula *x, unsigned bits);
  /* MODEL with other OPERANDS.  */
  const formula *rebuild (const formula *model,
                          const std::vector<const formula *> &operands);

private:
  const formula *intern (formula made);
  const formula *simplify (tree_code code, const formula *a, const formula *b);
  const formula *simplify_shift (const formula *x, unsigned amount);
  const formula *simplify_bound (tree_code code, const formula *x,
                                 const offset_int &bound);
  const formula *simplify_select (tree_code code, const formula *a,
                                  const formula *b, const formula *x,
                                  const formula *y);

  using key = std::tuple<formula::kind, tree_code, std::vector<size_t>, tree,
                         size_t, std::vector<offset_int>, unsigned, bool>;
  std::map<key, formula> m_formulas;
  std::map<std::pair<size_t, unsigned>, const formula *> m_residues;
};

} // namespace loopcost

#endif
