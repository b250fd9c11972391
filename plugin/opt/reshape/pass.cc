#include "opt/reshape/pass.h"
#include "opt/carry/carry.h"
#include "opt/copy/copy.h"
#include "opt/helium/helium.h"
#include "opt/jam/propose.h"
#include "opt/layers/layers.h"
#include "opt/mac/mac.h"
#include "opt/multiply/multiply.h"
#include "opt/pack/pack.h"
#include "opt/period/period.h"
#include "opt/promote/propose.h"
#include "opt/reciprocal/reciprocal.h"
#include "opt/reshape/round.h"
#include "opt/rewrite/copies.h"
#include "opt/ring/ring.h"
#include "opt/saturate/saturate.h"
#include "opt/scan/scan.h"
#include "opt/schedule/schedule.h"
#include "opt/unswitch/unswitch.h"
#include "opt/version/version.h"
#include "opt/widen/widen.h"
#include "opt/words/words.h"

namespace loopcost
{
namespace
{

std::vector<const reshaping *> kinds_in_rounds;

/* What has been replaced would count in the next pass's prices.  */
unsigned
clean_up (function *fun)
{
  const unsigned todo = fold_copies (fun);
  cleanup_tree_cfg ();
  static opt_pass *const dead_code = make_pass_cd_dce (g);
  return todo | dead_code->execute (fun);
}

template <const reshaping &...kinds>
void
add_round (const char *name, const char *next_pass)
{
  (kinds_in_rounds.push_back (&kinds), ...);
  const auto wanted = [] { return (is_switched_on (kinds, options) || ...); };
  const auto run = [] (function *fun) {
    return run_round ({ &kinds... }) ? clean_up (fun) : 0;
  };
  add_pass ({ name, GIMPLE_PASS, wanted, run }, PASS_POS_INSERT_BEFORE,
            next_pass);
}

} // namespace

/* Jump threading has not yet scattered the idioms, and the pass for nests
   finds shorter bodies and constant counts.  */
void
add_early_reshaping_passes ()
{
  add_round<saturate> ("loopcost-saturate", "cunrolli");
  add_round<scan> ("loopcost-scan", "cunrolli");
  add_round<layers> ("loopcost-layers", "cunrolli");
}

/* By now loops are rotated and their invariants hoisted, and PRE has not yet
   carried loads across back edges.  A constant count fixes the addresses that
   promote needs, and that in turn makes tests and counts invariant.  A period
   or a ring is cheaper than a reciprocal, so those come first.  */
void
add_reshaping_passes ()
{
  add_round<carry> ("loopcost-carry", "pre");
  add_round<version> ("loopcost-version", "pre");
  add_round<promote> ("loopcost-promote", "pre");
  add_round<unswitch, widen> ("loopcost-unswitch", "pre");
  add_round<helium_vectors, jam, period, words, copy> ("loopcost-group",
                                                       "pre");
  add_round<mac> ("loopcost-mac", "pre");
  add_round<packing> ("loopcost-pack", "pre");
  add_round<ring> ("loopcost-ring", "pre");
  add_round<reciprocal, multiply> ("loopcost-arithmetic", "pre");
  /* Only once all unrolling is done.  */
  add_round<schedule> ("loopcost-schedule", "slsr");
}

bool
forces_change_to_scalar_loop (const clauses &asked)
{
  return std::any_of (
      kinds_in_rounds.begin (), kinds_in_rounds.end (),
      [&] (const reshaping *kind) {
        return kind->when_forced == reshaping::needs::scalar_loop
               && clause_for (kind->what, asked) == switch_clause::force;
      });
}

} // namespace loopcost
