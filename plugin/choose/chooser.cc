#include "choose/chooser.h"

#include <algorithm>
#include <cmath>

namespace loopcost
{
namespace
{

/* Any change can move the code around it by this much.  */
constexpr double bytes_of_doubt = 12;
/* Long code also evicts its neighbours from the cache or the flash buffer.  */
constexpr double bytes_that_double_the_price = 16384;

/* The part of a loop's time that no estimate can vouch for.  */
double
uncertainty (const policy &rules)
{
  return rules.target.out_of_order () ? 0.07 : 0.02;
}

} // namespace

double
byte_price (const core &target, effort_level effort, bool optimised_for_size)
{
  constexpr double step = 4;
  const double balanced = target.byte_price;
  if (effort == effort_level::size)
    return balanced * step;
  return effort == effort_level::speed && !optimised_for_size ? balanced / step
                                                              : balanced;
}

double
profit_of (const gain &gives, double frequency, const policy &rules)
{
  /* Such a gain is far beyond the margins of error.  */
  if (gives.suits_small_code
      && (rules.for_size || gives.cycles > gives.of_cycles / 4))
    return frequency * gives.cycles - rules.byte_price * gives.bytes;
  if (rules.for_size || frequency == 0)
    return -rules.byte_price * (gives.bytes + bytes_of_doubt);
  const double crowding
      = 1 + std::max (gives.bytes, 0.0) / bytes_that_double_the_price;
  const double doubt
      = gives.bytes > 0 ? uncertainty (rules) * gives.of_cycles : 0;
  return frequency * (gives.cycles - doubt)
         - rules.byte_price * (gives.bytes * crowding + bytes_of_doubt);
}

double
profit_by_heat (const gain &gives, unsigned heat, double time)
{
  const double bytes_for_a_cycle = 100.0 * heat / std::max (time, 1.0);
  return gives.cycles * bytes_for_a_cycle - gives.bytes;
}

/* Code that is slower for its bytes, or larger where none may be spent, is
   never put up with.  */
double
measured_loss (const gain &gives, double frequency, const policy &rules)
{
  if ((rules.for_size && !gives.suits_small_code) || frequency == 0)
    return gives.bytes > 0 ? HUGE_VAL : 0;
  if (gives.cycles >= 0 && gives.bytes < rules.target.bytes_per_instruction)
    return 0;
  if (gives.cycles < 0 && gives.bytes > 0)
    return HUGE_VAL;
  return -profit_of (gives, frequency, rules);
}

refusal
explain_loss (const gain &gives, const loop_summary &loop, const policy &rules)
{
  constexpr double small_share = 0.1;
  const std::string terms = describe_gain (gives);
  if (rules.for_size)
    return { cause::for_size, "it would not clearly shrink a function "
                              "optimised for size; it "
                                  + terms };
  if (loop.kind == loop_summary::level::cold)
    return { cause::cold, "the loop is cold" };
  if (loop.kind == loop_summary::level::run_once)
    return { cause::run_once,
             "the loop is entered only once, or lies in a nest that is" };
  if (loop.share < small_share
      && gives.cycles > uncertainty (rules) * gives.of_cycles)
    return { cause::small_share,
             format ("not worth it in a loop with about %.1f%% of its "
                     "function's time: it %s",
                     100 * loop.share, terms.c_str ()) };
  return { cause::unprofitable, format ("not worth it: of %.0f cycles it %s",
                                        gives.of_cycles, terms.c_str ()) };
}

std::optional<refusal>
judge (const gain &gives, const loop_summary &loop, const policy &rules)
{
  if (profit_of (gives, loop.frequency (), rules) > 0)
    return std::nullopt;
  return explain_loss (gives, loop, rules);
}

std::vector<candidate>
frontier (std::vector<candidate> candidates, double frequency,
          const policy &rules)
{
  for (candidate &each : candidates)
    each.profit = profit_of (each.gives, frequency, rules);
  std::stable_sort (candidates.begin (), candidates.end (),
                    [] (const candidate &a, const candidate &b) {
                      return a.profit > b.profit;
                    });
  std::vector<candidate> kept;
  for (const candidate &next : candidates)
    if (std::none_of (kept.begin (), kept.end (),
                      [&] (const candidate &other) {
                        return other.gives.cycles >= next.gives.cycles
                               && other.gives.bytes <= next.gives.bytes;
                      }))
      kept.push_back (next);
  return kept;
}

std::optional<size_t>
best_way (const std::vector<gain> &ways, double frequency, const policy &rules)
{
  std::optional<size_t> best;
  for (size_t i = 0; i < ways.size (); i++)
    if (ways[i].cycles > 0
        && (!best
            || profit_of (ways[i], frequency, rules)
                   > profit_of (ways[*best], frequency, rules)))
      best = i;
  return best;
}

} // namespace loopcost
