#include "machine/expansion-cost.h"
#include "unit.h"

#include <deque>

using namespace loopcost;

namespace
{

/* An addition costs 1, a shift 10, a multiplication 100 and a division 1000,
   so that a cost spells out what was counted.  */
class graph
{
public:
  const expression *
  make (operation code, std::vector<const expression *> operands)
  {
    return &m_nodes.emplace_back (
        expression{ code, std::move (operands), {}, { 1, 10, 100, 1000 } });
  }
  const expression *
  number (int64_t value)
  {
    return &m_nodes.emplace_back (
        expression{ operation::leaf, {}, value, {} });
  }
  const expression *
  name ()
  {
    return make (operation::leaf, {});
  }
  const expression *
  recurrence (std::vector<const expression *> coefficients)
  {
    return make (operation::recurrence, std::move (coefficients));
  }

private:
  std::deque<expression> m_nodes;
};

double
cost_of (const expression *root)
{
  return expansion_cost ({ root }, 1e9).value_or (-1);
}

} // namespace

TEST (four_step_rule)
{
  graph g;
  const auto rule = [&] (std::vector<const expression *> coefficients) {
    return polynomial_cost (*g.recurrence (std::move (coefficients)));
  };
  // x, then a + b*x, then a + b*x + c*x^2.
  CHECK_EQ (rule ({ g.number (0), g.number (1) }), 0);
  CHECK_EQ (rule ({ g.name (), g.name () }), 101);
  CHECK_EQ (rule ({ g.name (), g.name (), g.name () }), 302);
  // 5 + x^3 has two terms, no scaling and two powers.
  CHECK_EQ (rule ({ g.number (5), g.number (0), g.number (0), g.number (1) }),
            201);
}

TEST (negation_and_powers_of_two_are_cheaper)
{
  graph g;
  CHECK_EQ (cost_of (g.recurrence ({ g.name (), g.number (-1) })), 2);
  CHECK_EQ (cost_of (g.recurrence ({ g.name (), g.number (8) })), 11);
  CHECK_EQ (cost_of (g.make (operation::divide, { g.name (), g.number (8) })),
            10);
  CHECK_EQ (cost_of (g.make (operation::divide, { g.name (), g.number (3) })),
            110);
  CHECK_EQ (cost_of (g.make (operation::divide, { g.name (), g.name () })),
            1000);
}

TEST (binomials_pay_for_their_division)
{
  graph g;
  const expression *zero = g.number (0), *one = g.number (1);
  CHECK_EQ (cost_of (g.recurrence ({ zero, zero, one })), 110);
  CHECK_EQ (cost_of (g.recurrence ({ zero, zero, zero, one })), 310);
  CHECK_EQ (cost_of (g.recurrence ({ zero, zero, zero, zero, one })), 420);
}

TEST (coefficients_are_costed_recursively_and_once)
{
  graph g;
  const expression *product
      = g.make (operation::multiply, { g.name (), g.name () });
  CHECK_EQ (cost_of (g.recurrence ({ product, product })), 201);
}

TEST (a_deep_shared_graph_takes_linear_time)
{
  graph g;
  const expression *node = g.name ();
  for (int i = 0; i < 200; i++)
    node = g.make (operation::add, { node, node });
  CHECK_EQ (cost_of (node), 200);
}

TEST (the_budget_is_inclusive)
{
  graph g;
  const expression *sum = g.make (operation::add, { g.name (), g.name () });
  CHECK (expansion_cost ({ sum }, 1));
  CHECK (!expansion_cost ({ sum }, 0.5));
  CHECK (!expansion_cost (
      { g.make (operation::min_max, { g.name (), g.name () }) }, 4));
  CHECK (!expansion_cost ({ g.make (operation::unaffordable, {}) }, 1e9));
}
