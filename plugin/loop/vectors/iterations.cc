#include "loop/vectors/iterations.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"
#include "loop/limit-test.h"
#include "loop/vectors/reader.h"
#include "loop/vectors/reductions.h"
#include "loop/vectors/reroll.h"
#include "loop/vectors/words.h"
#include "machine/expansion.h"

namespace loopcost
{
namespace
{

/* A longer body would not fit the registers.  */
constexpr size_t most_statements = 400;
constexpr size_t most_accesses = 48;

refusal
misshapen (std::string text)
{
  return { cause::shape, std::move (text) };
}

class loop_reader
{
public:
  loop_reader (class loop *loop, vector_loop &found)
      : m_loop (loop), m_found (found), m_job (found.job),
        m_pool (*found.job.pool),
        m_reader (m_pool, [this] (tree name) { return leaf_for (name); })
  {
  }

  std::optional<refusal> read ();

private:
  std::optional<refusal> find_count ();
  std::optional<refusal> find_accesses ();
  std::optional<refusal> complete (size_t number);
  void split_last_access ();
  void find_index (lane_access &access);
  bool is_sure (const lane_access &access) const;
  std::optional<refusal> add_fixed_store (size_t number);
  std::optional<refusal> add_output (tree name);
  std::optional<size_t> add_reduction (tree name, tree initial, tree next);
  bool has_modest_count () const;
  refusal unreadable () const;

  const formula *leaf_for (tree name);
  const formula *leaf_for_phi (gphi *phi);
  const formula *leaf_for_load (gimple *load);
  const formula *uniform_of (tree value);

  class loop *m_loop;
  vector_loop &m_found;
  vector_job &m_job;
  formula_pool &m_pool;
  formula_reader m_reader;
  address_book m_addresses;
  std::unordered_map<gimple *, size_t> m_numbers;
  std::unordered_map<tree, size_t> m_reductions;
  std::vector<size_t> m_stores;
  bool m_tests_first = false;
};

std::optional<refusal>
loop_reader::find_count ()
{
  edge exit = single_exit (m_loop);
  if (!exit)
    return misshapen ("it can end in several ways");
  const std::optional<loop_count> count = count_on_assumptions (m_loop);
  if (!count)
    return refusal{ cause::uncounted,
                    "it has no count that can be computed beforehand" };
  m_found.plain.loop = m_loop;
  m_found.plain.count = *count;
  m_tests_first = !exits_at_bottom (m_loop, exit);
  m_job.count = simplified (plus (count->latch_runs, !m_tests_first));
  m_job.may_be_empty = m_tests_first && !integer_nonzerop (m_job.count);
  if (integer_zerop (m_job.count))
    return misshapen ("it never runs");
  return std::nullopt;
}

std::optional<refusal>
loop_reader::find_accesses ()
{
  std::vector<gimple *> statements;
  for (basic_block block : blocks_in_order (m_loop))
    {
      if (block->flags & BB_IRREDUCIBLE_LOOP)
        return misshapen ("it has jumps that cannot be followed");
      /* A forecast may pretend that some have been moved out.  */
      for (gimple *stmt : statements_of (block))
        if (gimple_bb (stmt) == block)
          statements.push_back (stmt);
    }
  if (statements.size () > most_statements)
    return refusal{ cause::too_large, "its body is too long" };
  for (gimple *stmt : statements)
    {
      m_found.positions.emplace (stmt, m_found.positions.size ());
      if (gimple_clobber_p (stmt))
        continue;
      if (!is_plain_statement (stmt))
        return misshapen ("it has a call, an asm or a volatile access");
      if (!gimple_vuse (stmt))
        continue;
      if (!address_of_access (stmt)
          || !is_gimple_reg_type (TREE_TYPE (memory_operand (stmt))))
        return misshapen ("it has an access to a bit-field or an aggregate");
      if (m_tests_first
          && dominated_by_p (CDI_DOMINATORS, m_found.plain.count.exit->src,
                             gimple_bb (stmt)))
        return misshapen ("it has an access before its exit test");
      if (m_job.accesses.size () >= most_accesses)
        return refusal{ cause::too_large, "it has too many accesses" };

      m_numbers[stmt] = m_job.accesses.size ();
      lane_access &access = m_job.accesses.emplace_back (access_by (stmt));
      if (const std::optional<walk> steps = walk_of (stmt, m_loop))
        {
          access.start = steps->start;
          access.step = steps->step;
          access.where = m_addresses.locate (access.start);
          if (INTEGRAL_TYPE_P (access.type)
              && TYPE_PRECISION (access.type) == 2 * lane_word_bits
              && access.constant_step () != 0)
            split_last_access ();
        }
    }
  return std::nullopt;
}

/* The lower word comes first in memory.  */
void
loop_reader::split_last_access ()
{
  lane_access &lower = m_job.accesses.back ();
  lower.bytes /= 2;
  lane_access upper = lower;
  upper.type = build_nonstandard_integer_type (lane_word_bits,
                                               TYPE_UNSIGNED (lower.type));
  lower.type = unsigned_type_node;
  upper.start = size_sum (lower.start, size_int (lower.bytes));
  upper.where = lower.where + lower.bytes;
  m_job.accesses.push_back (upper);
}

/* As in table[x[i] & 255].  */
void
loop_reader::find_index (lane_access &access)
{
  aff_tree parts;
  tree_to_aff_combination (expanded (address_of_access (access.statements[0])),
                           sizetype, &parts);
  access.start = wide_int_to_tree (sizetype, parts.offset);
  access.index = parts.rest ? m_pool.unknown () : m_pool.constant (0);
  for (unsigned i = 0; i < parts.n; i++)
    {
      tree value = parts.elts[i].val;
      tree factor = wide_int_to_tree (sizetype, parts.elts[i].coef);
      if (expr_invariant_in_loop_p (m_loop, value) && can_expand (value))
        access.start
            = size_sum (access.start,
                        size_product (fold_convert (sizetype, value), factor));
      else
        access.index = m_pool.operation (
            PLUS_EXPR, access.index,
            m_pool.operation (MULT_EXPR, m_reader.read (value),
                              int_cst_value (factor)));
    }
  access.index = m_pool.modulo (access.index, TYPE_PRECISION (sizetype));
  access.where = m_addresses.locate (access.start);
}

/* Whether every iteration reaches the memory of ACCESS, by whatever means.  */
bool
loop_reader::is_sure (const lane_access &access) const
{
  return std::any_of (
      m_job.accesses.begin (), m_job.accesses.end (),
      [&] (const lane_access &other) {
        return access.step && other.step && other.where == access.where
               && other.bytes == access.bytes
               && operand_equal_p (other.step, access.step)
               && dominated_by_p (CDI_DOMINATORS, m_loop->latch,
                                  gimple_bb (other.statements[0]));
      });
}

std::optional<refusal>
loop_reader::complete (size_t number)
{
  lane_access &access = m_job.accesses[number];
  gimple *stmt = access.statements[0];
  const bool is_fixed = access.constant_step () == 0;
  if (!access.step)
    find_index (access);
  if (gimple_store_p (stmt))
    access.stored = m_reader.read (gimple_assign_rhs1 (stmt));
  if (access.stored && number != m_numbers.at (stmt))
    access.stored
        = m_pool.operation (RSHIFT_EXPR, access.stored, lane_word_bits);
  if (access.stored || !is_sure (access))
    access.guard = m_reader.guard_of (gimple_bb (stmt));
  if (access.guard && access.guard->equals (1))
    access.guard = nullptr;

  if (is_fixed && access.guard
      && (access.stored || tree_could_trap_p (memory_operand (stmt))))
    return misshapen ("only some of its iterations access one place");
  if (is_fixed && access.stored)
    return add_fixed_store (number);
  if (is_fixed)
    m_found.fixed_loads.push_back (number);
  else if (access.stored)
    m_stores.push_back (number);
  return std::nullopt;
}

/* A sum that lives in memory is loaded once and then stored once.  */
std::optional<refusal>
loop_reader::add_fixed_store (size_t number)
{
  const lane_access &store = m_job.accesses[number];
  tree name = NULL_TREE;
  for (size_t i = 0; i < m_job.accesses.size (); i++)
    if (const lane_access &other = m_job.accesses[i];
        i != number && other.constant_step () == 0
        && other.where == store.where)
      {
        if (name || i > number || !gimple_assign_load_p (other.statements[0])
            || !types_compatible_p (
                TREE_TYPE (memory_operand (other.statements[0])),
                TREE_TYPE (memory_operand (store.statements[0]))))
          return misshapen ("it accesses one place several times");
        name = gimple_assign_lhs (other.statements[0]);
      }
  tree next = gimple_assign_rhs1 (store.statements[0]);
  const std::optional<size_t> result = add_reduction (
      name, name ? name : build_zero_cst (TREE_TYPE (next)), next);
  if (!result)
    return unreadable ();
  m_found.fixed_stores.emplace_back (number, *result);
  return std::nullopt;
}

/* NAME, which may be null, starts as INITIAL and then takes NEXT.  */
std::optional<size_t>
loop_reader::add_reduction (tree name, tree initial, tree next)
{
  if (name && m_reductions.count (name))
    return m_reductions[name];
  std::optional<reduction> found
      = match_reduction (name ? m_reader.read (name) : nullptr,
                         m_reader.read (next), TREE_TYPE (initial), m_pool);
  if (!found)
    return std::nullopt;
  found->initial = initial;
  m_job.reductions.push_back (*found);
  return m_reductions[name] = m_job.reductions.size () - 1;
}

std::optional<refusal>
loop_reader::add_output (tree name)
{
  straight_loop &plain = m_found.plain;
  plain.outputs.push_back (name);
  if (const std::optional<affine_iv> iv = induction_of (name, m_loop))
    {
      plain.inductions[name] = *iv;
      return std::nullopt;
    }
  /* GCC may hand round an unsigned sum, and leave a signed one behind.  */
  const unsigned bits = TYPE_PRECISION (TREE_TYPE (name));
  const auto same_bits = [&] (tree other) {
    return other == name
           || (INTEGRAL_TYPE_P (TREE_TYPE (name))
               && INTEGRAL_TYPE_P (TREE_TYPE (other))
               && TYPE_PRECISION (TREE_TYPE (other)) >= bits
               && m_pool.modulo (m_reader.read (other), bits)
                      == m_pool.modulo (m_reader.read (name), bits));
  };
  const auto source
      = std::find_if (plain.phis.begin (), plain.phis.end (), [&] (gphi *phi) {
          return m_tests_first ? gimple_phi_result (phi) == name
                               : same_bits (plain.next_value (phi));
        });
  std::optional<size_t> result;
  if (source != plain.phis.end ())
    result = add_reduction (gimple_phi_result (*source),
                            plain.first_value (*source),
                            plain.next_value (*source));
  else if (!m_tests_first)
    result
        = add_reduction (NULL_TREE, build_zero_cst (TREE_TYPE (name)), name);
  if (!result)
    return unreadable ();
  m_found.results[name] = *result;
  return std::nullopt;
}

refusal
loop_reader::unreadable () const
{
  if (!m_reader.culprit)
    return { cause::dependence,
             "each iteration needs a result of the one before" };
  const int line = gimple_lineno (m_reader.culprit);
  return { cause::unsupported,
           "vectors have no operation for what it computes"
               + (line > 0 ? format (" at line %d", line) : "") };
}

const formula *
loop_reader::uniform_of (tree value)
{
  return m_pool.uniform (fold_convert (
      POINTER_TYPE_P (TREE_TYPE (value)) ? sizetype : TREE_TYPE (value),
      value));
}

const formula *
loop_reader::leaf_for_phi (gphi *phi)
{
  tree name = gimple_phi_result (phi), type = TREE_TYPE (name);
  if (const std::optional<affine_iv> iv
      = INTEGRAL_TYPE_P (type) ? induction_of (name, m_loop) : std::nullopt)
    {
      const formula *index
          = m_pool.index (tree_fits_uhwi_p (m_job.count)
                              ? tree_to_uhwi (m_job.count) - 1
                              : tree_to_uhwi (TYPE_MAX_VALUE (sizetype)));
      return m_pool.wrap (
          m_pool.operation (
              PLUS_EXPR, uniform_of (iv->base),
              m_pool.operation (MULT_EXPR, index, uniform_of (iv->step))),
          number_format::of (type));
    }
  /* Control flow hides part of what a PHI follows from.  */
  tree next = m_found.plain.next_value (phi);
  const auto may_return = [phi] (gimple *stmt) {
    return stmt == phi || (is_a<gphi *> (stmt) && !is_header_phi (stmt));
  };
  return follows_from (next, m_loop, may_return)
             ? m_pool.leaf (formula::kind::carried, type, name)
             : m_pool.delayed (m_reader.read (next),
                               m_found.plain.first_value (phi));
}

const formula *
loop_reader::leaf_for_load (gimple *load)
{
  const size_t number = m_numbers.at (load);
  const lane_access &access = m_job.accesses[number];
  if (access.bytes < size_of_access (load))
    return m_pool.operation (PLUS_EXPR, element_of (m_job, number),
                             m_pool.operation (LSHIFT_EXPR,
                                               element_of (m_job, number + 1),
                                               lane_word_bits));
  if (access.constant_step () != 0)
    return element_of (m_job, number);
  tree name = gimple_assign_lhs (load);
  const bool is_changed
      = std::any_of (m_job.accesses.begin (), m_job.accesses.end (),
                     [&] (const lane_access &other) {
                       return other.constant_step () == 0
                              && other.where == access.where
                              && gimple_store_p (other.statements[0]);
                     });
  /* What GCC knows of the name may hold only where the load is made now.  */
  const formula *any
      = m_pool.leaf (formula::kind::carried, TREE_TYPE (name), name);
  return is_changed || any->what == formula::kind::unknown
             ? any
             : m_pool.uniform (name, any);
}

const formula *
loop_reader::leaf_for (tree name)
{
  gimple *source = SSA_NAME_DEF_STMT (name);
  if (!defined_in (name, m_loop))
    return m_pool.uniform (name);
  if (is_header_phi (source))
    return leaf_for_phi (as_a<gphi *> (source));
  if (gimple_vuse (source))
    return leaf_for_load (source);
  tree invariant = as_invariant (name, m_loop);
  if (!invariant)
    return nullptr;
  const formula *known = m_reader.read_definition (name);
  return known->is_scalar () ? known : m_pool.uniform (invariant, known);
}

/* A walk through memory has to end before the count of lanes could wrap.  */
bool
loop_reader::has_modest_count () const
{
  const HOST_WIDE_INT bound = max_loop_iterations_int (m_loop);
  return (bound >= 0 && bound < UINT32_MAX)
         || std::any_of (m_job.order.begin (), m_job.order.end (),
                         [this] (size_t number) {
                           const lane_access &access = m_job.accesses[number];
                           return access.constant_step () && !access.guard;
                         });
}

std::optional<refusal>
loop_reader::read ()
{
  std::optional<refusal> why = find_count ();
  if (why || (why = find_accesses ()))
    return why;
  for (gimple *stmt : statements_of (m_loop->header))
    if (gphi *phi = dyn_cast<gphi *> (stmt))
      {
        m_found.plain.phis.push_back (phi);
        if (const std::optional<affine_iv> iv
            = induction_of (gimple_phi_result (phi), m_loop))
          m_found.plain.inductions[gimple_phi_result (phi)] = *iv;
      }
  for (size_t number = 0; number < m_job.accesses.size (); number++)
    if ((why = complete (number)))
      return why;
  for (gimple *stmt : statements_of (m_loop))
    for (tree name : names_set_by (stmt))
      if (used_after (name, m_loop) && (why = add_output (name)))
        return why;

  const auto position_of
      = [this] (gimple *stmt) { return m_found.positions.at (stmt); };
  m_job.settle_order (m_stores, position_of);
  bool is_serial = false;
  m_job.for_each_formula ([&] (const formula *x) {
    is_serial |= x->what == formula::kind::unknown
                 || x->what == formula::kind::carried;
  });
  if (is_serial)
    return unreadable ();
  if (!has_modest_count ())
    return refusal{ cause::count_too_wide,
                    "it steps through no array, and may run 2^32 times" };
  m_found.copies = reroll (m_job, position_of);
  m_job.join_stores ();
  return std::nullopt;
}

} // namespace

std::optional<refusal>
match_vector_loop (class loop *loop, vector_loop &found)
{
  return loop_reader (loop, found).read ();
}

} // namespace loopcost
