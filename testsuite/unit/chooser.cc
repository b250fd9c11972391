#include "choose/chooser.h"
#include "choose/reshaping-plan.h"
#include "trial/attribution.h"
#include "unit.h"

#include <cmath>
#include <random>

using namespace loopcost;

namespace
{

const option_values defaults;
const policy rules{ defaults, core ("cortex-m4"), false, 1 };

bool
is_close (double a, double b)
{
  return std::fabs (a - b) < 1e-6;
}

} // namespace

TEST (the_frontier_has_the_best_first_and_none_that_is_beaten)
{
  std::mt19937 random (1);
  for (int round = 0; round < 500; round++)
    {
      std::vector<candidate> all (random () % 8 + 1);
      for (candidate &each : all)
        each.gives
            = { double (random () % 50), double (random () % 200), 100 };
      const std::vector<candidate> kept = frontier (all, 5, rules);
      for (const candidate &each : all)
        CHECK (profit_of (each.gives, 5, rules) <= kept[0].profit);
      for (size_t i = 1; i < kept.size (); i++)
        CHECK (kept[i].profit <= kept[i - 1].profit
               && (kept[i].gives.cycles > kept[0].gives.cycles
                   || kept[i].gives.bytes < kept[0].gives.bytes));
    }
}

TEST (a_part_of_a_change_has_to_save_cycles_but_need_not_pay)
{
  const gain only_shrinks{ 0, -400 }, dear{ 2, 200 }, less_dear{ 1, 100 };
  CHECK (!best_way ({ only_shrinks }, 1, rules));
  CHECK (best_way ({ only_shrinks, dear, less_dear, less_dear }, 1, rules)
         == 2U);
  CHECK (best_way ({ only_shrinks, dear, less_dear }, 1000, rules) == 1U);
}

TEST (a_forecast_is_of_the_best_legal_offer_that_pays)
{
  const reshaping_terms terms{ action::helium,
                               reshaping_terms::reach::anywhere, "", "" };
  std::vector<reshaping_offer> offers (3);
  offers[0].gives = { -5, 40 };
  offers[1].gives = { -1, 20 };
  offers[1].later = { -1, 10 };
  offers[2].gives = { 900, -100 };
  offers[2].obstacle = refusal{ cause::dependence, "" };
  clauses asked;
  CHECK (!forecast_winner (terms, offers, {}, asked, rules));
  asked.helium = switch_clause::force;
  CHECK_EQ (forecast_winner (terms, offers, {}, asked, rules)
                .value_or (gain ())
                .bytes,
            30);
}

TEST (a_trial_tolerates_no_bytes_that_cost_time)
{
  CHECK (std::isinf (measured_loss ({ -1, 8 }, 5, rules)));
  CHECK (std::isinf (measured_loss ({ 50, 8 }, 0, rules)));
  CHECK (measured_loss ({ 1, 100 }, 5, rules) > 0);
  CHECK (measured_loss ({ 100, 100 }, 5, rules) <= 0);
}

TEST (heat_is_the_bytes_that_one_percent_is_worth)
{
  CHECK (is_close (profit_by_heat ({ 10, 150 }, 200, 1000), 50));
}

TEST (effort_sets_the_price_of_a_byte)
{
  const auto price = [] (effort_level effort, bool for_size) {
    return byte_price (rules.target, effort, for_size);
  };
  const double balanced = price (effort_level::balanced, false);
  CHECK_EQ (price (effort_level::size, false), 4 * balanced);
  CHECK_EQ (price (effort_level::speed, false), balanced / 4);
  CHECK_EQ (price (effort_level::speed, true), balanced);
}

TEST (an_unknown_count_is_often_tiny)
{
  const auto is_tiny = [] (uint64_t trips) { return trips <= 4; };
  CHECK (trip_count::guessed ().average (is_tiny) > 0.3);
  CHECK (trip_count::guessed (8).average (is_tiny) > 0.7);
  CHECK_EQ (trip_count::guessed (256, 12).longest (), 12);
}

TEST (a_trial_blames_the_loop_that_grew)
{
  observation before, after;
  before.tallies = { { 10, 10 }, { 100, 20 }, { 100, 20 } };
  after.tallies = { { 10, 10 }, { 60, 60 }, { 120, 220 } };
  for (const int loop : { 1, 2 })
    after.changes.push_back ({ loop, { action::full_unroll, { 30, 50 } } });
  const std::vector<gain> gains = attribute (before, after, { 0, 0, 0 });
  CHECK (is_close (gains[0].cycles, 40) && is_close (gains[0].bytes, 40));
  CHECK (is_close (gains[1].cycles, -20) && is_close (gains[1].bytes, 200));
}

TEST (the_parts_of_a_trial_add_up_to_the_whole)
{
  std::mt19937 random (1);
  const auto some = [&] { return double (random () % 500); };
  for (int round = 0; round < 500; round++)
    {
      std::vector<int> parents (random () % 9 + 2);
      observation before, after;
      tally whole;
      for (size_t loop = 0; loop < parents.size (); loop++)
        {
          parents[loop] = loop ? int (random () % loop) : 0;
          const tally old{ some (), some () }, now{ some (), some () };
          before.tallies.push_back (old);
          after.tallies.push_back (now);
          whole.cycles += old.cycles - now.cycles;
          whole.bytes += now.bytes - old.bytes;
          if (loop == 1 || random () % 3 == 0)
            after.changes.push_back (
                { int (loop), { action::table, { some (), some () } }, 0, 3 });
        }
      std::vector<gain> gains = attribute (before, after, parents);
      for (const gain &gives : gains)
        whole = { whole.cycles - 3 * gives.cycles, whole.bytes - gives.bytes };
      CHECK (is_close (whole.cycles, 0) && is_close (whole.bytes, 0));

      use_real_bytes (gains, { { ".text", { 100 } } },
                      { { ".text", { 177 } } });
      double real = 0;
      for (const gain &gives : gains)
        real += gives.bytes;
      CHECK_EQ (real, 77);
    }
}
