#include "opt/pair-loads/propose.h"
#include "machine/target.h"

namespace loopcost
{
namespace
{

/* These keep the time linear.  */
constexpr size_t longest_gap = 16;
constexpr size_t longest_run = 16;

/* The memory that INSN loads into one register, or null.  */
rtx
loaded_by (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  if (!NONJUMP_INSN_P (insn) || GET_CODE (set) != SET
      || !REG_P (SET_DEST (set)) || REG_NREGS (SET_DEST (set)) != 1
      || RTX_FRAME_RELATED_P (insn))
    return NULL_RTX;
  rtx source = SET_SRC (set);
  if (GET_CODE (source) == SIGN_EXTEND || GET_CODE (source) == ZERO_EXTEND)
    source = XEXP (source, 0);
  return MEM_P (source) && !MEM_VOLATILE_P (source) ? source : NULL_RTX;
}

/* Loads into the two sets of registers go different ways.  */
bool
overlaps (rtx_insn *first, rtx_insn *second)
{
  if (!loaded_by (first) || !loaded_by (second))
    return false;
  rtx result = SET_DEST (PATTERN (first));
  const back_end &machine = target_back_end ();
  return !reg_overlap_mentioned_p (result, loaded_by (second))
         && machine.is_float_register (REGNO (result))
                == machine.is_float_register (
                    REGNO (SET_DEST (PATTERN (second))));
}

bool
sets_register_of (rtx_insn *setter, rtx_insn *other)
{
  df_ref made, met;
  FOR_EACH_INSN_DEF (made, setter)
  {
    FOR_EACH_INSN_USE (met, other)
    if (DF_REF_REGNO (met) == DF_REF_REGNO (made))
      return true;
    FOR_EACH_INSN_DEF (met, other)
    if (DF_REF_REGNO (met) == DF_REF_REGNO (made))
      return true;
  }
  return false;
}

struct store_check
{
  rtx loaded;
  bool conflicts = false;
};

/* Types do not keep a store from reusing what an earlier load has read, so
   both orders are asked for.  */
void
check_store (rtx place, const_rtx, void *data)
{
  auto &check = *static_cast<store_check *> (data);
  if (MEM_P (place))
    check.conflicts |= true_dependence (place, GET_MODE (place), check.loaded)
                       || anti_dependence (check.loaded, place);
}

bool
can_pass (rtx_insn *load, rtx_insn *other)
{
  rtx pattern = PATTERN (other);
  if (!NONJUMP_INSN_P (other) || RTX_FRAME_RELATED_P (other)
      || volatile_refs_p (pattern) || asm_noperands (pattern) >= 0
      || reg_set_p (stack_pointer_rtx, other)
      || share_a_register (load, other))
    return false;
  store_check check{ loaded_by (load) };
  note_stores (other, check_store, &check);
  return !check.conflicts;
}

bool
is_conditional (const rtx_insn *insn)
{
  return GET_CODE (PATTERN (insn)) == COND_EXEC;
}

size_t
end_of_run (const std::vector<rtx_insn *> &code, size_t begin)
{
  size_t end = begin + 1;
  while (end < code.size () && end - begin < longest_run
         && overlaps (code[end - 1], code[end]))
    end++;
  return end;
}

size_t
next_load (const std::vector<rtx_insn *> &code, size_t from)
{
  while (from < code.size () && !loaded_by (code[from]))
    from++;
  return from;
}

/* The first place that both runs can reach.  */
bool
find_meeting (const std::vector<rtx_insn *> &code, load_pairing &pair)
{
  const auto all_pass = [&] (size_t begin, size_t end, size_t other) {
    return std::all_of (
        code.data () + begin, code.data () + end,
        [&] (rtx_insn *load) { return can_pass (load, code[other]); });
  };
  size_t earliest = pair.second_begin;
  while (earliest > pair.first_end
         && all_pass (pair.second_begin, pair.second_end, earliest - 1))
    earliest--;
  for (pair.meeting = pair.first_end; pair.meeting <= pair.second_begin;
       pair.meeting++)
    {
      /* A load between conditional instructions would take another IT.  */
      if (pair.meeting >= earliest
          && !(is_conditional (code[pair.meeting - 1])
               && is_conditional (code[pair.meeting])))
        return true;
      if (!all_pass (pair.first_begin, pair.first_end, pair.meeting))
        break;
    }
  return false;
}

} // namespace

bool
share_a_register (rtx_insn *a, rtx_insn *b)
{
  return sets_register_of (a, b) || sets_register_of (b, a);
}

std::optional<load_pairing>
find_pairing (const std::vector<rtx_insn *> &code, size_t from)
{
  load_pairing pair;
  for (pair.first_begin = next_load (code, from);
       pair.first_begin < code.size (); pair.first_begin = pair.second_begin)
    {
      pair.first_end = end_of_run (code, pair.first_begin);
      pair.second_begin = next_load (code, pair.first_end);
      if (pair.second_begin == code.size ())
        break;
      pair.second_end = end_of_run (code, pair.second_begin);
      const size_t gap = pair.second_begin - pair.first_end;
      if (gap > 0 && gap <= longest_gap
          && overlaps (code[pair.first_end - 1], code[pair.second_begin])
          && find_meeting (code, pair))
        return pair;
    }
  return std::nullopt;
}

} // namespace loopcost
