#include "opt/helium/emit.h"
#include "loop/addresses.h"
#include "opt/rewrite/profile.h"

namespace loopcost
{
namespace
{

const char *
constraint_for (helium::register_set registers)
{
  switch (registers)
    {
    case helium::register_set::vector:
      return "w";
    case helium::register_set::general:
      return "r";
    case helium::register_set::even:
      return "Te";
    case helium::register_set::low:
      return "l";
    }
  gcc_unreachable ();
}

using helium::slot;
using stage = vector_code::stage;

class vector_emitter
{
public:
  vector_emitter (const vector_code &code, location_t where,
                  const renaming &rename, const renaming &vector_for)
      : m_code (code), m_operands (code.program.operands), m_location (where),
        m_rename (rename), m_vector_for (vector_for)
  {
  }

  vector_results emit (builder &at);

private:
  void emit_stage (stage wanted, builder &at);
  void emit_kept (builder &ahead, builder &at);
  void emit_asm (const helium::listing &part, builder &at);
  tree value_of (slot number, builder &at, int64_t lead = 0);
  tree result_of (size_t number, builder &at);

  const vector_code &m_code;
  const std::vector<helium::operand> &m_operands;
  const location_t m_location;
  const renaming &m_rename, &m_vector_for;
  std::map<slot, tree> m_results;
};

tree
vector_emitter::value_of (slot number, builder &at, int64_t lead)
{
  if (m_results.count (number))
    return m_results[number];
  tree value = m_operands[number].value;
  return at.emit (lead ? size_sum (value, size_int (lead)) : value,
                  VECTOR_TYPE_P (m_operands[number].type) ? m_vector_for
                                                          : m_rename);
}

/* GCC would move or drop an asm that is not volatile, whatever memory it uses.
   It would also run a loop ahead of the test that makes its count valid.  */
void
vector_emitter::emit_asm (const helium::listing &part, builder &at)
{
  const auto constraint_of = [&] (slot number) {
    return part.high_operands.count (number)
               ? "h"
               : constraint_for (m_operands[number].registers);
  };
  std::vector<tree> outputs, inputs;
  inputs.reserve (part.inputs.size () + part.outputs.size ());
  for (const slot number : part.inputs)
    inputs.push_back (
        asm_operand (constraint_of (number), value_of (number, at)));
  for (const slot number : part.outputs)
    {
      const helium::operand &output = m_operands[number];
      if (output.value)
        inputs.push_back (asm_operand (
            std::to_string (outputs.size ()).c_str (),
            value_of (number, at,
                      part.leads.count (number) ? part.leads.at (number)
                                                : 0)));
      const std::string constraint = (number == part.late_output ? "=" : "=&")
                                     + std::string (constraint_of (number));
      outputs.push_back (
          asm_operand (constraint.c_str (),
                       m_results[number] = make_ssa_name (output.type)));
    }

  std::string text = part.lines[0] + part.traits.text ();
  for (size_t i = 1; i < part.lines.size (); i++)
    text += "\n\t" + part.lines[i];
  std::vector<std::string> clobbers = part.clobbers;
  if (part.accesses_memory)
    clobbers.emplace_back ("memory");
  gasm *stmt = build_asm (text, outputs, inputs, clobbers);
  gimple_asm_set_volatile (stmt, part.accesses_memory || part.is_loop);
  gimple_set_location (stmt, m_location);
  at.add (stmt);
}

void
vector_emitter::emit_stage (stage wanted, builder &at)
{
  for (const auto &[when, part] : m_code.prelude)
    if (when == wanted)
      emit_asm (part, at);
}

/* Halving turns 1 into 0, but leaves -1 as it is.  */
void
vector_emitter::emit_kept (builder &ahead, builder &at)
{
  constexpr double chance_of_keeping = 0.9;
  tree is_stale = variable (integer_type_node);
  ahead.store (is_stale, ahead.emit (fold_build3 (
                             COND_EXPR, integer_type_node,
                             m_code.hoisted.test.condition (),
                             integer_one_node, integer_minus_one_node)));
  basic_block ready = at.label ();
  at.branch (build2 (EQ_EXPR, boolean_type_node, at.load (is_stale),
                     integer_zero_node),
             chance_of_keeping, ready);
  at.block ()->count = ready->count.apply_probability (
      probability_of (1 - chance_of_keeping));
  at.store (is_stale, at.compute (RSHIFT_EXPR, at.load (is_stale), 1));
  emit_stage (stage::kept, at);

  std::map<slot, tree> holders;
  for (const auto &[when, part] : m_code.prelude)
    for (const slot number : part.outputs)
      if (when == stage::kept && !m_operands[number].value)
        at.store (holders[number] = variable (m_operands[number].type),
                  m_results[number]);
  at.place (ready);
  for (const auto &[number, holder] : holders)
    m_results[number] = at.load (holder);
}

tree
vector_emitter::result_of (size_t number, builder &at)
{
  const reduction &wanted = m_code.job.reductions[number];
  const helium::partial_results &found = m_code.program.results[number];
  tree type = wanted.type;
  tree total = found.rest ? at.convert (type, at.emit (found.rest, m_rename))
                          : NULL_TREE;
  const auto join = [&] (tree value) {
    value = at.convert (type, value);
    total = !total ? value
            : FLOAT_TYPE_P (type)
                ? at.compute (wanted.code, total, value)
                : at.emit (build2 (wanted.code, type, total, value));
  };
  for (const auto &[state, factor] : found.parts)
    if (tree value = m_results.at (state); VECTOR_TYPE_P (TREE_TYPE (value)))
      for (unsigned bit = 0; bit < helium::vector_bits; bit += BITS_PER_WORD)
        join (at.load (build3 (
            BIT_FIELD_REF, FLOAT_TYPE_P (type) ? type : unsigned_type_node,
            value, bitsize_int (BITS_PER_WORD), bitsize_int (bit))));
    else
      join (factor ? at.compute (MULT_EXPR, value, at.emit (factor, m_rename))
                   : value);
  if (!wanted.limit)
    return total;
  /* Without a branch, whose time would tell of the data.  */
  tree beyond = at.compute (
      RSHIFT_EXPR,
      at.compute (MINUS_EXPR, at.convert (type, wanted.limit), total),
      TYPE_PRECISION (type) - 1);
  tree change
      = at.compute (BIT_XOR_EXPR, total, at.convert (type, wanted.limit));
  return at.compute (BIT_XOR_EXPR, total,
                     at.compute (BIT_AND_EXPR, change, beyond));
}

vector_results
vector_emitter::emit (builder &at)
{
  if (class loop *around = m_code.hoisted.around)
    {
      builder ahead (loop_preheader_edge (around));
      emit_stage (stage::ahead, ahead);
      if (!m_code.hoisted.kept.empty ())
        emit_kept (ahead, at);
    }
  emit_stage (stage::each_time, at);
  if (!m_code.body.lines.empty ())
    emit_asm (m_code.body, at);
  vector_results results;
  for (size_t number = 0; number < m_code.job.reductions.size (); number++)
    results.reductions.push_back (result_of (number, at));
  for (const slot number : m_code.program.outputs)
    results.outputs.push_back (value_of (number, at));
  return results;
}

} // namespace

vector_results
emit_vectors (const vector_code &code, builder &at, location_t where,
              const renaming &rename, const renaming &vector_for)
{
  return vector_emitter (code, where, rename, vector_for).emit (at);
}

} // namespace loopcost
