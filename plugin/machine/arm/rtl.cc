#include "machine/arm/rtl.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost::arm
{
namespace
{

/* le and wls span 4094 bytes.  The rest is for the jumps around literal
   pools, for their alignment, and for instructions that are added later.  */
constexpr int64_t safe_reach = 3840;

/* No literal lies further from its load than this many instructions.  */
constexpr size_t pool_reach = 2200;

bool
is_literal (rtx operand)
{
  return CONSTANT_P (operand)
         || (MEM_P (operand) && GET_CODE (XEXP (operand, 0)) == SYMBOL_REF
             && CONSTANT_POOL_ADDRESS_P (XEXP (operand, 0)));
}

int64_t
literal_bytes (rtx_insn *insn)
{
  if (!NONDEBUG_INSN_P (insn))
    return 0;
  extract_constrain_insn (insn);
  if (recog_data.n_alternatives == 0)
    return 0;
  preprocess_constraints (insn);
  int64_t bytes = 0;
  for (int i = 0; i < recog_data.n_operands; i++)
    if (which_op_alt ()[i].memory_ok && is_literal (recog_data.operand[i]))
      bytes += std::max<int64_t> (
          GET_MODE_SIZE (recog_data.operand_mode[i]).to_constant (),
          UNITS_PER_WORD);
  return bytes;
}

int64_t
max_label_padding ()
{
  return int64_t{ 1 } << std::max ({ align_labels.levels[0].log,
                                     align_loops.levels[0].log,
                                     align_jumps.levels[0].log, 1 });
}

/* Before branches are shortened, GCC gives an instruction's longest form.  */
int64_t
max_bytes (rtx_insn *insn)
{
  if (LABEL_P (insn))
    return max_label_padding ();
  if (auto *table = dyn_cast<rtx_jump_table_data *> (insn))
    return int64_t{ 4 } * (GET_NUM_ELEM (table->get_labels ()) + 1);
  if (!NONDEBUG_INSN_P (insn))
    return 0;
  /* Some predicated patterns leave their vpst out of their length.  */
  const int floor = refers_to_regno_p (VPR_REGNUM, PATTERN (insn)) ? 8 : 0;
  return std::max (get_attr_length (insn), floor);
}

} // namespace

rtx
link_register ()
{
  return gen_rtx_REG (SImode, LR_REGNUM);
}

std::string
name_of (const_rtx reg)
{
  return reg_names[REGNO (reg)];
}

rtx
make_asm (std::string text, const std::vector<rtx> &reads,
          const std::vector<rtx> &writes, rtx_insn *label)
{
  const int count = static_cast<int> (reads.size ());
  rtvec inputs = rtvec_alloc (count);
  rtvec constraints = rtvec_alloc (count);
  for (int i = 0; i < count; i++)
    {
      RTVEC_ELT (inputs, i) = reads[i];
      RTVEC_ELT (constraints, i)
          = gen_rtx_ASM_INPUT (GET_MODE (reads[i]), "X");
    }
  rtvec labels = rtvec_alloc (label ? 1 : 0);
  if (label)
    {
      RTVEC_ELT (labels, 0) = gen_rtx_LABEL_REF (Pmode, label);
      /* Labels are numbered after the inputs.  */
      text.replace (text.find ("%l0"), 3, format ("%%l%d", count));
    }

  rtx body
      = gen_rtx_ASM_OPERANDS (VOIDmode, ggc_strdup (text.c_str ()), "", 0,
                              inputs, constraints, labels, UNKNOWN_LOCATION);
  MEM_VOLATILE_P (body) = 1;
  if (writes.empty ())
    return body;
  std::vector<rtx> parts = { body };
  for (rtx written : writes)
    parts.push_back (gen_rtx_CLOBBER (VOIDmode, written));
  return gen_rtx_PARALLEL (
      VOIDmode, gen_rtvec_v (static_cast<int> (parts.size ()), parts.data ()));
}

bool
is_own_asm (const rtx_insn *insn, const char *start)
{
  rtx text = extract_asm_operands (PATTERN (insn));
  return text && ASM_OPERANDS_SOURCE_LOCATION (text) == UNKNOWN_LOCATION
         && startswith (ASM_OPERANDS_TEMPLATE (text), start);
}

void
replace_pattern (rtx_insn *insn, rtx pattern)
{
  PATTERN (insn) = pattern;
  INSN_CODE (insn) = -1;
  REG_NOTES (insn) = NULL_RTX;
  df_insn_rescan (insn);
}

void
forget_in_debug_insn (rtx_insn *insn, rtx reg)
{
  if (!DEBUG_BIND_INSN_P (insn)
      || !reg_overlap_mentioned_p (reg, INSN_VAR_LOCATION_LOC (insn)))
    return;
  INSN_VAR_LOCATION_LOC (insn) = gen_rtx_UNKNOWN_VAR_LOC ();
  df_insn_rescan_debug_internal (insn);
}

bool
needs_literal (rtx_insn *insn)
{
  return literal_bytes (insn) != 0;
}

distances::distances () : m_literal_bytes (1)
{
  int section = 0;
  int64_t address = 0;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    {
      if (NOTE_P (insn) && NOTE_KIND (insn) == NOTE_INSN_SWITCH_TEXT_SECTIONS)
        section++;
      const int64_t bytes = max_bytes (insn);
      if (LABEL_P (insn) || JUMP_P (insn))
        m_places[INSN_UID (insn)] = { section, address, address + bytes,
                                      m_literal_bytes.size () - 1 };
      address += bytes;
      if (bytes != 0 && INSN_P (insn))
        m_literal_bytes.push_back (m_literal_bytes.back ()
                                   + literal_bytes (insn));
    }
}

std::optional<int64_t>
distances::between (const rtx_insn *from, const rtx_insn *to) const
{
  const auto start = m_places.find (INSN_UID (from));
  const auto end = m_places.find (INSN_UID (to));
  if (start == m_places.end () || end == m_places.end ())
    return std::nullopt;
  const place &first = start->second;
  const place &last = end->second;
  if (first.section != last.section || first.start >= last.start)
    return std::nullopt;
  /* Any literal of the code around may end up in a pool in between.  */
  const size_t low = first.rank - std::min (first.rank, pool_reach);
  const size_t high
      = std::min (last.rank + pool_reach, m_literal_bytes.size () - 1);
  return last.end - first.start + m_literal_bytes[high] - m_literal_bytes[low];
}

bool
distances::in_reach (const rtx_insn *from, const rtx_insn *to) const
{
  return between (from, to).value_or (INT64_MAX) <= safe_reach;
}

} // namespace loopcost::arm

#endif
