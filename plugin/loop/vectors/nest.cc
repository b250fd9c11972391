#include "loop/vectors/nest.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"
#include "loop/limit-test.h"
#include "loop/vectors/dependences.h"
#include "loop/vectors/lane-steps.h"
#include "loop/vectors/reader.h"
#include "machine/expansion.h"

namespace loopcost
{
namespace
{

constexpr size_t longest_nest = 200;
constexpr size_t most_lanes = 16;

/* The stages of a delay line, as in old = state[k], state[k] = x.  Each lane
   loads there what the lane before has stored.  */
struct delay_stages
{
  explicit delay_stages (class loop *outer);

  statement_set loads;
  /* From either access to the other.  */
  std::unordered_map<gimple *, gimple *> partners;
};

/* The load in front of STORE from the same place, if each iteration of OUTER
   runs through the same such places once.  */
gimple *
load_before (gimple *store, class loop *outer)
{
  const std::optional<walk> steps
      = gimple_store_p (store) && memory_operand (store)
            ? walk_of (store, loop_containing_stmt (store))
            : std::nullopt;
  if (!steps || !expr_invariant_in_loop_p (outer, steps->start)
      || std::abs (steps->constant_step ().value_or (0))
             < size_of_access (store))
    return nullptr;
  for (gimple *stmt : statements_of (gimple_bb (store)))
    if (memory_operand (stmt)
        && operand_equal_p (memory_operand (stmt), memory_operand (store)))
      return gimple_store_p (stmt) ? nullptr : stmt;
  return nullptr;
}

delay_stages::delay_stages (class loop *outer)
{
  for (class loop *inner = outer->inner; inner; inner = inner->next)
    for (gimple *store : own_statements (inner))
      if (gimple *load = load_before (store, outer);
          load && loads.insert (load).second)
        partners[partners[store] = load] = store;
}

/* Reads the jobs from the last block to the first, as their values come to be
   needed.  */
class nest_reader
{
public:
  explicit nest_reader (vector_nest &found)
      : m_found (found), m_loop (found.plain.loop), m_delays (m_loop),
        m_steps (found.plain, m_delays.loads)
  {
  }

  std::optional<refusal> read ();

private:
  std::optional<refusal> check (gimple *stmt);
  bool separate_accesses ();
  bool keeps_to_its_lane (gimple *store, gimple *other) const;
  void need (tree value, basic_block source);
  bool read_job (block_job &part);
  size_t add_access (gimple *stmt, vector_job &job);
  const formula *leaf_for (tree name, block_job &part);

  vector_nest &m_found;
  class loop *m_loop;
  const delay_stages m_delays;
  const lane_steps m_steps;
  std::optional<formula_reader> m_reader;
  /* The delays whose stored values are being read.  */
  statement_set m_open_delays;
  address_book m_addresses;
  std::vector<gimple *> m_accesses;
  std::map<int, std::vector<tree>> m_needed;
  bool m_needs_more = false;
};

std::optional<refusal>
nest_reader::check (gimple *stmt)
{
  basic_block exit_test = m_found.plain.count.exit->src;
  if (is_branch (stmt) && gimple_bb (stmt) != exit_test)
    for (tree name : names_read_by (stmt))
      if (!m_steps.is_uniform (name))
        return refusal{ cause::shape,
                        "its iterations take different branches" };
  if (!is_plain_statement (stmt)
      || (gimple_vuse (stmt) && !address_of_access (stmt))
      || (gimple_bb (stmt)->flags & BB_IRREDUCIBLE_LOOP))
    return refusal{ cause::shape,
                    "it has a call, an asm or an unusual access" };
  for (tree name : names_set_by (stmt))
    if (!m_steps.step_of (name))
      m_found.replaced.insert (stmt);
  if (!gimple_vuse (stmt))
    return std::nullopt;
  if (!m_steps.step_of (address_of_access (stmt))
      || !is_gimple_reg_type (TREE_TYPE (memory_operand (stmt)))
      || (m_found.tests_first
          && dominated_by_p (CDI_DOMINATORS, exit_test, gimple_bb (stmt))))
    return refusal{ cause::shape, "its addresses do not move evenly" };
  m_accesses.push_back (stmt);
  if (gimple_store_p (stmt))
    {
      m_found.stores.push_back (stmt);
      m_found.replaced.insert (stmt);
    }
  return std::nullopt;
}

/* As in y[i] += ..., whatever the inner loops do.  */
bool
nest_reader::keeps_to_its_lane (gimple *store, gimple *other) const
{
  if (m_delays.partners.count (store))
    return other == store || other == m_delays.partners.at (store);
  const std::optional<walk> a = walk_of (store, m_loop),
                            b = walk_of (other, m_loop);
  return a && b && a->constant_step ()
         && std::abs (*a->constant_step ()) >= size_of_access (store)
         && a->constant_step () == b->constant_step ()
         && size_of_access (store) == size_of_access (other)
         && distance_between (a->start, b->start) == 0;
}

bool
nest_reader::separate_accesses ()
{
  for (gimple *store : m_found.stores)
    for (gimple *other : m_accesses)
      if (!keeps_to_its_lane (store, other)
          && (other == store
              || !keep_apart (store, other, m_loop, m_found.test)))
        return false;
  return !integer_zerop (m_found.test.condition ())
         && can_expand (m_found.test.condition ());
}

/* Has a vector made for VALUE, by the job of SOURCE if that takes a job.  */
void
nest_reader::need (tree value, basic_block source)
{
  std::vector<gphi *> &phis = m_found.phis;
  gphi *phi = m_steps.step_of (value)
                  ? nullptr
                  : dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value));
  std::vector<tree> &outputs = m_needed[source->index];
  if (!phi && !std::count (outputs.begin (), outputs.end (), value))
    {
      outputs.push_back (value);
      m_needs_more = true;
    }
  if (!phi || std::count (phis.begin (), phis.end (), phi))
    return;
  phis.push_back (phi);
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    need (gimple_phi_arg_def (phi, i), m_found.source_of (phi, i));
}

size_t
nest_reader::add_access (gimple *stmt, vector_job &job)
{
  lane_access &access = job.accesses.emplace_back (access_by (stmt));
  access.start = address_of_access (stmt);
  access.step = m_steps.step_of (access.start);
  access.where = m_addresses.locate (access.start);
  return job.accesses.size () - 1;
}

const formula *
nest_reader::leaf_for (tree name, block_job &part)
{
  formula_pool &pool = *part.job.pool;
  gimple *source = SSA_NAME_DEF_STMT (name);
  if (m_steps.is_uniform (name))
    return pool.uniform (name);
  if (tree step = m_steps.step_of (name))
    return pool.wrap (
        pool.operation (PLUS_EXPR, pool.uniform (name),
                        pool.operation (MULT_EXPR, pool.index (most_lanes - 1),
                                        pool.uniform (step))),
        number_format::of (TREE_TYPE (name)));
  if (gimple_bb (source) == m_loop->header && is_a<gphi *> (source))
    return pool.unknown ();
  if (gimple_bb (source) != part.block || is_a<gphi *> (source))
    {
      need (name, gimple_bb (source));
      return pool.leaf (formula::kind::vector, TREE_TYPE (name), name);
    }
  if (m_delays.loads.count (source))
    return m_open_delays.insert (source).second
               ? pool.delayed (m_reader->read (gimple_assign_rhs1 (
                                   m_delays.partners.at (source))),
                               name)
               : pool.unknown ();
  return gimple_vuse (source)
             ? element_of (part.job, add_access (source, part.job))
             : nullptr;
}

bool
nest_reader::read_job (block_job &part)
{
  vector_job &job = part.job = {};
  formula_reader &reader = m_reader.emplace (
      *job.pool, [&] (tree name) { return leaf_for (name, part); });
  m_open_delays.clear ();
  part.delays.clear ();
  part.outputs = m_needed[part.block->index];
  for (tree value : part.outputs)
    job.outputs.push_back (reader.read (value));
  const std::vector<gimple *> statements = statements_of (part.block);
  std::vector<size_t> stores;
  for (gimple *stmt : statements)
    if (gimple_store_p (stmt))
      {
        const formula *value = reader.read (gimple_assign_rhs1 (stmt));
        if (!m_delays.partners.count (stmt))
          {
            job.accesses[stores.emplace_back (add_access (stmt, job))].stored
                = value;
            continue;
          }
        tree old = gimple_assign_lhs (m_delays.partners.at (stmt));
        job.reductions.push_back (
            { ERROR_MARK, TREE_TYPE (old), old, { value } });
        part.delays.push_back (stmt);
      }
  job.settle_order (stores, [&] (gimple *stmt) {
    return std::find (statements.begin (), statements.end (), stmt)
           - statements.begin ();
  });
  bool is_known = true;
  job.for_each_formula ([&] (const formula *x) {
    is_known &= x->what != formula::kind::unknown;
  });
  return is_known;
}

std::optional<refusal>
nest_reader::read ()
{
  for (basic_block block : blocks_in_order (m_loop))
    {
      m_found.blocks.push_back ({ block, {}, {}, {} });
      for (gimple *stmt : statements_of (block))
        if (std::optional<refusal> why = check (stmt))
          return why;
    }
  /* Such a store also shows that the count is no negative number.  */
  if (std::none_of (m_found.stores.begin (), m_found.stores.end (),
                    [this] (gimple *store) {
                      return !m_delays.partners.count (store)
                             && dominated_by_p (CDI_DOMINATORS, m_loop->latch,
                                                gimple_bb (store));
                    }))
    return refusal{ cause::not_applicable, "not all its iterations store" };
  if (!separate_accesses ())
    return refusal{ cause::dependence,
                    "one iteration may store where another has an access" };
  do
    {
      m_needs_more = false;
      for (auto part = m_found.blocks.rbegin ();
           part != m_found.blocks.rend (); ++part)
        if (!read_job (*part))
          return refusal{ cause::unsupported,
                          "vectors have no operation for what it computes" };
    }
  while (m_needs_more);
  for (const gphi *phi : m_found.phis)
    if (gimple_bb (phi) == m_loop->header)
      return refusal{ cause::unsupported, "its counter is narrow" };
  return std::nullopt;
}

} // namespace

basic_block
vector_nest::source_of (const gphi *phi, unsigned number) const
{
  tree value = gimple_phi_arg_def (phi, number);
  return TREE_CODE (value) == SSA_NAME
                 && replaced.count (SSA_NAME_DEF_STMT (value))
             ? gimple_bb (SSA_NAME_DEF_STMT (value))
             : EDGE_PRED (gimple_bb (phi), number)->src;
}

std::optional<refusal>
match_vector_nest (class loop *loop, vector_nest &found)
{
  const std::vector<gimple *> all = statements_of (loop);
  const std::optional<loop_count> count
      = single_exit (loop) && all.size () <= longest_nest ? count_of (loop)
                                                          : std::nullopt;
  if (!count)
    return refusal{ cause::uncounted,
                    "it is long, or has no count that is known beforehand" };
  straight_loop &plain = found.plain;
  plain.loop = loop;
  plain.count = *count;
  found.tests_first = !exits_at_bottom (loop, count->exit);
  for (gimple *stmt : all)
    for (tree name : names_set_by (stmt))
      {
        const bool is_carried
            = is_a<gphi *> (stmt) && gimple_bb (stmt) == loop->header;
        if (is_carried)
          plain.phis.push_back (as_a<gphi *> (stmt));
        if (used_after (name, loop))
          plain.outputs.push_back (name);
        else if (!is_carried)
          continue;
        const std::optional<affine_iv> iv = loop_containing_stmt (stmt) == loop
                                                ? induction_of (name, loop)
                                                : std::nullopt;
        if (!iv)
          return refusal{ cause::dependence,
                          "each iteration needs a result of the one before" };
        plain.inductions[name] = *iv;
      }
  return nest_reader (found).read ();
}

} // namespace loopcost
