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

/* Of the offset in an instruction.  */
constexpr int64_t reach = 127;

char
size_letter (int64_t bytes)
{
  return bytes == 1 ? 'b' : bytes == 2 ? 'h' : 'w';
}

} // namespace

/* BYTES for each lane, from SHIFT bytes before the access NUMBER.  */
instruction
selector::contiguous (size_t number, int64_t bytes, int64_t shift)
{
  const lane_access &access = m_job.accesses[number];
  const bool is_loop = m_layout.shape == layout::form::loop;
  const bool is_whole = bytes * CHAR_BIT == m_bits;
  const int64_t stride = bytes * m_layout.lanes ();
  const int64_t offset = access.where.offset - shift + m_part * stride;
  m_has_failed |= !is_whole && !access.is_aligned ();

  /* In a loop, the pointer is moved to whichever access comes last.  */
  auto shared = std::find_if (
      m_pointers.begin (), m_pointers.end (), [&] (const pointer &other) {
        const lane_access &owner = m_job.accesses[other.access];
        return owner.where.base == access.where.base
               && owner.constant_step () == access.constant_step ()
               && m_layout.hoisted.count (other.access)
                      == m_layout.hoisted.count (number)
               && std::abs (offset - other.offset) <= reach / (1 + is_loop)
               && (is_whole || (offset - other.offset) % bytes == 0);
      });
  if (shared == m_pointers.end ())
    {
      tree start = simplified (
          size_sum (access.start, size_int (offset - access.where.offset)));
      shared = m_pointers.insert (
          shared, { is_loop ? state (start, sizetype, "r") : scalar (start),
                    number, offset });
    }
  operand &address = m_program.operands[shared->where];
  address.stride = is_loop ? stride : 0;
  if (!is_whole)
    address.constraint = "l";

  instruction made{ std::string (1, size_letter (is_whole ? 1 : bytes)),
                    std::to_string (is_whole ? CHAR_BIT : m_bits),
                    "$0, $A",
                    { shared->where } };
  made.offset = offset - shared->offset;
  made.work = { op_kind::vector_access };
  return made;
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
  advance.slots.insert (advance.slots.begin (), state (start, sizetype, "r"));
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
  const slot base = access.step && m_layout.shape == layout::form::loop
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
  const bool extends_sign
      = !stored && access.bytes * CHAR_BIT < m_bits && made.type != "8"
        && !TYPE_UNSIGNED (
            TREE_TYPE (gimple_assign_lhs (access.statements[0])));
  made.name = (stored ? "vstr" : "vldr") + made.name;
  made.type = (stored ? "." : extends_sign ? ".s" : ".u") + made.type;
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

/* Where PART lies in a record that fills a lane, such as a complex number.
   All of that has to be accessed anyway.  */
std::optional<int64_t>
selector::offset_in_record (const lane_access &part) const
{
  const int64_t size = m_bits / CHAR_BIT;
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
  const std::optional<int64_t> offset = offset_in_record (access);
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
  const int64_t size = m_bits / CHAR_BIT;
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
  std::optional<slot> record;
  for (const auto &[offset, value] : parts)
    {
      const slot part = low (value, first.bytes * CHAR_BIT);
      record
          = record
                ? compute ("vsli", format (".%u", m_bits), { part, *record },
                           format (", #%d", int (offset - lowest) * CHAR_BIT),
                           effect::adds_to_copy)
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
