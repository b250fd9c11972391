#include "trial/promises.h"

#include <algorithm>
#include <cinttypes>

namespace loopcost
{
namespace
{

enum class must
{
  not_appear,
  not_vanish
};

struct rule
{
  feature kind;
  must condition;
  bool waivable;
  cause reason;
  /* The feature's own words follow.  */
  const char *text;
};

/* Where stock GCC itself departs from the flags or from the C library, its
   results are still the ones to keep.  */
constexpr rule rules[] = {
  { feature::fused_operation, must::not_appear, false, cause::contraction,
    "although contraction is off, GCC would fuse a multiplication " },
  { feature::fused_operation, must::not_vanish, false, cause::contraction,
    "results could differ from stock GCC's, which fuses a multiplication " },
  { feature::flushing_operation, must::not_appear, false, cause::denormals,
    "GCC would flush denormals to zero with vectors " },
  { feature::flushing_operation, must::not_vanish, false, cause::denormals,
    "results could differ from stock GCC's, which flushes denormals " },
  { feature::math_call, must::not_appear, false, cause::table_math,
    "results could differ from stock GCC's, which folds the call " },
  { feature::math_call, must::not_vanish, false, cause::table_math,
    "GCC would put its own result in place of the C library's " },
  { feature::awkward_instruction, must::not_appear, true, cause::assembler,
    "the assembler could reject an instruction that GCC would use " },
  { feature::asm_symbol, must::not_appear, true, cause::cannot_copy,
    "GCC would copy an asm that defines a named label " },
  { feature::timing_loop, must::not_vanish, true, cause::timing,
    "GCC would change the loop that keeps time " },
  { feature::branch, must::not_appear, true, cause::new_branch,
    "GCC would make a branch, whose time depends on data, of the select " },
  { feature::conditional_access, must::not_appear, true, cause::new_branch,
    "GCC would make a conditional load or store, whose time depends on data, "
    "of the select " },
  { feature::callee, must::not_appear, true, cause::new_call,
    "GCC would add a call of " },
  { feature::outside_reference, must::not_appear, true, cause::own_section,
    "the function has its own section, and would newly read " },
  { feature::float_register, must::not_appear, true, cause::float_unit,
    "the floating-point and vector unit may be off, and GCC would use it " },
  { feature::saturation, must::not_appear, true, cause::saturation_flag,
    "the function reads the Q flag, and GCC would saturate " },
  { feature::tail_predicated_loop, must::not_vanish, true, cause::left_to_gcc,
    "GCC does better by itself, and would lose " },
};

/* Whether the feature at PLACE is no worse than what BASE has there, or is
   known to be harmless.  */
bool
is_excused (feature kind, const std::string &place, const observation &base,
            const observation &changed)
{
  switch (kind)
    {
    case feature::conditional_access:
      return base.features.count ({ feature::branch, place })
             || is_excused (feature::branch, place, base, changed);
    case feature::branch:
      return base.features.count ({ feature::exit_branch, place });
    case feature::math_call:
      return changed.features.count ({ feature::harmless_math_call, place });
    default:
      return false;
    }
}

std::optional<refusal>
check (const rule &promise, const observation &changed,
       const baselines &before)
{
  const observation &base = promise.waivable ? before.requested : before.stock;
  const bool appears = promise.condition == must::not_appear;
  for (const auto &[key, words] : (appears ? changed : base).features)
    if (key.first == promise.kind
        && !is_excused (key.first, key.second, base, changed)
        && !(appears ? base : changed).features.count (key))
      return refusal{ promise.reason, promise.text + words, promise.waivable };
  return std::nullopt;
}

} // namespace

std::optional<refusal>
find_breach (const observation &changed, const baselines &before)
{
  for (const rule &promise : rules)
    if (std::optional<refusal> breach = check (promise, changed, before))
      return breach;

  const int64_t frame = changed.frame_bytes - before.requested.frame_bytes;
  if (before.max_stack_growth && frame > *before.max_stack_growth)
    return refusal{ cause::max_stack_growth,
                    format ("the stack frame would grow by %" PRId64
                            " bytes, over max-stack-growth=%" PRId64,
                            frame, *before.max_stack_growth),
                    true };

  const int64_t bytes = growth_bound (before.stock.sections, changed.sections);
  if (before.max_growth && bytes > *before.max_growth - before.bytes_spent)
    return over_max_growth (*before.max_growth, bytes, before.bytes_spent);
  return std::nullopt;
}

/* A trial starts each section afresh.  In the object, the padding inside the
   function and the padding after it can each be longer.  */
int64_t
growth_bound (const section_sizes &before, const section_sizes &after)
{
  int64_t growth = 0;
  for (const auto &[name, size] : after)
    {
      const auto old = before.find (name);
      const int64_t added
          = size.bytes - (old == before.end () ? 0 : old->second.bytes);
      if (added != 0)
        growth += added + 2 * (size.alignment - 1);
    }
  return std::max<int64_t> (growth, 0);
}

refusal
over_max_growth (int64_t limit, int64_t bytes, int64_t spent)
{
  return { cause::max_growth,
           format ("max-growth=%" PRId64 " leaves no room for %" PRId64
                   " more bytes (%" PRId64 " spent)",
                   limit, bytes, spent) };
}

} // namespace loopcost
