#include "machine/core.h"
#include "unit.h"

using namespace loopcost;

namespace
{

double
cycles (const char *name, const sketch &code)
{
  return core (name).cost_of (code).cycles;
}

} // namespace

TEST (a_core_is_found_by_its_name_without_extensions)
{
  CHECK (find_pipeline ("cortex-m33+nodsp") == find_pipeline ("cortex-m35p"));
  CHECK (find_pipeline ("cortex-m0.small-multiply")
         == find_pipeline ("cortex-m0"));
  CHECK (find_pipeline ("cortex-m0") != find_pipeline ("cortex-m0plus"));
  CHECK (find_pipeline ("cortex-m4") && !find_pipeline ("cortex-m"));
}

TEST (loads_overlap_on_cortex_m4_unless_one_waits)
{
  const sketch two (2, { op_kind::load });
  CHECK_EQ (cycles ("cortex-m4", two), 3);
  CHECK_EQ (cycles ("cortex-m0plus", two), 4);
  CHECK_EQ (cycles ("cortex-m4", { two[0], { op_kind::load, 1, true } }), 4);
}

TEST (only_an_in_order_core_stalls_after_a_load)
{
  const sketch apart{ { op_kind::load }, {} };
  const sketch used{ { op_kind::load }, { op_kind::arithmetic, 1, true } };
  CHECK_EQ (cycles ("rv32", used), cycles ("rv32", apart) + 1);
  CHECK_EQ (cycles ("x86-64", used), cycles ("x86-64", apart));
}

TEST (a_back_edge_follows_the_addressing_modes)
{
  core target ("rv32");
  target.stepping = addressing::post_increment;
  CHECK_EQ (target.cost_of (target.back_edge (3)).cycles, 4);
  CHECK_EQ (target.cost_of (target.back_edge (3, true)).cycles, 7);
  target.stepping = addressing::offset;
  target.branch_compares = true;
  CHECK_EQ (target.cost_of (target.back_edge (3)).size, 4);
}

TEST (slow_flash_makes_tables_dearer)
{
  core target ("cortex-m4");
  target.flash_wait_cycles = 4;
  CHECK_EQ (target.cost_of (target.lookup (64)).cycles, 6);
}
