#include "opt/helium/helium.h"
#include "gcc/loop-notes.h"
#include "loop/hazards.h"
#include "machine/target.h"
#include "opt/reshape/pass.h"

namespace loopcost
{
namespace
{

/* Whoever turns GCC's vectoriser off wants no vectors.  */
bool
has_helium ()
{
  const bool is_turned_off = !flag_tree_loop_vectorize
                             && (OPTION_SET_P (flag_tree_loop_vectorize)
                                 || OPTION_SET_P (flag_tree_vectorize));
  return target_back_end ().has_helium () && options.vectorize
         && !is_turned_off;
}

/* Tail predication of the user's own loop would mask other vectors in it.  */
bool
is_among_intrinsics (class loop *loop)
{
  if (!loop_outer (loop))
    return false;
  /* GCC and loopcost predicate only short loops.  */
  constexpr unsigned most_blocks = 100;
  while (loop_depth (loop) > 1 && loop_outer (loop)->num_nodes <= most_blocks)
    loop = loop_outer (loop);
  const std::vector<gimple *> nest = statements_of (loop);
  return std::any_of (nest.begin (), nest.end (), [] (gimple *stmt) {
    return gimple_call_builtin_p (stmt, BUILT_IN_MD);
  });
}

/* A later pass could not obey it once the loop is gone.  */
bool
asks_for_another_change (const clauses &asked)
{
  return asked.helium != switch_clause::force
         && (asked.hwloop == switch_clause::force
             || forces_change_to_scalar_loop (asked));
}

std::optional<refusal>
find_ban (class loop *loop)
{
  const clauses &asked = notes_on (loop).asked;
  if (asked.vectorize == switch_clause::disable || loop->dont_vectorize)
    return refusal{ cause::disabled, "a directive forbids it" };
  if (asks_for_another_change (asked))
    return refusal{ cause::other_change,
                    "a directive asks for another change" };
  if (is_among_intrinsics (loop))
    return refusal{ cause::not_applicable,
                    "its nest is written with intrinsics" };
  if (loop_outer (loop) && only_copies_or_fills (loop)
      && asked.helium != switch_clause::force)
    return refusal{ cause::float_unit,
                    "it only copies or fills, which start-up "
                    "code does before the vector unit is on" };
  return std::nullopt;
}

proposals
propose_vectors (class loop *loop, cost_model &costs, const policy &rules)
{
  if (!has_helium () || notes_on (loop).remainder)
    return {};
  const bool is_innermost = loop_outer (loop) && !loop->inner;
  if (const std::optional<refusal> ban = find_ban (loop))
    return is_innermost ? refused (ban->reason, ban->text) : proposals ();
  proposals offers;
  if (is_innermost)
    {
      offers = propose_vector_loops (loop, costs, {});
      const gain otherwise = forecast_later_passes (loop, costs, rules);
      for (proposal &offer : offers)
        offer.later = offer.later - otherwise;
    }
  else if (loop->inner && loop_outer (loop))
    offers = propose_vector_nests (loop, costs);
  if (std::optional<proposal> sums = propose_vector_sums (loop, costs, rules))
    offers.push_back (*sums);
  return offers;
}

std::optional<gain>
forecast_from (const proposals &offers, class loop *loop, cost_model &costs,
               const policy &rules)
{
  return forecast_winner (helium_vectors, { offers.begin (), offers.end () },
                          costs.summary_of (loop), notes_on (loop).asked,
                          rules);
}

} // namespace

const reshaping helium_vectors
    = { { action::helium, reshaping::reach::anywhere,
          "not vectorised for Helium: ",
          "the core has no Helium, or the loop nothing that vectors can do" },
        propose_vectors };

std::optional<gain>
forecast_helium (class loop *loop, cost_model &costs, const policy &rules,
                 const supposition &supposed)
{
  if (!has_helium () || !is_switched_on (helium_vectors, options)
      || loop->inner || find_ban (loop))
    return std::nullopt;
  if (const std::optional<gain> gives = forecast_from (
          propose_vector_loops (loop, costs, supposed), loop, costs, rules))
    return gives;
  /* A loop around it may want it as it is.  */
  for (class loop *outer = loop_outer (loop);
       loop_outer (outer) && supposed.gone.empty ();
       outer = loop_outer (outer))
    if (const std::optional<gain> gives
        = find_ban (outer)
              ? std::nullopt
              : forecast_from (propose_vector_nests (outer, costs), outer,
                               costs, rules))
      return gives->repeated (
          costs.summary_of (outer).entries
          / std::max (costs.summary_of (loop).entries, DBL_MIN));
  return std::nullopt;
}

} // namespace loopcost
