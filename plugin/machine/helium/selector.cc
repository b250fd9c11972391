#include "machine/helium/selector.h"
#include "spelling.h"

namespace loopcost::helium
{
namespace
{

op_kind
unit_for (std::string_view name, std::string_view type)
{
  for (const std::string_view part : { "mul", "ml", "fm", "addv", "addlv" })
    if (name.find (part) != name.npos)
      return op_kind::vector_product;
  return type.find ('f') == type.npos ? op_kind::vector_integer
                                      : op_kind::vector_product;
}

} // namespace

tree
vector_of_lanes (unsigned bits)
{
  return build_vector_type (build_nonstandard_integer_type (bits, true),
                            vector_bits / bits);
}

std::vector<slot>
instruction::inputs () const
{
  std::vector<slot> all (slots.begin () + has_result (), slots.end ());
  if (test)
    all.insert (all.end (), { test->a, test->b });
  if (limit && needs_limit ())
    all.push_back (*limit);
  return all;
}

selector::selector (const vector_job &job, const layout &wanted)
    : m_job (job), m_layout (wanted), m_pool (*job.pool),
      m_bits (wanted.lane_bits)
{
  m_program.lane_bits = m_bits;
  m_program.results.resize (job.reductions.size ());
  for (size_t i = 0; i < job.reductions.size (); i++)
    m_program.results[i].rest = job.reductions[i].initial;
}

slot
selector::fail ()
{
  m_has_failed = true;
  return add_operand ({});
}

std::string
selector::type (char letter) const
{
  return format (".%c%u", letter, m_bits);
}

/* Without a sign, the values are too wide for the lanes.  */
std::string
selector::type_by (sign is_signed)
{
  m_has_failed |= !is_signed;
  return type (is_signed.value_or (true) ? 's' : 'u');
}

selector::sign
selector::sign_of (const std::vector<const formula *> &values) const
{
  for (const bool is_signed : { true, false })
    if (std::all_of (values.begin (), values.end (), [&] (const formula *x) {
          return x->fits ({ m_bits, is_signed });
        }))
      return is_signed;
  return std::nullopt;
}

slot
selector::add_operand (operand made)
{
  std::vector<operand> &all = m_program.operands;
  const bool is_input = made.what == operand::form::scalar_input
                        || made.what == operand::form::vector_input;
  for (slot known = 0; is_input && known < all.size (); known++)
    if (all[known].what == made.what
        && operand_equal_p (all[known].value, made.value))
      return known;
  if (!made.type)
    made.type = made.value ? TREE_TYPE (made.value) : vector_of_lanes (32);
  all.push_back (made);
  return all.size () - 1;
}

slot
selector::scalar (tree value)
{
  return add_operand ({ operand::form::scalar_input,
                        FLOAT_TYPE_P (TREE_TYPE (value))
                            ? value
                            : fold_convert (sizetype, value),
                        NULL_TREE, register_set::general });
}

slot
selector::scalar (const formula *x)
{
  return scalar (x->what == formula::kind::uniform
                     ? x->value
                     : wide_int_to_tree (sizetype, x->range.low));
}

slot
selector::state (tree value, tree type, register_set registers)
{
  const slot made
      = add_operand ({ VECTOR_TYPE_P (type) ? operand::form::vector_state
                                            : operand::form::scalar_state,
                       value, type, registers });
  m_varying.insert (made);
  return made;
}

/* GCC keeps it among the code.  */
slot
selector::table (const std::vector<offset_int> &numbers)
{
  const size_t lanes = m_layout.lanes ();
  if (m_layout.shape != layout::form::straight && lanes % numbers.size () != 0)
    return fail ();
  tree vector = vector_of_lanes (m_bits);
  std::vector<unsigned char> bytes;
  for (size_t lane = 0; lane < lanes; lane++)
    for (unsigned bit = 0; bit < m_bits; bit += BITS_PER_UNIT)
      bytes.push_back (
          wi::extract_uhwi (numbers[(m_part * lanes + lane) % numbers.size ()],
                            bit, BITS_PER_UNIT));
  return add_operand (
      { operand::form::vector_input,
        native_interpret_expr (vector, bytes.data (), int (bytes.size ())) });
}

/* Lanes from FIRST in steps of 1, 2, 4 or 8, up or down.  If it GOES_ON, each
   vector starts where the last has ended.  */
slot
selector::count_up (unsigned first, int step, bool goes_on)
{
  instruction made{ step > 0 ? "vidup" : "vddup", type ('u'),
                    format ("$0, $1, #%d", std::abs (step)) };
  const auto [entry, fresh]
      = m_computed.try_emplace ({ made.name + made.text, {}, first, goes_on });
  if (!fresh)
    return entry->second;
  made.slots = { add_operand ({}),
                 state (size_int (first), sizetype, register_set::even) };
  if (goes_on)
    {
      made.steps = made.slots[1];
      m_varying.insert (made.slots[0]);
    }
  (goes_on ? m_program.body : m_program.prelude).push_back (made);
  return entry->second = made.slots[0];
}

/* The slots of MADE lack its result, if it has one.  */
slot
selector::add (instruction made)
{
  made.limit = m_limit;
  if (!made.access && made.work.kind == op_kind::vector_integer)
    made.work.kind = unit_for (made.name, made.type);
  if (!made.has_result ())
    {
      m_program.body.push_back (made);
      return made.slots[0];
    }
  made.slots.insert (made.slots.begin (), 0);
  const std::vector<slot> inputs = made.inputs ();
  const auto [entry, fresh] = m_computed.try_emplace (
      { made.name + made.type + made.text
            + (made.test ? made.test->type + made.test->relation : ""),
        inputs, made.offset, made.rank });
  if (!fresh && !made.steps)
    return entry->second;

  made.slots[0] = entry->second = add_operand ({});
  const bool varies
      = (made.access && !m_layout.hoisted.count (*made.access))
        || std::any_of (inputs.begin (), inputs.end (), [this] (slot input) {
             return m_varying.count (input);
           });
  if (varies)
    m_varying.insert (made.slots[0]);
  (varies ? m_program.body : m_program.prelude).push_back (made);
  return made.slots[0];
}

/* LAST is the text of a further operand.  */
slot
selector::compute (const char *name, const std::string &type,
                   const std::vector<slot> &inputs, const std::string &last,
                   effect does)
{
  instruction made{ name, type, "$0", inputs };
  for (size_t i = 1; i <= inputs.size () - (does == effect::adds_to_copy); i++)
    made.text += format (", $%zu", i);
  made.text += last;
  made.does = does;
  return add (made);
}

slot
selector::shift (const char *name, const std::string &type, slot x,
                 unsigned amount)
{
  return amount ? compute (name, type, { x }, format (", #%u", amount)) : x;
}

void
selector::add_vector ()
{
  m_lowered.clear ();
  for (auto &[key, slots] : m_delays)
    slots.first.reset ();
  add_stores ();
  for (size_t number = 0; number < m_job.reductions.size (); number++)
    add_reduction (number);
  for (const formula *x : m_job.outputs)
    m_program.outputs.push_back (low (x, m_bits));
}

std::optional<program>
selector::run ()
{
  const unsigned lanes = m_layout.lanes ();
  if (m_layout.shape == layout::form::straight)
    for (uint64_t left = *m_job.known_count (); left > 0; m_part++)
      {
        if (left < lanes)
          m_limit = scalar (size_int (left));
        add_vector ();
        left -= std::min<uint64_t> (left, lanes);
      }
  else
    {
      const bool is_whole = m_program.has_only_whole_vectors
          = m_layout.shape == layout::form::whole_loop;
      (m_layout.is_loop () ? m_program.count : m_limit)
          = scalar (is_whole ? fold_build2 (TRUNC_DIV_EXPR, sizetype,
                                            m_job.count, size_int (lanes))
                             : m_job.count);
      m_program.may_be_empty = m_job.may_be_empty;
      add_vector ();
      std::vector<instruction> &body = m_program.body;
      body.insert (body.end (), m_steps.begin (), m_steps.end ());
    }
  /* Without a pair, it would only be a worse kind of loop.  */
  m_has_failed |= m_program.has_only_whole_vectors && m_program.pairs.empty ();
  return m_has_failed ? std::nullopt : std::optional (std::move (m_program));
}

std::optional<program>
select_instructions (const vector_job &job, const layout &wanted)
{
  return selector (job, wanted).run ();
}

} // namespace loopcost::helium
