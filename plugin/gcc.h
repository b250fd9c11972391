/* GCC's headers in the order they require, and every difference between the
   GCC versions that loopcost supports.  */

#ifndef LOOPCOST_GCC_H
#define LOOPCOST_GCC_H

/* GCC's system.h poisons names that the standard headers use, so these come
   first.  Include a standard header here before using it beside GCC's.  */
#include <algorithm>
#include <array>
#include <bitset>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// clang-format off
#include "gcc-plugin.h"
#include "bversion.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "tree-pass.h"
#include "context.h"
#include "pass_manager.h"
#include "memmodel.h"
#include "ssa.h"
#include "df.h"
#include "insn-config.h"
#include "expmed.h"
#include "regs.h"
#include "emit-rtl.h"
#include "recog.h"
#include "gcov-io.h"
#include "cgraph.h"
#include "diagnostic.h"
#include "stringpool.h"
#include "alias.h"
#include "attribs.h"
#include "builtins.h"
#include "cfganal.h"
#include "cfgcleanup.h"
#include "cfgexpand.h"
#include "cfgloop.h"
#include "cfgloopmanip.h"
#include "cfgrtl.h"
#include "dce.h"
#include "debug.h"
#include "explow.h"
#include "expr.h"
#include "fold-const.h"
#include "fold-const-call.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimple-pretty-print.h"
#include "gimple-walk.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "internal-fn.h"
#include "ira.h"
#include "langhooks.h"
#include "opts.h"
#include "output.h"
#include "predict.h"
#include "profile.h"
#include "rtl-iter.h"
#include "rtlhash.h"
#include "sreal.h"
#include "stor-layout.h"
#include "timevar.h"
#include "toplev.h"
#include "tree-affine.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-chrec.h"
#include "tree-data-ref.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-iterator.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa.h"
#include "tree-ssa-address.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-sccvn.h"
#include "version.h"
#include "varasm.h"
#include "alloc-pool.h"
#include "symbol-summary.h"
#if BUILDING_GCC_VERSION >= 14000
#include "ipa-cp.h"
#endif
#include "ipa-prop.h"
#include "ipa-fnsummary.h"
#include "ipa-inline.h"
#include "ipa-utils.h"
// clang-format on

/* GCC 12 installs optabs.h, but not a header that it needs.  */
#if __has_include("insn-opinit.h")
#include "optabs-tree.h"
#include "optabs.h"
#else
enum optab_subtype
{
  optab_default,
  optab_scalar,
  optab_vector
};
extern bool target_supports_op_p (tree, tree_code, optab_subtype);
extern int can_mult_highpart_p (machine_mode, bool);
extern int have_insn_for (rtx_code, machine_mode);
rtx emit_conditional_move (rtx, rtx_comparison, rtx, rtx, machine_mode, int);
#endif

#if BUILDING_GCC_VERSION < 12000
#error "loopcost needs GCC 12 or later"
#endif

namespace loopcost
{

/* Whether the vectoriser's cost model at -O2 accepts an epilogue.  */
constexpr bool gcc_o2_allows_epilogues = BUILDING_GCC_VERSION >= 15000;

/* Whether GCC's doloop pass makes tail-predicated loops.  GCC 15 does, and so
   does Arm's own release of GCC 14.  */
#ifdef HAVE_dlstp32_insn
constexpr bool gcc_predicates_tails = true;
#else
constexpr bool gcc_predicates_tails = false;
#endif

/* Whether copying a loop's test in front of it lowers the loop's bound.  */
constexpr bool gcc_ch_updates_bounds = BUILDING_GCC_VERSION >= 14000;

/* Whether GCC has a pass that replaces bitwise CRC loops, and runs it.  */
inline bool
gcc_replaces_crc_loops ()
{
#if BUILDING_GCC_VERSION >= 15000
  return flag_optimize_crc;
#else
  return false;
#endif
}

inline void
inhibit_all_warnings ()
{
#if BUILDING_GCC_VERSION >= 14000
  global_dc->m_inhibit_warnings = true;
#else
  global_dc->dc_inhibit_warnings = true;
#endif
}

/* Tell GCC that NAME lies in the range of the integer TYPE.  */
inline void
note_range (tree name, const_tree type)
{
  const auto widened = [&] (const wide_int &bound) {
    return wide_int::from (bound, TYPE_PRECISION (TREE_TYPE (name)),
                           TYPE_SIGN (type));
  };
#if BUILDING_GCC_VERSION >= 13000
  set_range_info (name, int_range<1> (TREE_TYPE (name),
                                      widened (wi::min_value (type)),
                                      widened (wi::max_value (type))));
#else
  set_range_info (name, VR_RANGE, widened (wi::min_value (type)),
                  widened (wi::max_value (type)));
#endif
}

/* A count of the leading zeros of WORD, which gives AT_ZERO for 0.  */
inline gcall *
build_clz (tree word, [[maybe_unused]] int at_zero)
{
#if BUILDING_GCC_VERSION >= 14000
  return gimple_build_call_internal (
      IFN_CLZ, 2, word, build_int_cst (integer_type_node, at_zero));
#else
  return gimple_build_call_internal (IFN_CLZ, 1, word);
#endif
}

/* Whether GCC's final value replacement would refuse EXPRESSION.  */
inline bool
is_too_expensive_for_gcc (tree expression)
{
#if BUILDING_GCC_VERSION >= 14000
  bool conditional_overflow = false;
  return expression_expensive_p (expression, &conditional_overflow);
#else
  return expression_expensive_p (expression);
#endif
}

} // namespace loopcost

#endif
