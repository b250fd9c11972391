/* Tail predication: the loop instructions count elements and mask the lanes
   past the last one, in place of a vctp and a vpst for each instruction.

     1: vctp.32 r3                       dlstp.32 lr, r3
        vpst                          1: vldrw.32 q0, [r1], #16
        vldrwt.32 q0, [r1], #16  =>      vstrw.32 q0, [r0], #16
        vpst                             letp lr, 1b
        vstrwt.32 q0, [r0], #16
        subs r3, #4
        le lr, 1b

   GIMPLE has shown that the vctp counts the elements left.  The rest is shown
   here, on the final instructions, since even a copy or a spill is masked.
   The body is one block without calls, so letp is its only way out, and letp
   ends the masking.  An exception handler starts with masking off.

   An instruction with some other predicate, such as the result of a vcmp,
   keeps its vpst, and both masks apply.  The vctp stays only if its result has
   a further use.  */

#include "machine/arm/mve-lanes.h"
#include "machine/arm/predicates.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost::arm
{
namespace
{

constexpr unsigned vector_bits = 128;
constexpr unsigned words_in_vector = 4;

const char *const comparison_escapes
    = "a comparison of inactive lanes may be observed";
const char *const not_in_register
    = "the count of elements is not in a register";

register_set
p0 ()
{
  return register_set ().set (VPR_REGNUM);
}

/* Whether INSN, which reads or writes P0, is a move.  No mask affects one.  */
bool
moves_p0 (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  return GET_CODE (set) == SET
         && (REG_P (SET_SRC (set)) || MEM_P (SET_SRC (set)));
}

/* The vector registers that any of REGISTERS is a part of.  */
mve_registers
vectors_in (const register_set &registers)
{
  mve_registers found;
  for (unsigned word = 0; word < found.size () * words_in_vector; word++)
    if (registers[FIRST_VFP_REGNUM + word])
      found.set (word / words_in_vector);
  return found;
}

bool
has_vector_mode (const rtx_insn *insn)
{
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (part, parts, PATTERN (insn), NONCONST)
  if (REG_P (*part)
      && IN_RANGE (REGNO (*part), FIRST_VFP_REGNUM, LAST_LO_VFP_REGNUM)
      && REG_NREGS (*part) >= words_in_vector)
    return true;
  return false;
}

/* Whether the operands of INSN are already those that GCC will write.  */
bool
has_final_operands (rtx_insn *insn)
{
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (part, parts, PATTERN (insn), NONCONST)
  if (SUBREG_P (*part) || GET_CODE (*part) == COND_EXEC)
    return false;
  return !needs_literal (insn);
}

/* What GCC will write for INSN.  */
std::string
assembly_of (rtx_insn *insn)
{
  char *buffer = nullptr;
  size_t size = 0;
  FILE *memory = open_memstream (&buffer, &size);
  if (!memory)
    return "";
  FILE *const output = std::exchange (asm_out_file, memory);
  extract_constrain_insn (insn);
  if (const char *text = get_insn_template (recog_memoized (insn), insn))
    output_asm_insn (text, recog_data.operand);
  asm_out_file = output;
  fclose (memory);
  std::string assembly (buffer, size);
  free (buffer);
  return assembly;
}

/* Whether INSN, which is an asm or is volatile, has no use for lanes.  */
bool
is_scalar_asm (rtx_insn *insn)
{
  rtx text = extract_asm_operands (PATTERN (insn));
  return text && !has_vector_mode (insn)
         && is_core_arithmetic (ASM_OPERANDS_TEMPLATE (text));
}

bool
is_core_register (const_rtx value)
{
  return REG_P (value) && REGNO (value) <= IP_REGNUM;
}

/* Whether VALUE is a register, or one addition or subtraction.  */
bool
is_sum (const_rtx value)
{
  if (GET_CODE (value) != PLUS && GET_CODE (value) != MINUS)
    return is_core_register (value);
  const_rtx right = XEXP (value, 1);
  return is_core_register (XEXP (value, 0))
         && (is_core_register (right)
             || (GET_CODE (value) == PLUS && CONST_INT_P (right)
                 && IN_RANGE (INTVAL (right), -255, 255)));
}

/* The operand of VCTP, in terms of the registers at the top of its block.
   Null unless that is a sum.  */
rtx
trace_elements (rtx_insn *vctp)
{
  if (reads_of (vctp).count () != 1)
    return NULL_RTX;
  rtx elements = gen_rtx_REG (SImode, DF_REF_REGNO (DF_INSN_USES (vctp)));
  for (rtx_insn *insn = vctp; insn != BB_HEAD (BLOCK_FOR_INSN (vctp));)
    {
      insn = PREV_INSN (insn);
      if (!NONDEBUG_INSN_P (insn) || !modified_in_p (elements, insn))
        continue;
      rtx set = PATTERN (insn);
      if (GET_CODE (set) != SET || !REG_P (SET_DEST (set))
          || GET_MODE (SET_DEST (set)) != SImode || !is_sum (SET_SRC (set)))
        return NULL_RTX;
      elements
          = simplify_replace_rtx (elements, SET_DEST (set), SET_SRC (set));
    }
  return is_sum (elements) ? elements : NULL_RTX;
}

/* Code that makes one whole vector of a count in lr that ends the loop in its
   first iteration, although it is too large for that.  */
std::string
clamp_of (const element_count &count)
{
  if (count.stops == element_count::early_stop::if_negative)
    return format ("cmp\tlr, #0\n\tit\tlt\n\tmovlt\tlr, #%u", count.lanes);
  return format ("subs\tlr, lr, #%u\n\tit\tcs\n\tbiccs\tlr, lr, lr, asr #31\n"
                 "\tadd\tlr, lr, #%u",
                 count.lanes, count.lanes);
}

/* A loop's body, sorted by what each instruction has to do with lanes.  */
class vector_body
{
public:
  vector_body (rtx_insn *end, element_count count);

  /* Empty if the loop can be converted.  */
  const std::string &
  failure () const
  {
    return m_failure;
  }

  void convert (edge entry);

private:
  const char *read (rtx_insn *insn);
  const char *read_vector (rtx_insn *insn);
  const char *read_vctp (rtx_insn *insn);
  const char *check_whole () const;
  void emit_start (edge entry) const;
  void drop_predicate (size_t index, rtx_insn *insn) const;

  rtx_insn *m_end;
  basic_block m_block;
  element_count m_count;
  unsigned m_lane_bits;
  register_set m_live_after;

  /* The number of elements, in terms of the registers on entry.  */
  rtx m_elements = NULL_RTX;
  predicate_flow m_predicates;
  std::vector<mve_step> m_steps;
  /* By their places in m_steps, those that have the vctp's predicate.  */
  std::map<size_t, rtx_insn *> m_relieved;
  mve_registers m_used_as_vectors;
  mve_registers m_used_as_scalars;
  tail_proof m_proof;
  std::string m_failure;
};

vector_body::vector_body (rtx_insn *end, element_count count)
    : m_end (end), m_block (BLOCK_FOR_INSN (end)), m_count (count),
      m_lane_bits (vector_bits / count.lanes),
      m_live_after (as_set (df_get_live_in (FALLTHRU_EDGE (m_block)->dest)))
{
  const char *why = nullptr;
  for (rtx_insn *insn = BB_HEAD (m_block); !why && insn != m_end;
       insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      why = read (insn);
  if (!why)
    why = check_whole ();
  if (!why)
    m_proof = prove_tail_unobserved (m_steps, m_lane_bits,
                                     vectors_in (m_live_after));
  m_failure = why ? why : m_proof.failure;
}

const char *
vector_body::read (rtx_insn *insn)
{
  rtx pattern = PATTERN (insn);
  if (GET_CODE (pattern) == USE || GET_CODE (pattern) == CLOBBER)
    return nullptr;
  if ((recog_memoized (insn) < 0 || volatile_insn_p (pattern) || CALL_P (insn))
      && !is_scalar_asm (insn))
    return "the body has an asm or a volatile instruction";
  const register_set touched = reads_of (insn) | writes_of (insn);
  if (touched[LR_REGNUM])
    return "the body uses the counter";
  if (has_vector_mode (insn) || (touched[VPR_REGNUM] && !moves_p0 (insn)))
    return read_vector (insn);
  m_used_as_scalars |= vectors_in (touched);
  return m_predicates.pass (insn) ? nullptr : comparison_escapes;
}

const char *
vector_body::read_vector (rtx_insn *insn)
{
  const char *const unknown = "the body has an unknown vector instruction";
  const std::optional<mve_instruction> instruction
      = recog_memoized (insn) >= 0 && has_final_operands (insn)
            ? parse_mve (assembly_of (insn))
            : std::nullopt;
  if (!instruction)
    return unknown;
  const mve_step step = { *instruction, m_predicates.tail_is_false () };
  const register_set writes = writes_of (insn);
  register_set reads = reads_of (insn);
  const mve_registers named = step.first | step.others;
  if (named != vectors_in (reads | writes)
      || reads[VPR_REGNUM]
             != (step.predicated || step.is_one_of ("vpsel vpnot"))
      || writes[VPR_REGNUM] != step.is_one_of ("vcmp vctp vpnot"))
    return unknown;
  if (m_predicates.any_altered (reads.reset (VPR_REGNUM)))
    return comparison_escapes;
  if (!step.masks_tail () && volatile_refs_p (PATTERN (insn)))
    return "an unpredicated access is volatile";
  if (step.mnemonic == "vctp" && !step.predicated
      && step.element_bits == m_lane_bits)
    return read_vctp (insn);

  if (step.predicated && m_predicates.in_p0 () == tail_bits::only_false)
    m_relieved[m_steps.size ()] = insn;
  m_steps.push_back (step);
  m_used_as_vectors |= named;
  m_predicates.assign (writes, tail_bits::unrelated);
  /* A comparison makes masked lanes false.  */
  m_predicates.assign (writes & p0 (), step.masks_tail ()
                                           ? tail_bits::all_false
                                           : tail_bits::altered);
  return nullptr;
}

const char *
vector_body::read_vctp (rtx_insn *insn)
{
  rtx elements = trace_elements (insn);
  if (!elements)
    return not_in_register;
  if (m_elements && !rtx_equal_p (elements, m_elements))
    return "the body has a vctp for another count";
  m_elements = elements;
  m_predicates.assign (p0 (), tail_bits::only_false);
  return nullptr;
}

const char *
vector_body::check_whole () const
{
  if (!m_elements)
    return not_in_register;
  if (m_relieved.empty ())
    return "no instruction would lose its predicate";
  if (m_count.stops && REGNO_REG_SET_P (df_get_live_in (m_block), CC_REGNUM))
    return "the flags are in use where the loop starts";
  if (m_predicates.any_altered (m_live_after))
    return comparison_escapes;
  if ((m_used_as_scalars & m_used_as_vectors).any ())
    return "a scalar instruction shares a register with a vector";
  return nullptr;
}

/* Masking starts at once, so dlstp goes after all other set-up.  */
void
vector_body::emit_start (edge entry) const
{
  rtx lr = link_register ();
  rtx elements = m_elements;
  start_sequence ();
  if (!REG_P (elements) || m_count.stops)
    emit_insn (gen_rtx_SET (lr, copy_rtx (std::exchange (elements, lr))));
  if (m_count.stops)
    emit_insn (make_asm (clamp_of (m_count), { lr },
                         { lr, gen_rtx_REG (CCmode, CC_REGNUM) }));
  emit_insn (make_asm (
      format ("dlstp.%u\tlr, %s", m_lane_bits, name_of (elements).c_str ()),
      { elements }, { lr }));
  rtx_insn *code = get_insns ();
  end_sequence ();
  insert_insn_on_edge (code, entry);
  commit_one_edge_insertion (entry);
}

void
vector_body::drop_predicate (size_t index, rtx_insn *insn) const
{
  register_set reads = reads_of (insn).reset (VPR_REGNUM);
  /* The lanes that a mask spares are an input, if they are observed.  */
  for (unsigned word = 0; word < mve_registers ().size () * words_in_vector;
       word++)
    if (m_steps[index].first[word / words_in_vector])
      reads[FIRST_VFP_REGNUM + word] = !m_proof.overwrites[index];
  std::vector<rtx> writes = as_operands (writes_of (insn));
  writes.push_back (gen_rtx_MEM (BLKmode, gen_rtx_SCRATCH (VOIDmode)));
  replace_pattern (
      insn, make_asm (m_steps[index].text, as_operands (reads), writes));
}

void
vector_body::convert (edge entry)
{
  for (const auto &[index, insn] : m_relieved)
    drop_predicate (index, insn);
  replace_pattern (m_end, make_asm ("letp\tlr, %l0", { link_register () },
                                    { link_register () },
                                    JUMP_LABEL_AS_INSN (m_end)));
  /* As a rule the vctp is dead now, and its count only feeds itself.  */
  sweep_loop (m_block, m_live_after);
  emit_start (entry);
}

} // namespace

bool
predicate_tail (machine_loop &loop, element_count elements)
{
  basic_block block = BLOCK_FOR_INSN (loop.end);
  edge entry = entry_of (loop.end);
  if (BRANCH_EDGE (block)->dest != block || !entry)
    {
      loop.predication_failure = "the body is more than one block";
      return false;
    }
  /* The count of elements would no longer match the count of iterations.  */
  if (flag_modulo_sched || flag_sel_sched_pipelining)
    {
      loop.predication_failure = "the loop may have been software-pipelined";
      return false;
    }
  vector_body body (loop.end, elements);
  loop.predication_failure = body.failure ();
  if (!loop.predication_failure.empty ())
    return false;
  body.convert (entry);
  /* The start may be a new block, which the next loop can meet.  */
  df_analyze ();
  loop.instructions = "dlstp/letp";
  return true;
}

} // namespace loopcost::arm

#endif
