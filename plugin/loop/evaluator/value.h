/* What the evaluator knows about one SSA name in one iteration.  */

#ifndef LOOPCOST_LOOP_EVALUATOR_VALUE_H
#define LOOPCOST_LOOP_EVALUATOR_VALUE_H

#include "loop/evaluator/local-constants.h"

namespace loopcost
{

/* Most integers are held without a tree, so that tabulating a large nest
   leaves nothing for the garbage collector.  */
struct value
{
  enum class form : unsigned char
  {
    unknown,
    /* BITS, extended as its type says.  */
    integer,
    /* NODE, a REAL_CST or an INTEGER_CST too wide for BITS.  */
    constant,
    /* BITS bytes past NODE: an object, or a pointer that the nest leaves
       alone.  */
    address
  };

  form kind = form::unknown;
  /* For an observer to tell unknown values apart; copies keep it.  */
  unsigned origin = 0;
  HOST_WIDE_INT bits = 0;
  tree node = NULL_TREE;
  /* The C library's last bits could make it another value.  If that is a real
     number, it lies between LOW and HIGH, unless they are null.  */
  bool doubtful = false;
  tree low = NULL_TREE;
  tree high = NULL_TREE;

  static value
  of_integer (HOST_WIDE_INT bits)
  {
    return { form::integer, 0, bits, NULL_TREE };
  }
  static value
  of_address (tree base, HOST_WIDE_INT offset)
  {
    return { form::address, 0, offset, base };
  }
  /* Unknown for null, and for anything but an integer or a finite real that
     was computed without overflow.  */
  static value of_tree (tree constant);

  bool
  known () const
  {
    return kind != form::unknown;
  }
  bool
  is_number () const
  {
    return kind == form::integer || kind == form::constant;
  }
  bool
  is (HOST_WIDE_INT number) const
  {
    return kind == form::integer && bits == number;
  }

  /* The number as a constant of TYPE.  */
  tree as_tree (tree type) const;
  /* Whether both are known and cannot be told apart, doubts aside.  */
  bool same_as (const value &other) const;
};

/* Whether values of TYPE take the form integer.  */
inline bool
is_small_integer (const_tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) <= HOST_BITS_PER_WIDE_INT;
}

/* BITS, cut down to the small integer TYPE and extended again.  */
inline HOST_WIDE_INT
wrap_to (const_tree type, HOST_WIDE_INT bits)
{
  return TYPE_UNSIGNED (type) ? zext_hwi (bits, TYPE_PRECISION (type))
                              : sext_hwi (bits, TYPE_PRECISION (type));
}

/* The values of the SSA names while one loop, the root, is evaluated.  */
class environment
{
public:
  explicit environment (const local_constants &locals)
      : m_locals (locals), m_values (num_ssa_names)
  {
  }

  const local_constants &
  locals () const
  {
    return m_locals;
  }

  /* Forget the last evaluation and start on ROOT.  */
  void start (const class loop *root);

  value operator[] (tree operand) const;
  void set (tree name, const value &known);

private:
  value outside_pointer (tree name) const;

  const local_constants &m_locals;
  const class loop *m_root = nullptr;
  std::vector<value> m_values;
  std::vector<unsigned> m_root_names;
};

} // namespace loopcost

#endif
