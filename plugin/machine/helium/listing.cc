#include "machine/helium/listing.h"
#include "machine/helium/schedule.h"
#include "spelling.h"

namespace loopcost::helium
{
namespace
{

using form = operand::form;

constexpr unsigned all_vector_registers = 8;
/* Of r0 to r12.  One may hold the frame, and one is left to GCC.  */
constexpr unsigned all_general_registers = 11;
/* Of r0 to r7, one of which may hold the frame.  */
constexpr unsigned all_low_registers = 7;
constexpr unsigned longest_predicated_block = 4;

struct line
{
  std::string name, type, operands;
  operation_run work;
  bool is_predicated = false;
};

class writer
{
public:
  writer (const program &whole, std::vector<instruction> code, bool is_loop)
      : m_whole (whole), m_code (std::move (code)), m_is_loop (is_loop)
  {
  }

  std::optional<listing> write (const std::vector<slot> &results);

private:
  void find_operands (const std::vector<slot> &results);
  void add_instruction (size_t position);
  void set_predicate (const instruction &next);
  const std::pair<slot, slot> *pair_of (slot value) const;
  void take_registers (const std::vector<slot> &values);
  void allocate (const instruction &next, size_t position);
  std::string name_of (slot value, char part = 0) const;
  std::string address_in (size_t position) const;
  std::string operands_of (size_t position) const;
  void write_lines ();
  bool fits_general_registers () const;
  void choose_high_operands ();

  const program &m_whole;
  const std::vector<instruction> m_code;
  const bool m_is_loop;
  listing m_listing;
  std::vector<line> m_lines;

  std::map<slot, size_t> m_last_uses;
  std::map<slot, unsigned> m_registers;
  /* The second of a pair has its register before it is one of these.  */
  std::set<slot> m_made;
  /* What each temporary register holds.  */
  std::vector<std::optional<slot>> m_holders;
  /* What the predicate register holds.  */
  std::optional<slot> m_limit;
  std::optional<lane_test> m_test;
  bool m_has_predicate = false;
};

void
writer::find_operands (const std::vector<slot> &results)
{
  std::set<slot> made, outputs, inputs;
  if (m_is_loop)
    inputs.insert (*m_whole.count);
  for (size_t position = 0; position < m_code.size (); position++)
    {
      const instruction &next = m_code[position];
      for (const slot input : next.inputs ())
        {
          m_last_uses[input] = position;
          const form what = m_whole.operands[input].what;
          if (what == form::scalar_state || what == form::vector_state)
            outputs.insert (input);
          else if (!made.count (input))
            inputs.insert (input);
        }
      if (next.has_result ())
        made.insert (next.slots[0]);
      if (next.access && m_whole.operands[next.slots[1]].stride)
        m_listing.leads[next.slots[1]] = next.offset;
    }
  for (const slot result : results)
    if (made.count (result))
      outputs.insert (result);
  m_listing.outputs.assign (outputs.begin (), outputs.end ());
  m_listing.inputs.assign (inputs.begin (), inputs.end ());
  if (!m_is_loop && m_code.back ().does == instruction::effect::sets)
    m_listing.late_output = m_code.back ().slots[0];
}

/* PART is a letter that GCC takes for one word of a pair.  */
std::string
writer::name_of (slot value, char part) const
{
  if (m_registers.count (value))
    return format ("q%u", m_registers.at (value));
  std::vector<slot> all = m_listing.outputs;
  all.insert (all.end (), m_listing.inputs.begin (), m_listing.inputs.end ());
  if (VECTOR_TYPE_P (m_whole.operands[value].type))
    part = 'q';
  return "%" + std::string (part != 0, part)
         + std::to_string (std::find (all.begin (), all.end (), value)
                           - all.begin ());
}

std::string
writer::address_in (size_t position) const
{
  const slot pointer = m_code[position].slots[1];
  const int64_t stride = m_whole.operands[pointer].stride;
  const std::string base = "[" + name_of (pointer);
  if (stride && m_last_uses.at (pointer) == position)
    return base
           + (stride == pair_bytes ? "]!" : format ("], #%d", int (stride)));
  const int64_t offset
      = m_code[position].offset - (stride ? m_listing.leads.at (pointer) : 0);
  return base + (offset ? format (", #%d]", int (offset)) : "]");
}

std::string
writer::operands_of (size_t position) const
{
  const instruction &next = m_code[position];
  std::string text;
  for (const char *at = next.text.c_str (); *at; at++)
    if (*at != '$')
      text += *at;
    else if (*++at == 'A')
      text += address_in (position);
    else if (*at == 'P')
      text += "{" + name_of (pair_of (next.slots[0])->first) + ", "
              + name_of (pair_of (next.slots[0])->second) + "}";
    else
      text += ISDIGIT (*at) ? name_of (next.slots[*at - '0'])
                            : name_of (next.slots[0], *at);
  return text;
}

void
writer::set_predicate (const instruction &next)
{
  const std::optional<slot> limit
      = next.needs_limit () ? next.limit : std::nullopt;
  const bool has_test
      = m_test && next.test && m_test->key () == next.test->key ();
  if ((!limit && !next.test)
      || (limit == m_limit && (has_test || (!m_test && !next.test))))
    return;
  if (limit && (limit != m_limit || m_test))
    m_lines.push_back (
        { "vctp", format (".%u", m_whole.lane_bits), name_of (*limit), {} });
  if (next.test)
    m_lines.push_back ({ "vcmp",
                         next.test->type,
                         next.test->relation + ", " + name_of (next.test->a)
                             + ", " + name_of (next.test->b),
                         { op_kind::vector_integer },
                         limit.has_value () });
  m_limit = limit;
  m_test = next.test;
  m_has_predicate = true;
}

const std::pair<slot, slot> *
writer::pair_of (slot value) const
{
  for (const std::pair<slot, slot> &pair : m_whole.pairs)
    if (pair.first == value || pair.second == value)
      return &pair;
  return nullptr;
}

/* The lowest free ones in a row.  */
void
writer::take_registers (const std::vector<slot> &values)
{
  const size_t used = m_holders.size ();
  m_holders.resize (used + values.size ());
  size_t number = std::search_n (m_holders.begin (), m_holders.end (),
                                 values.size (), std::nullopt)
                  - m_holders.begin ();
  for (const slot value : values)
    m_holders[m_registers[value] = number++] = value;
  m_holders.resize (std::max (used, number));
}

void
writer::allocate (const instruction &next, size_t position)
{
  const auto release = [&] (bool even_if_read_here) {
    for (std::optional<slot> &held : m_holders)
      if (held && m_made.count (*held)
          && (!m_last_uses.count (*held)
              || m_last_uses[*held] < position + even_if_read_here))
        held.reset ();
  };
  const slot result = next.slots[0], source = next.slots.back ();
  const bool copies = next.does == instruction::effect::adds_to_copy;
  const std::pair<slot, slot> *pair = pair_of (result);
  const bool is_placed = m_registers.count (result)
                         || std::count (m_listing.outputs.begin (),
                                        m_listing.outputs.end (), result);
  release (next.does == instruction::effect::sets);
  if (!is_placed && !pair && copies && m_registers.count (source)
      && m_last_uses[source] == position)
    m_holders[m_registers[result] = m_registers[source]] = result;
  else if (!is_placed)
    take_registers (pair ? std::vector{ pair->first, pair->second }
                         : std::vector{ result });
  m_made.insert (result);
  if (copies && name_of (result) != name_of (source))
    m_lines.push_back ({ "vmov",
                         "",
                         name_of (result) + ", " + name_of (source),
                         { op_kind::vector_integer } });
}

void
writer::add_instruction (size_t position)
{
  const instruction &next = m_code[position];
  set_predicate (next);
  if (next.has_result ())
    allocate (next, position);
  if (next.name.empty ())
    return;
  m_lines.push_back (
      { next.name, next.type, operands_of (position), next.work,
        !next.chooses && (next.test || (next.limit && next.needs_limit ())) });
  m_listing.accesses_memory |= next.access.has_value ();
  m_listing.traits.stores |= next.does == instruction::effect::stores;
  m_listing.traits.saturates |= starts_with (next.name, "vq");
}

/* A few predicated lines need a vpst, or a comparison that serves as one.  */
void
writer::write_lines ()
{
  size_t left_in_block = 0;
  for (auto next = m_lines.begin (); next != m_lines.end (); ++next)
    {
      const bool compares = next->name == "vcmp" && !next->is_predicated;
      size_t block = 0;
      for (auto after = next + compares;
           left_in_block == 0 && after != m_lines.end ()
           && after->is_predicated && block < longest_predicated_block;
           ++after)
        block++;
      std::string name = next->name + (next->is_predicated ? "t" : "");
      if (block && compares)
        name = "vp" + std::string (block, 't');
      else if (block)
        {
          m_listing.lines.push_back ("vps" + std::string (block, 't'));
          m_listing.work.emplace_back ();
        }
      left_in_block += block - next->is_predicated;
      m_listing.lines.push_back (name + next->type + "\t" + next->operands);
      m_listing.work.push_back (next->work);
    }
}

unsigned
general_registers_for (const operand &value)
{
  return VECTOR_TYPE_P (value.type) ? 0
                                    : 1 + (TYPE_MODE (value.type) == DImode);
}

/* Fewer registers are even or low, and a pair starts at an even one.  */
bool
writer::fits_general_registers () const
{
  unsigned all = 0, even = 0, low = 0, operands = 0;
  for (const std::vector<slot> &slots :
       { m_listing.outputs, m_listing.inputs })
    for (const slot number : slots)
      {
        const operand &value = m_whole.operands[number];
        all += general_registers_for (value);
        even += general_registers_for (value) == 2
                || value.registers == register_set::even;
        low += value.registers == register_set::low;
        operands += 1 + (value.what >= form::vector_state);
      }
  const auto fixed = unsigned (std::count (fixed_regs, fixed_regs + 13, 1));
  return all + fixed <= all_general_registers
         && std::max (even, low) + fixed <= all_general_registers / 2
         && operands <= MAX_RECOG_OPERANDS;
}

/* GCC reloads a spilled operand into a low register although any would do, and
   gives up when those run out.  So the last ones must ask for high ones.  */
void
writer::choose_high_operands ()
{
  std::vector<slot> slots = m_listing.outputs;
  slots.insert (slots.end (), m_listing.inputs.begin (),
                m_listing.inputs.end ());
  const auto takes_any = [&] (slot number) {
    const operand &value = m_whole.operands[number];
    return value.registers == register_set::general
           && general_registers_for (value) == 1;
  };
  std::stable_partition (slots.begin (), slots.end (),
                         std::not_fn (takes_any));
  unsigned taken = 0;
  for (const slot number : slots)
    {
      taken += general_registers_for (m_whole.operands[number]);
      if (taken > all_low_registers && takes_any (number))
        m_listing.high_operands.insert (number);
    }
}

std::optional<listing>
writer::write (const std::vector<slot> &results)
{
  find_operands (results);
  for (size_t position = 0; position < m_code.size (); position++)
    add_instruction (position);
  write_lines ();
  for (size_t number = 0; number < m_holders.size (); number++)
    m_listing.clobbers.push_back (format ("q%zu", number));
  m_listing.vector_registers = m_holders.size ();
  for (const std::vector<slot> &slots :
       { m_listing.outputs, m_listing.inputs })
    for (const slot number : slots)
      m_listing.vector_registers
          += VECTOR_TYPE_P (m_whole.operands[number].type);
  if (m_listing.vector_registers > all_vector_registers
      || !fits_general_registers ())
    return std::nullopt;

  choose_high_operands ();
  if (m_has_predicate)
    m_listing.clobbers.emplace_back ("p0");
  if (!m_is_loop)
    return m_listing;
  std::vector<std::string> &lines = m_listing.lines;
  const char *tail = m_whole.has_only_whole_vectors ? "" : "tp";
  const std::string size = *tail ? format (".%u", m_whole.lane_bits) : "";
  lines.insert (
      lines.begin (),
      { format (m_whole.may_be_empty ? "wls%s%s\tlr, %s, .Lnone%%="
                                     : "dls%s%s\tlr, %s",
                tail, size.c_str (), name_of (*m_whole.count).c_str ()),
        ".Lnext%=:" });
  lines.push_back (format ("le%s\tlr, .Lnext%%=", tail));
  if (m_whole.may_be_empty)
    lines.emplace_back (".Lnone%=:");
  m_listing.clobbers.emplace_back ("lr");
  m_listing.is_loop = true;
  return m_listing;
}

} // namespace

std::optional<listing>
write_listing (const program &whole, const std::vector<instruction> &code,
               const std::vector<slot> &results, bool is_loop)
{
  /* That is far within the reach of letp.  */
  constexpr size_t most_instructions = 128;
  if (code.empty () && !is_loop)
    return listing ();
  if (code.empty () || code.size () > most_instructions)
    return std::nullopt;
  for (const size_t reach : { 6, 0 })
    if (std::optional<listing> written
        = writer (whole, schedule (code, reach), is_loop).write (results))
      return written;
  return std::nullopt;
}

} // namespace loopcost::helium
