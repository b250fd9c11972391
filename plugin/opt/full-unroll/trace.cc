#include "opt/full-unroll/trace.h"
#include "gcc/loop-notes.h"
#include "loop/evaluator/memory.h"
#include "loop/math-calls.h"
#include "loop/strides.h"

namespace loopcost
{
namespace
{

/* Where ARM leads, past a block of its own that has no effect.  */
basic_block
end_of (edge arm)
{
  basic_block block = arm->dest;
  if (!single_pred_p (block) || !single_succ_p (block))
    return block;
  for (gimple *stmt : statements_of (block))
    if (gimple_vdef (stmt) || gimple_has_side_effects (stmt))
      return block;
  return single_succ (block);
}

/* Whether STMT is a test that only chooses between values, as in a ? b : c,
   and so goes if they do.  */
bool
only_selects (gimple *stmt)
{
  basic_block block = gimple_bb (stmt);
  return is_a<gcond *> (stmt)
         && !loop_exits_from_bb_p (block->loop_father, block)
         && end_of (EDGE_SUCC (block, 0)) == end_of (EDGE_SUCC (block, 1));
}

class tracer : public observer
{
public:
  tracer (const class loop *root, const trace_setting &setting,
          const evaluator &machine, cost_model &costs)
      : m_root (root), m_setting (setting), m_machine (machine),
        m_costs (costs), m_stable_loads (stable_loads (root)), m_copies (2)
  {
  }

  /* Keep what the code after the root reads.  */
  void keep_results ();

  unroll_trace result;

private:
  /* One copy of a statement.  Origin 0 stands for all that needs no copy.  */
  struct statement_copy
  {
    cost price;
    /* Where in M_INPUTS the origins of its operands end.  */
    size_t inputs_end = 0;
    /* When its result could be ready, were there no limit on resources.  */
    double ready = 0;
    bool kept = false;
  };

  /* The origin of every doubtful value.  */
  static constexpr unsigned doubt = 1;

  /* What is known of a statement, and of the last time that it ran.  */
  struct last_run
  {
    std::vector<tree> names_read;
    hashval_t operands = 0;
    unsigned origin = 0;
  };

  bool
  steps_through (const class loop *loop) const final
  {
    return m_setting.unrolled.count (loop->num);
  }
  void entered (const class loop *loop, double weight) final;
  unsigned executed (gimple *stmt, bool folded, double weight) final;
  unsigned
  origin_of_doubt () const final
  {
    return doubt;
  }
  unsigned merged (const value &a, const value &b) final;
  bool finished (basic_block block, double weight) final;

  hashval_t hash_operands (gimple *stmt, const std::vector<tree> &names) const;
  unsigned *first_load_like (gimple *stmt);
  unsigned add_copy (const std::vector<tree> &names, cost price);
  unsigned close_copy (cost price);
  void keep (unsigned origin);
  void note_access (gimple *stmt, cost &price);
  double charge_rolled (const class loop *loop, double cycles);
  double copies_asked_around (gimple *stmt) const;
  bool is_gone (const class loop *loop) const;
  bool gcc_may_fold (gimple *stmt, const std::vector<tree> &names) const;

  const class loop *m_root;
  const trace_setting &m_setting;
  const evaluator &m_machine;
  cost_model &m_costs;
  const statement_set m_stable_loads;
  /* The origins of those that have been copied, by address.  */
  std::map<std::pair<tree, HOST_WIDE_INT>, unsigned> m_loaded;
  std::vector<statement_copy> m_copies;
  /* Shared by all copies, as allocating for each slowed compilation.  */
  std::vector<unsigned> m_inputs;
  std::vector<unsigned> m_to_keep;
  std::unordered_map<gimple *, last_run> m_last_runs;
  unsigned m_stores_so_far = 0;
  /* The origin of the test behind the next merges.  */
  unsigned m_last_selection = 0;
};

void
tracer::entered (const class loop *loop, double weight)
{
  if (steps_through (loop))
    result.loops[loop->num].entries += weight;
}

unsigned
tracer::executed (gimple *stmt, bool folded, double weight)
{
  const bool looked_up = m_setting.looked_up.count (stmt);
  result.copied_size += 1;
  if (m_setting.gone.count (stmt) && !looked_up)
    return 0;

  /* What repeats with the same operands is hoisted from the rolled loop, and
     shared between the copies of the unrolled one.  */
  const bool has_effect = gimple_vdef (stmt) || is_branch (stmt)
                          || gimple_has_side_effects (stmt);
  const auto [last, first_run] = m_last_runs.try_emplace (stmt);
  std::vector<tree> &names = last->second.names_read;
  if (first_run)
    names = names_read_by (stmt);
  const hashval_t operands = hash_operands (stmt, names);
  if (!first_run && !has_effect && !looked_up
      && last->second.operands == operands)
    return last->second.origin;
  m_stores_so_far += gimple_vdef (stmt) != NULL_TREE;

  const cost lookup
      = looked_up ? m_costs.target ().cost_of (m_costs.target ().lookup (0))
                  : cost ();
  charge_rolled (gimple_bb (stmt)->loop_father,
                 weight
                     * (looked_up ? lookup : m_costs.in_loop (stmt)).cycles);
  last->second.operands = operands;
  last->second.origin = 0;
  if (folded)
    return 0;
  result.folds_library_results |= gcc_may_fold (stmt, names);

  unsigned *earlier_load = first_load_like (stmt);
  if (earlier_load && *earlier_load)
    return last->second.origin = *earlier_load;

  cost price
      = looked_up ? lookup : m_costs.in_copy (stmt, m_machine.values ());
  price.cycles *= weight;
  price.size *= copies_asked_around (stmt);
  note_access (stmt, price);
  const unsigned origin = last->second.origin = add_copy (names, price);
  if (earlier_load)
    *earlier_load = origin;
  if (only_selects (stmt))
    m_last_selection = origin;
  else if (has_effect)
    keep (origin);
  return origin;
}

unsigned
tracer::merged (const value &a, const value &b)
{
  m_inputs.insert (m_inputs.end (), { a.origin, b.origin, m_last_selection });
  return close_copy ({});
}

bool
tracer::finished (basic_block block, double weight)
{
  class loop *loop = block->loop_father;
  if (block == loop->header && steps_through (loop))
    {
      uint64_t &most = result.loops[loop->num].most_latch_runs;
      most = std::max (most, m_machine.iteration (loop));
    }
  if (block == loop->latch)
    {
      const cost closing = m_costs.of_back_edge (loop).repeated (weight);
      const double moves = weight * m_costs.of_moves (loop).cycles;
      charge_rolled (loop, moves);
      const double charged = charge_rolled (loop, closing.cycles);
      if (steps_through (loop))
        result.back_edge_cycles += charged;
      else
        {
          result.unrolled += { closing.size, closing.cycles + moves };
          result.leaves_loops |= !is_gone (loop);
          for (gimple *stmt : statements_of (loop->header))
            if (const gphi *phi = dyn_cast<gphi *> (stmt))
              keep (m_machine
                        .values ()[PHI_ARG_DEF_FROM_EDGE (
                            phi, single_succ_edge (block))]
                        .origin);
        }
    }
  return result.unrolled.size <= m_setting.max_size
         && result.copied_size <= m_setting.max_copied_size;
}

hashval_t
tracer::hash_operands (gimple *stmt, const std::vector<tree> &names) const
{
  inchash::hash state;
  for (tree name : names)
    {
      const value operand = m_machine.values ()[name];
      state.add_int (operand.origin);
      state.add_hwi (operand.bits);
      if (operand.kind == value::form::constant)
        inchash::add_expr (operand.node, state);
    }
  state.add_int (m_stable_loads.count (stmt) || !gimple_vuse (stmt)
                     ? 0
                     : m_stores_so_far);
  return state.end ();
}

/* Where the origin is kept of the one copy that will load what STMT does; null
   if it cannot share one.  */
unsigned *
tracer::first_load_like (gimple *stmt)
{
  if (!m_stable_loads.count (stmt))
    return nullptr;
  const value place = address_of (memory_operand (stmt), m_machine.values ());
  return place.known () ? &m_loaded[{ place.node, place.bits }] : nullptr;
}

unsigned
tracer::add_copy (const std::vector<tree> &names, cost price)
{
  for (tree name : names)
    m_inputs.push_back (m_machine.values ()[name].origin);
  return close_copy (price);
}

/* Make a copy that reads the inputs which were added since the last one.  */
unsigned
tracer::close_copy (cost price)
{
  double start = 0;
  for (size_t i = m_copies.back ().inputs_end; i < m_inputs.size (); i++)
    start = std::max (start, m_copies[m_inputs[i]].ready);
  m_copies.push_back ({ price, m_inputs.size (), start + price.latency });
  return m_copies.size () - 1;
}

void
tracer::keep (unsigned origin)
{
  for (m_to_keep.push_back (origin); !m_to_keep.empty ();)
    {
      const unsigned next = m_to_keep.back ();
      m_to_keep.pop_back ();
      statement_copy &copy = m_copies[next];
      if (next == 0 || std::exchange (copy.kept, true))
        continue;
      result.unrolled += copy.price;
      result.longest_chain = std::max (result.longest_chain, copy.ready);
      for (size_t i = m_copies[next - 1].inputs_end; i < copy.inputs_end; i++)
        m_to_keep.push_back (m_inputs[i]);
    }
}

void
tracer::keep_results ()
{
  for (gimple *stmt : statements_of (m_root))
    for (tree name : names_set_by (stmt))
      if (used_after (name, m_root))
        keep (m_machine.values ()[name].origin);
  result.folds_library_results |= m_copies[doubt].kept;
}

/* Whether STMT, which the evaluator has left, is a math call that gets a
   constant argument in its copy.  GCC makes x * x of pow (x, 2).  */
bool
tracer::gcc_may_fold (gimple *stmt, const std::vector<tree> &names) const
{
  return must_not_fold (stmt)
         && std::any_of (names.begin (), names.end (), [&] (tree name) {
              return m_machine.values ()[name].is_number ();
            });
}

void
tracer::note_access (gimple *stmt, cost &price)
{
  tree reference = memory_operand (stmt);
  if (!reference)
    return;
  const value place = address_of (reference, m_machine.values ());
  if (place.known () && is_interposable_constant (place.node))
    result.reads_interposable_data = true;
  tree object = object_behind (reference);
  if (object && VAR_P (object) && !is_global_var (object))
    {
      unroll_trace::array_record &record = result.local_objects[object];
      record.all_indices_constant &= place.known () && place.node == object;
      record.accesses += price;
    }
  /* Once it lies at one place for a whole outer loop, GCC can often hoist it
     or take its value from a neighbouring access.  */
  else if (class loop *outer = loop_outer (m_root);
           place.known () && loop_outer (outer)
           && !defined_in (place.node, outer))
    price.cycles /= 2;
}

/* Returns what is left of CYCLES if the loop vectorises.  */
double
tracer::charge_rolled (const class loop *loop, double cycles)
{
  if (const auto found = m_setting.unrolled.find (loop->num);
      found != m_setting.unrolled.end ())
    cycles /= found->second;
  result.rolled_cycles += cycles;
  return cycles;
}

/* Loops that stay may yet be unrolled by the counts of their pragmas.  */
double
tracer::copies_asked_around (gimple *stmt) const
{
  double copies = 1;
  for (class loop *loop = gimple_bb (stmt)->loop_father; !steps_through (loop);
       loop = loop_outer (loop))
    copies *= std::max (notes_on (loop).asked.unroll_count, 1U);
  return copies;
}

bool
tracer::is_gone (const class loop *loop) const
{
  edge exit = single_exit (loop);
  return exit && m_setting.gone.count (test_ending (exit->src));
}

} // namespace

unroll_trace
trace_unrolling (class loop *root, const trace_setting &setting,
                 evaluator &machine, cost_model &costs)
{
  /* A loop without statements is only stopped by its steps.  */
  constexpr double steps_for_a_statement = 64;
  tracer watcher (root, setting, machine, costs);
  const double steps
      = std::min (setting.max_copied_size * steps_for_a_statement,
                  double (evaluator::steps_for_a_nest));
  watcher.result.outcome = machine.run (root, watcher, uint64_t (steps));
  if (watcher.result.outcome == evaluator::outcome::complete)
    watcher.keep_results ();
  return std::move (watcher.result);
}

} // namespace loopcost
