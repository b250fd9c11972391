#include "loop/callers.h"

namespace loopcost
{
namespace
{

constexpr unsigned longest_chain = 32;
/* Many callers make a function likelier to be hot, up to a point.  */
constexpr double most_importance = 2;
constexpr double most_repeats = 8;
constexpr double importance_of_hot = 16;

/* GCC compiles callees first, and drops the edges of what it has compiled.  */
std::unordered_map<int, standing> known;

cgraph_node *
host_of (cgraph_node *function)
{
  return function->inlined_to ? function->inlined_to : function;
}

/* The more ways there are into a unit, the less is each likely to be used.  */
double
importance_of_an_entry ()
{
  constexpr double usual_entries = 6;
  static const double importance = [] {
    double entries = 0;
    cgraph_node *function;
    FOR_EACH_DEFINED_FUNCTION (function)
    entries += !function->inlined_to && !function->alias
               && !function->only_called_directly_p ();
    return std::pow (usual_entries / std::max (entries, 1.0), 0.25);
  }();
  return importance;
}

standing
find_standing (cgraph_node *function, unsigned depth)
{
  const auto [entry, fresh] = known.try_emplace (function->get_uid ());
  if (!fresh)
    return entry->second;

  standing sum;
  if (!function->only_called_directly_p () || !function->callers
      || depth == longest_chain)
    sum.importance = importance_of_an_entry ();
  for (cgraph_edge *call = function->callers; call && depth < longest_chain;
       call = call->next_caller)
    {
      const double times = call->sreal_frequency ().to_double ();
      const standing above = find_standing (host_of (call->caller), depth + 1);
      /* GCC's guesses multiply down in a chain of tests, further than real
         programs bear out.  */
      sum.importance += above.importance * std::min (std::sqrt (times), 1.0);
      sum.repeats = std::clamp (times, sum.repeats, most_repeats);
    }
  sum.importance = std::min (sum.importance, most_importance);
  if (lookup_attribute ("hot", DECL_ATTRIBUTES (function->decl)))
    sum.importance = importance_of_hot;
  return known[function->get_uid ()] = sum;
}

} // namespace

standing
standing_of (cgraph_node *function)
{
  return find_standing (host_of (function), 0);
}

} // namespace loopcost
