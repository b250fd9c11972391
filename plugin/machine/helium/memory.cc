/* The part of the selector that loads and stores.  A whole vector is moved as
   sixteen bytes, which is as fast as in any other way and needs no alignment.
 */

#include "loop/addresses.h"
#include "machine/helium/selector.h"
#include "spelling.h"

namespace loopcost::helium
{
namespace
{

constexpr int64_t largest_offset = 127;

char
size_letter (int64_t bytes)
{
  return bytes == 1 ? 'b' : bytes == 2 ? 'h' : 'w';
}

} // namespace

/* An access at SHIFT bytes before the access NUMBER, which moves by STRIDE.
   It shares a pointer that lies within REACH, at a MULTIPLE of bytes.  */
instruction
selector::at_pointer (size_t number, int64_t shift, int64_t stride,
                      int64_t reach, int64_t multiple)
{
  const lane_access &access = m_job.accesses[number];
  const int64_t offset = access.where.offset - shift + m_part * stride;
  auto shared = std::find_if (
      m_pointers.begin (), m_pointers.end (), [&] (const pointer &other) {
        const lane_access &owner = m_job.accesses[other.access];
        return owner.where.base == access.where.base
               && owner.constant_step () == access.constant_step ()
               && m_layout.hoisted.count (other.access)
                      == m_layout.hoisted.count (number)
               && std::abs (offset - other.offset) <= reach
               && (offset - other.offset) % multiple == 0;
      });
  if (shared == m_pointers.end ())
    {
      tree start = simplified (
          size_sum (access.start, size_int (offset - access.where.offset)));
      shared = m_pointers.insert (
          shared, { m_layout.is_loop ()
                        ? state (start, sizetype, register_set::general)
                        : scalar (start),
                    number, offset });
    }
  m_program.operands[shared->where].stride = m_layout.is_loop () ? stride : 0;
  instruction made{
    "", "", "$0, $A", { shared->where }, { op_kind::vector_access }
  };
  made.offset = offset - shared->offset;
  return made;
}

/* BYTES for each lane.  In a loop the pointer is moved to whichever access
   comes last, so only half of an instruction's reach is sure.  */
instruction
selector::contiguous (size_t number, int64_t bytes, int64_t shift)
{
  const bool is_whole = bytes * CHAR_BIT == m_bits;
  instruction made = at_pointer (number, shift, bytes * m_layout.lanes (),
                                 largest_offset / (1 + m_layout.is_loop ()),
                                 is_whole ? 1 : bytes);
  made.name = size_letter (is_whole ? 1 : bytes);
  made.type = std::to_string (is_whole ? CHAR_BIT : m_bits);
  if (!is_whole)
    {
      m_has_failed |= !m_job.accesses[number].is_aligned ();
      m_program.operands[made.slots[0]].registers = register_set::low;
    }
  return made;
}

/* Each of the two STEPS moves a half of both vectors.  */
instruction
selector::interleaved (size_t number, int64_t shift, unsigned step)
{
  instruction made = at_pointer (number, shift, pair_bytes, 0, 1);
  made.name = format ("2%u", step);
  made.type = std::to_string (m_bits);
  made.text = "$P, $A";
  m_has_failed |= !m_job.accesses[number].is_aligned ();
  return made;
}

slot
selector::load_from_pair (size_t number, int64_t offset)
{
  const slot first = add_access (interleaved (number, offset, 0), number);
  instruction rest = interleaved (number, offset, 1);
  rest.slots.push_back (first);
  const slot second = add_access (rest, number);
  m_program.pairs.emplace (first, second);
  /* This has no text, and only waits for the second step.  */
  return offset
             ? second
             : compute ("", "", { second, first }, "", effect::adds_to_copy);
}

/* The two registers have to be neighbours, which one that is shared may not
   become.  */
void
selector::store_pair (size_t number, int64_t shift, const formula *first,
                      const formula *second)
{
  /* An upper word shows which parts of the lower one are shared.  */
  exact (second);
  std::vector<slot> both;
  for (const formula *value : { first, second })
    {
      slot held = exact (value);
      const auto &pairs = m_program.pairs;
      if (!m_varying.count (held) || (!both.empty () && held == both[0])
          || std::any_of (pairs.begin (), pairs.end (),
                          [held] (const auto &pair) {
                            return pair.first == held || pair.second == held;
                          }))
        held = m_program.body
                   .emplace_back (instruction{
                       "vmov", "", "$0, $1", { add_operand ({}), held } })
                   .slots[0];
      both.push_back (held);
    }
  m_program.pairs.emplace (both[0], both[1]);
  for (const unsigned step : { 0, 1 })
    {
      instruction made = interleaved (number, shift, step);
      made.slots.push_back (both[1]);
      add_access (made, number, both[0]);
    }
}

/* A gather cannot step its pointer by itself.  */
slot
selector::moving_base (tree start, tree step)
{
  tree stride = size_product (step, size_int (m_layout.lanes ()));
  instruction advance{ "add", "", "$0, $0, $1", {}, {}, effect::updates };
  if (TREE_CODE (stride) == INTEGER_CST
      && std::abs (int_cst_value (stride)) <= UCHAR_MAX)
    advance.text = format ("$0, $0, #%d", int (int_cst_value (stride)));
  else
    advance.slots = { scalar (stride) };
  for (const instruction &other : m_steps)
    if (other.text == advance.text
        && (advance.slots.empty () || advance.slots[0] == other.slots[1])
        && operand_equal_p (m_program.operands[other.slots[0]].value, start))
      return other.slots[0];
  advance.slots.insert (advance.slots.begin (),
                        state (start, sizetype, register_set::general));
  return m_steps.emplace_back (advance).slots[0];
}

/* A vector of offsets has no sign, so the pointer goes to the lowest lane.  */
instruction
selector::scattered (size_t number)
{
  const lane_access &access = m_job.accesses[number];
  const int64_t lanes = m_layout.lanes ();
  const std::optional<int64_t> step = access.constant_step ();
  const bool falls = step.value_or (0) < 0;
  tree start = access.start;
  int64_t scale = access.bytes;
  const formula *distance = access.index;
  std::optional<slot> offsets;
  if (step && *step % scale == 0 && pow2p_hwi (std::abs (*step / scale))
      && std::abs (*step / scale) <= 8)
    offsets = count_up (falls ? -*step / scale * (lanes - 1) : 0,
                        int (*step / scale), false);
  else if (access.step)
    {
      scale = 1;
      const slot first
          = count_up (falls ? lanes - 1 : 0, falls ? -1 : 1, false);
      offsets = compute ("vmul", type ('i'),
                         { first, scalar (step ? size_int (std::abs (*step))
                                               : access.step) });
      m_has_failed |= m_bits < 32
                      && (!step || (std::abs (*step) * (lanes - 1)) >> m_bits);
    }
  else if (!distance)
    {
      const int64_t lowest
          = *std::min_element (access.offsets.begin (), access.offsets.end ());
      std::vector<offset_int> numbers;
      for (const int64_t offset : access.offsets)
        numbers.emplace_back (offset - lowest);
      start = size_sum (start, size_int (lowest));
      distance = m_pool.table (numbers);
    }
  if (distance)
    {
      if (distance->is (MULT_EXPR) && (*distance)[1]->equals (scale))
        distance = (*distance)[0];
      else
        scale = 1;
      m_has_failed |= m_bits < 32 && !distance->fits ({ m_bits, false });
      offsets = exact (distance);
    }
  else
    start = size_sum (
        start,
        size_product (access.step,
                      size_int (m_part * lanes + (falls ? lanes - 1 : 0))));
  m_has_failed |= !access.is_aligned ();

  start = simplified (start);
  const slot base = access.step && m_layout.is_loop ()
                        ? moving_base (start, access.step)
                        : scalar (start);
  instruction made{ std::string (1, size_letter (access.bytes)),
                    std::to_string (m_bits),
                    scale > 1
                        ? format ("$0, [$1, $2, uxtw #%d]", exact_log2 (scale))
                        : "$0, [$1, $2]",
                    { base, *offsets } };
  made.work = { op_kind::gather, double (lanes) };
  made.does = effect::sets_early;
  return made;
}

/* MADE has only the sizes of its name and type.  */
slot
selector::add_access (instruction made, size_t number,
                      std::optional<slot> stored)
{
  const lane_access &access = m_job.accesses[number];
  const bool extends_sign = !stored && access.bytes * CHAR_BIT < m_bits
                            && made.type != "8"
                            && !TYPE_UNSIGNED (access.type);
  const bool is_plain = ISALPHA (made.name[0]);
  made.name
      = (stored ? "vst" : "vld") + std::string (is_plain, 'r') + made.name;
  made.type = (stored || !is_plain ? "."
               : extends_sign      ? ".s"
                                   : ".u")
              + made.type;
  made.access = number;
  if (access.guard)
    made.test = test_for (access.guard);
  /* Loads with no store between them share a rank, and so can be one.  */
  size_t stores_before = 0, stores = 0;
  for (const size_t other : m_job.order)
    {
      stores_before = other == number ? stores : stores_before;
      stores += m_job.accesses[other].stored != nullptr;
    }
  made.rank = 2 * (m_part * stores + stores_before) + stored.has_value ();
  if (stored)
    {
      made.slots.insert (made.slots.begin (), *stored);
      made.does = effect::stores;
    }
  return add (made);
}

/* Where PART lies in a record of SIZE bytes, such as a complex number.  All of
   that has to be accessed anyway.  */
std::optional<int64_t>
selector::offset_in_record (const lane_access &part, int64_t size) const
{
  if (part.constant_step () != size)
    return std::nullopt;
  std::set<int64_t> sure;
  for (const size_t number : m_job.order)
    if (const lane_access &other = m_job.accesses[number];
        other.where.base == part.where.base && other.constant_step () == size
        && (!other.guard || &other == &part))
      for (int64_t byte = 0; byte < other.bytes; byte++)
        sure.insert (other.where.offset - part.where.offset + byte);
  for (int64_t offset = size - part.bytes; offset >= 0; offset -= part.bytes)
    if (std::distance (sure.lower_bound (-offset),
                       sure.lower_bound (size - offset))
        == size)
      return offset;
  return std::nullopt;
}

std::optional<int64_t>
selector::offset_in_pair (const lane_access &part) const
{
  return m_layout.shape == layout::form::whole_loop && !part.guard
                 && part.bytes * CHAR_BIT == m_bits
             ? offset_in_record (part, 2 * part.bytes)
             : std::nullopt;
}

slot
selector::load (const formula *x, unsigned bits)
{
  const lane_access &access = m_job.accesses[x->number];
  const number_format element
      = { unsigned (access.bytes * CHAR_BIT), x->range.low < 0 };
  if (element.bits > m_bits)
    return fail ();
  if (access.constant_step () == access.bytes)
    return add_access (contiguous (x->number, access.bytes, 0), x->number);
  if (const std::optional<int64_t> offset = offset_in_pair (access))
    return load_from_pair (x->number, *offset);
  const std::optional<int64_t> offset
      = offset_in_record (access, m_bits / CHAR_BIT);
  if (!offset)
    return add_access (scattered (x->number), x->number);

  const slot record = add_access (
      contiguous (x->number, m_bits / CHAR_BIT, *offset), x->number);
  const unsigned amount = *offset * CHAR_BIT;
  const slot part
      = shift ("vshr", type_by (element.is_signed), record, amount);
  return bits <= element.bits || amount + element.bits == m_bits
             ? part
             : extend (part, element);
}

/* If the stores from RANK on fill a record, makes them as one.  Returns how
   many they are.  */
size_t
selector::add_record_store (size_t rank)
{
  const lane_access &first = m_job.accesses[m_job.order[rank]];
  const bool is_pair = offset_in_pair (first).has_value ();
  const int64_t size = m_bits / CHAR_BIT * (1 + is_pair);
  const size_t count = size / first.bytes;
  if (count < 2 || rank + count > m_job.order.size ())
    return 0;
  std::map<int64_t, const formula *> parts;
  for (size_t i = rank; i < rank + count; i++)
    {
      const lane_access &part = m_job.accesses[m_job.order[i]];
      if (!part.stored || part.guard || part.where.base != first.where.base
          || part.bytes != first.bytes || part.constant_step () != size
          || (part.where.offset - first.where.offset) % first.bytes != 0)
        return 0;
      parts[part.where.offset - first.where.offset] = part.stored;
    }
  const int64_t lowest = parts.begin ()->first;
  if (parts.size () < count || parts.rbegin ()->first - lowest >= size)
    return 0;
  if (is_pair)
    {
      store_pair (m_job.order[rank], -lowest, parts.begin ()->second,
                  parts.rbegin ()->second);
      return count;
    }
  std::optional<slot> record;
  for (const auto &[offset, value] : parts)
    {
      const slot part = low (value, first.bytes * CHAR_BIT);
      record = record ? insert (part, *record, (offset - lowest) * CHAR_BIT)
                      : part;
    }
  add_access (contiguous (m_job.order[rank], size, -lowest), m_job.order[rank],
              record);
  return count;
}

void
selector::add_stores ()
{
  for (size_t rank = 0; rank < m_job.order.size () && !m_has_failed; rank++)
    {
      const size_t number = m_job.order[rank];
      const lane_access &access = m_job.accesses[number];
      m_has_failed |= access.bytes * CHAR_BIT > m_bits;
      if (!access.stored || m_has_failed)
        continue;
      if (const size_t count = add_record_store (rank))
        {
          rank += count - 1;
          continue;
        }
      const slot value = low (access.stored, access.bytes * CHAR_BIT);
      add_access (access.constant_step () == access.bytes
                      ? contiguous (number, access.bytes, 0)
                      : scattered (number),
                  number, value);
    }
}

} // namespace loopcost::helium
