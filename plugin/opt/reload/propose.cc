#include "opt/reload/propose.h"
#include "loop/evaluator/memory.h"

namespace loopcost
{
namespace
{

/* GCC does not analyse the dependences of more.  */
constexpr size_t most_loads = 200;

struct stepping_load
{
  gimple *stmt;
  innermost_loop_behavior place;
};

std::vector<stepping_load>
stepping_loads (class loop *loop)
{
  std::vector<stepping_load> loads;
  for (gimple *stmt : statements_of (loop))
    if (innermost_loop_behavior place;
        loads.size () < most_loads && gimple_assign_load_p (stmt)
        && !gimple_has_volatile_ops (stmt)
        && INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)))
        && dr_analyze_innermost (&place, memory_operand (stmt), loop, stmt)
        && tree_fits_shwi_p (place.init) && tree_fits_shwi_p (place.step)
        && !integer_zerop (place.step))
      loads.push_back ({ stmt, place });
  return loads;
}

/* Whether LATE reads what EARLY read an iteration before.  */
bool
follows (const innermost_loop_behavior &late,
         const innermost_loop_behavior &early)
{
  return tree_to_shwi (early.init) - tree_to_shwi (late.init)
             == tree_to_shwi (late.step)
         && operand_equal_p (late.step, early.step)
         && operand_equal_p (late.base_address, early.base_address)
         && operand_equal_p (late.offset, early.offset);
}

} // namespace

std::optional<candidate>
propose_reloading (class loop *loop, cost_model &costs)
{
  const std::vector<stepping_load> loads = stepping_loads (loop);
  double carried = 0;
  cost reloading;
  for (const stepping_load &load : loads)
    if (std::any_of (loads.begin (), loads.end (),
                     [&] (const stepping_load &other) {
                       return follows (load.place, other.place);
                     }))
      {
        carried++;
        reloading += costs.in_loop (load.stmt);
      }

  /* A spilled element is loaded for its use, and stored in its next place.  */
  const core &target = costs.target ();
  const double spilled = std::min (
      target.spilled (cost_model::live_values (loop) + carried), carried);
  if (spilled == 0)
    return std::nullopt;
  const cost carrying
      = target.cost_of ({ { op_kind::arithmetic, carried - spilled },
                          { op_kind::load, spilled },
                          { op_kind::store, spilled } });
  /* The window is filled before the loop, too.  */
  const double trips = costs.summary_of (loop).trips.mean ();
  return candidate{
    action::reload,
    { trips * (carrying.cycles - reloading.cycles) + carrying.cycles,
      double (target.bytes_for (reloading.size - 2 * carrying.size)) }
  };
}

} // namespace loopcost
