#include "machine/helium/schedule.h"

namespace loopcost::helium
{
namespace
{

/* Whether FIRST sets or changes something that SECOND reads.  */
bool
feeds (const instruction &first, const instruction &second)
{
  const std::vector<slot> inputs = second.inputs ();
  return std::any_of (inputs.begin (), inputs.end (), [&] (slot input) {
    return input == first.steps
           || (input == first.slots[0]
               && first.does != instruction::effect::stores);
  });
}

/* For each instruction, those that have to precede it.  The selector asks for
   a load only when it needs the value, which may be after a store.  */
std::vector<std::vector<size_t>>
predecessors_in (const std::vector<instruction> &code)
{
  std::vector<std::vector<size_t>> before (code.size ());
  for (size_t i = 0; i < code.size (); i++)
    for (size_t j = i + 1; j < code.size (); j++)
      {
        const instruction &a = code[i], &b = code[j];
        if (feeds (a, b) || feeds (b, a))
          before[j].push_back (i);
        else if (a.access && b.access
                 && (!a.has_result () || !b.has_result ()))
          before[a.rank <= b.rank ? j : i].push_back (a.rank <= b.rank ? i
                                                                       : j);
      }
  return before;
}

} // namespace

std::vector<instruction>
schedule (const std::vector<instruction> &code, size_t reach)
{
  const std::vector<std::vector<size_t>> before = predecessors_in (code);
  std::vector<size_t> waiting (code.size ());
  std::iota (waiting.begin (), waiting.end (), 0);
  std::vector<bool> is_placed (code.size ());
  const auto is_ready = [&] (size_t i) {
    return std::all_of (before[i].begin (), before[i].end (),
                        [&] (size_t other) { return is_placed[other]; });
  };
  std::vector<instruction> ordered;
  while (!waiting.empty ())
    {
      auto next = std::find_if (waiting.begin (), waiting.end (), is_ready);
      gcc_assert (next != waiting.end ());
      /* Best is to overlap with the last one, and next to let another do so.
         Instructions under one predicate are cheapest in a row.  */
      const auto end
          = next + std::min<ptrdiff_t> (reach, waiting.end () - next);
      const auto overlaps = [&] (size_t i, const instruction &last) {
        return is_ready (i) && !code[i].limit
               && !share_unit (code[i].work.kind, last.work.kind);
      };
      const auto leads = [&] (size_t i) {
        if (!is_ready (i) || code[i].limit)
          return false;
        is_placed[i] = true;
        const bool is_followed = std::any_of (next, end, [&] (size_t other) {
          return other != i && overlaps (other, code[i]);
        });
        is_placed[i] = false;
        return is_followed;
      };
      auto better = std::find_if (next, end, [&] (size_t i) {
        return !ordered.empty () && overlaps (i, ordered.back ());
      });
      if (better == end)
        better = std::find_if (next, end, leads);
      next = better == end ? next : better;
      ordered.push_back (code[*next]);
      is_placed[*next] = true;
      waiting.erase (next);
    }
  return ordered;
}

} // namespace loopcost::helium
