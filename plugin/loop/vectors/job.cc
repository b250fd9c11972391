#include "loop/vectors/job.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"

namespace loopcost
{

std::optional<int64_t>
lane_access::constant_step () const
{
  return step ? walk{ start, step }.constant_step () : std::nullopt;
}

bool
lane_access::is_aligned () const
{
  return std::all_of (statements.begin (), statements.end (),
                      [this] (gimple *stmt) {
                        return get_object_alignment (memory_operand (stmt))
                               >= bytes * BITS_PER_UNIT;
                      });
}

std::optional<uint64_t>
vector_job::known_count () const
{
  return tree_fits_uhwi_p (count) ? std::optional (tree_to_uhwi (count))
                                  : std::nullopt;
}

void
vector_job::for_each_formula (
    const std::function<void (const formula *)> &visit) const
{
  std::vector<const formula *> roots = outputs;
  for (const reduction &each : reductions)
    roots.insert (roots.end (), each.terms.begin (), each.terms.end ());
  for (const size_t number : order)
    roots.insert (roots.end (),
                  { accesses[number].stored, accesses[number].guard,
                    accesses[number].index });
  for_each_part (roots, visit);
}

bool
vector_job::computes_floats () const
{
  bool found = std::any_of (
      reductions.begin (), reductions.end (), [] (const reduction &each) {
        return FLOAT_TYPE_P (each.type) && each.code != ERROR_MARK;
      });
  for_each_formula ([&] (const formula *x) {
    if (x->what == formula::kind::operation
        || x->what == formula::kind::select)
      found |= (*x)[0]->is_float && !x->is (NEGATE_EXPR) && !x->is (ABS_EXPR);
  });
  return found;
}

/* A load's guard or index may need further loads.  A value of the lane before
   may need one that comes later in an iteration.  */
void
vector_job::settle_order (const std::vector<size_t> &stores,
                          const std::function<size_t (gimple *)> &position_of)
{
  std::set<size_t> needed (stores.begin (), stores.end ());
  do
    {
      order.assign (needed.begin (), needed.end ());
      for_each_formula ([&] (const formula *x) {
        if (x->what == formula::kind::element)
          needed.insert (x->number);
      });
    }
  while (order.size () < needed.size ());
  std::stable_sort (order.begin (), order.end (), [&] (size_t a, size_t b) {
    return position_of (accesses[a].statements[0])
           < position_of (accesses[b].statements[0]);
  });

  const std::function<void (size_t)> place = [&] (size_t number) {
    if (!needed.erase (number))
      return;
    const lane_access &access = accesses[number];
    for_each_part ({ access.stored, access.guard, access.index },
                   [&] (const formula *x) {
                     if (x->what == formula::kind::element)
                       place (x->number);
                   });
    order.push_back (number);
  };
  for (const size_t number : std::exchange (order, {}))
    place (number);
}

void
vector_job::join_stores ()
{
  for (auto first = order.end (); first != order.begin ();)
    {
      --first;
      const lane_access &store = accesses[*first];
      const int64_t record = std::abs (store.constant_step ().value_or (0));
      const auto next = std::find_if (first + 1, order.end (), [&] (size_t i) {
        return accesses[i].stored
               && accesses[i].where.base == store.where.base;
      });
      if (store.stored && record > store.bytes && record <= 2 * UNITS_PER_WORD
          && next != order.end ())
        std::rotate (first, first + 1, next);
    }
}

std::optional<vector_job>
vector_job::reversed () const
{
  bool is_ordered = std::any_of (
      reductions.begin (), reductions.end (),
      [] (const reduction &each) { return each.code == ERROR_MARK; });
  for_each_formula ([&] (const formula *x) {
    is_ordered |= x->what == formula::kind::index
                  || x->what == formula::kind::delayed
                  || x->what == formula::kind::table;
  });
  bool falls = false;
  vector_job other = *this;
  for (const size_t number : order)
    {
      lane_access &access = other.accesses[number];
      /* Two lanes of such a store may meet, and the later has to win.  */
      is_ordered
          |= !access.constant_step () && (access.stored || !access.index);
      if (!access.constant_step ())
        continue;
      falls |= *access.constant_step () < 0;
      access.start = size_sum (
          access.start,
          size_product (access.step, size_difference (count, size_one_node)));
      access.step = size_int (-*access.constant_step ());
    }
  return falls && !is_ordered ? std::optional (other) : std::nullopt;
}

lane_access
access_by (gimple *stmt)
{
  lane_access access;
  access.statements = { stmt };
  access.type = TREE_TYPE (memory_operand (stmt));
  access.bytes = size_of_access (stmt);
  return access;
}

/* A bool has a whole byte, but GCC takes it to be 0 or 1.  */
const formula *
element_of (vector_job &job, size_t number)
{
  tree type = job.accesses[number].type;
  return INTEGRAL_TYPE_P (type) && !type_has_mode_precision_p (type)
                 && TREE_CODE (type) != BOOLEAN_TYPE
             ? job.pool->unknown ()
             : job.pool->leaf (formula::kind::element, type, NULL_TREE,
                               number);
}

std::vector<const formula *>
terms_of (const formula *sum, unsigned bits, formula_pool &pool)
{
  /* Shared parts could double the list at each level.  */
  constexpr size_t most_terms = 64;
  std::vector<const formula *> terms;
  const formula *one = pool.constant (1), *minus_one = pool.constant (-1);
  for (std::vector open{ std::pair (pool.modulo (sum, bits), one) };
       !open.empty ();)
    {
      const auto [x, factor] = open.back ();
      open.pop_back ();
      const formula *opposite = pool.operation (MULT_EXPR, factor, minus_one);
      const bool may_split = terms.size () + open.size () < most_terms
                             && opposite->what == formula::kind::constant;
      if (may_split && (x->is (PLUS_EXPR) || x->is (MINUS_EXPR)))
        open.insert (open.end (),
                     { { (*x)[1], x->is (PLUS_EXPR) ? factor : opposite },
                       { (*x)[0], factor } });
      else if (may_split && x->is (NEGATE_EXPR))
        open.emplace_back ((*x)[0], opposite);
      else if (may_split && x->is (MULT_EXPR)
               && (*x)[1]->what == formula::kind::constant)
        open.emplace_back ((*x)[0],
                           pool.operation (MULT_EXPR, factor, (*x)[1]));
      else if (!x->equals (0))
        terms.push_back (pool.operation (MULT_EXPR, x, factor));
    }
  return terms;
}

} // namespace loopcost
