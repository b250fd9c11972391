/* Candidates, refusals, and one decision about one loop as it is reported.
   Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_DECISION_H
#define LOOPCOST_CHOOSE_DECISION_H

#include "spelling.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace loopcost
{

enum class action
{
  full_unroll,
  partial_unroll,
  runtime_unroll,
  table,
  exit_value,
  vectorize,
  keep_scalar,
  hardware_loop,
  pair_loads,
  reload,
  speed,
#define RESHAPING(NAME, HELP) NAME,
#include "choose/reshapings.def"
#undef RESHAPING
};

enum class cause
{
#define CAUSE(NAME) NAME,
#include "choose/causes.def"
#undef CAUSE
};

/* As the report has them, such as "full-unroll" and "too-large".  */
const char *name_of (action what);
std::string name_of (cause reason);

/* Why something is not done.  */
struct refusal
{
  cause reason = cause::unprofitable;
  /* For the user, with the figures behind it.  */
  std::string text;
  /* It was chosen, and a directive would have it made all the same.  */
  bool waivable = false;
};

/* What a change does to one entry into its loop.  */
struct gain
{
  double cycles = 0;
  /* Added, so less than 0 if the output shrinks.  */
  double bytes = 0;
  /* The time of the loop as it is.  */
  double of_cycles = 0;
  /* It takes the place of a loop and is several times as fast, so even code
     that is built for size may spend a little on it.  */
  bool suits_small_code = false;

  /* Both changes to one loop; and what this one gives beyond OTHER.  */
  gain
  operator+ (const gain &other) const
  {
    return { cycles + other.cycles, bytes + other.bytes, of_cycles,
             suits_small_code };
  }
  gain
  operator- (const gain &other) const
  {
    return { cycles - other.cycles, bytes - other.bytes, of_cycles,
             suits_small_code };
  }
  /* For a loop that is entered TIMES as often.  */
  gain
  repeated (double times) const
  {
    return { cycles * times, bytes, of_cycles * times, suits_small_code };
  }
};

/* "saves 12 cycles for 40 bytes".  */
std::string describe_gain (const gain &gives);

/* One way to change a loop.  */
struct candidate
{
  action what = action::full_unroll;
  gain gives;
  /* The copies that it makes, where there is a choice.  */
  unsigned count = 0;
  /* As the chooser finds it.  */
  double profit = 0;
};

struct decision
{
  /* What was done, or was considered and declined.  A refusal holds what it
     would have given, or zeros if it is not possible.  */
  candidate change;
  bool made = false;
  cause reason = cause::unprofitable;
  /* The remark without its "loopcost: ".  A change that is made leaves its
     gain out, since a trial may yet correct that.  */
  std::string text;
  /* What follows the gain.  */
  std::string afterword;
  /* The part of the bytes that is tables.  */
  int64_t data_bytes = 0;
  /* Set if they and the trip count are certain.  */
  std::optional<double> entries_per_call;
  /* All that competed for the loop, for the dump.  */
  std::vector<candidate> weighed;

  /* The clause that would overrule the decision, such as "unroll(disable)";
     empty if none can.  */
  std::string overruled_by;
  /* A directive on the loop asks for it.  */
  bool is_asked = false;
  /* It was chosen, and then refused.  */
  bool is_withdrawn = false;
  /* The user asked for what was declined, and gets a warning.  */
  bool unmet_request = false;
  /* It pays only together with others.  */
  bool is_joint = false;
  /* Without it GCC may produce wrong code, so no limit on growth applies.  */
  bool is_needed = false;

  std::string remark () const;
  /* Make it a refusal, whose remark starts with PREFIX.  */
  void decline (const char *prefix, const refusal &why);
  /* The same for a decision that had been made.  */
  void withdraw (const refusal &why);
};

} // namespace loopcost

#endif
