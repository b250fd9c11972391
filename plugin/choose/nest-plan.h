/* The one choice for all the loops of a function.  Each may be left to the
   later passes, get tables as well, or be unrolled fully with the loops inside
   it.  The planner takes the combination with the greatest profit, from the
   innermost loops outwards.  Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_NEST_PLAN_H
#define LOOPCOST_CHOOSE_NEST_PLAN_H

#include "choose/nest-gains.h"

#include <array>

namespace loopcost
{

struct loop_plan
{
  enum class fate
  {
    kept,
    /* Unrolled fully, with the inner loops that FULL lists.  */
    unrolled,
    /* Unrolled as part of LEADER.  */
    unrolled_with_leader,
    /* Evaluated at compile time for the tables of LEADER.  */
    tabulated_with_leader
  };

  fate outcome = fate::kept;
  size_t leader = 0;
  /* Entries in a million cycles.  */
  double frequency = 0;
  std::vector<candidate> weighed;

  /* The unrolling that was weighed.  */
  const unrolled_nest *full = nullptr;
  /* A directive or an option has it made, whatever the profit.  */
  bool is_forced = false;
  /* The local array for whose sake it is unrolled, if any.  */
  const array_facts *frees = nullptr;
  std::optional<refusal> not_unrolled;

  bool has_tables = false;
  std::optional<refusal> no_tables;
};

class nest_planner
{
public:
  nest_planner (const function_facts &facts, const policy &rules);

  /* One for each of FACTS.loops, into which they point.  */
  const std::vector<loop_plan> &
  plans () const
  {
    return m_plans;
  }

  /* The loop at INDEX cannot have WHAT after all.  Plan the next best for it
     and for those inside it.  */
  void reconsider (size_t index, action what, const refusal &why);

private:
  /* What the plans for a loop and all those inside it give together.  */
  struct yield
  {
    gain gives;
    double profit = 0;

    void add (const gain &more, double entries, double its_profit);
  };

  struct choice
  {
    loop_plan plan;
    yield total;
    /* The profit of unrolling it, if that is allowed.  */
    std::optional<double> unrolling_profit;
  };

  struct loop_state
  {
    /* Without and with the tables of the loops around it.  */
    std::array<choice, 2> choices;
    /* The nearest loop around it that has got tables.  */
    std::optional<size_t> table_leader;
    const array_facts *frees = nullptr;
    std::optional<refusal> refused_unroll;
    std::optional<refusal> refused_tables;
  };

  void choose_all ();
  choice choose (size_t index, bool under_tables) const;
  yield if_it_stays (size_t index, const unrolled_nest &full,
                     bool under_tables) const;
  void weigh_tables (size_t index, choice &best) const;
  void weigh_unrolling (size_t index, bool under_tables, choice &best) const;
  bool obey (size_t index, const unroll_request &request, choice &best) const;
  std::optional<refusal> loses (size_t index, const choice &best) const;
  void unroll (choice &best) const;

  void free_array (size_t array);
  std::optional<size_t> loop_to_free (size_t array, size_t index) const;
  void forget (size_t index);
  void settle (size_t index, std::optional<size_t> table_leader);

  const function_facts &m_facts;
  const policy m_rules;
  /* A threshold of the user's own lets unrolling spend at -Os.  */
  policy m_unroll_rules;
  const std::vector<double> m_frequencies;
  std::vector<loop_state> m_states;
  std::vector<loop_plan> m_plans;
};

} // namespace loopcost

#endif
