#include "machine/arm/mve-lanes.h"
#include "unit.h"

using namespace loopcost;

namespace
{

/* P0 leaves out the tail, except in the LINES that start with "?".  */
tail_proof
prove (const std::vector<const char *> &lines, unsigned lane_bits = 32,
       mve_registers live_out = {})
{
  std::vector<mve_step> body;
  body.reserve (lines.size ());
  for (const char *line : lines)
    {
      const bool has_other_predicate = *line == '?';
      body.push_back ({ parse_mve (line + has_other_predicate)
                            .value_or (mve_instruction ()),
                        !has_other_predicate });
    }
  return prove_tail_unobserved (body, lane_bits, live_out);
}

bool
holds (const std::vector<const char *> &lines, unsigned lane_bits = 32,
       mve_registers live_out = {})
{
  return prove (lines, lane_bits, live_out).failure.empty ();
}

const char *const load_q0 = "vpst\n\tvldrwt.32 q0, [r1], #16";
const char *const store_q1 = "vpst; vstrwt.32 q1, [r0]";
const mve_registers q1 = 2;

} // namespace

TEST (a_predicated_instruction_loses_its_vpst_and_its_t)
{
  const mve_instruction parsed
      = parse_mve ("\tvpst\n\tvmovltt.s8\tq3, q7 @ q1\n")
            .value_or (mve_instruction ());
  CHECK (parsed.predicated);
  CHECK_EQ (parsed.text, "vmovlt.s8\tq3, q7");
  CHECK_EQ (parsed.element_bits, 8U);
  CHECK_EQ (parsed.first.to_ulong (), 8UL);
  CHECK_EQ (parsed.others.to_ulong (), 128UL);
}

TEST (only_one_instruction_is_parsed)
{
  CHECK (!parse_mve (""));
  CHECK (!parse_mve ("#"));
  CHECK (!parse_mve ("vst20.32 {q0, q1}, [r0]\nvst21.32 {q0, q1}, [r0]"));
  CHECK (!parse_mve ("vld40.8 {q0, q1, q2, q3}, [r0]\nvld41.8 {q0}, [r0]"));
  CHECK (!parse_mve ("vpst\nvadd.i32 q0, q0, q1"));
}

TEST (unpredicated_arithmetic_may_feed_a_predicated_store)
{
  CHECK (holds ({ load_q0, "vadd.i32 q1, q0, r2", store_q1 }));
  CHECK (!holds ({ load_q0, "vadd.i32 q1, q0, r2", "vstrw.32 q1, [r0]" }));
  CHECK (!holds ({ load_q0, "vadd.i32 q1, q0, r2" }, 32, q1));
}

TEST (lanes_may_not_cross)
{
  CHECK (holds ({ load_q0, "vrev64.32 q1, q0", store_q1 }));
  CHECK (!holds ({ "vdup.32 q0, r3", "vrev64.32 q1, q0", store_q1 }));
  CHECK (!holds ({ "vmov.32 r0, q1[3]" }));
  CHECK (!holds ({ "vmov r0, r1, q1" }));
  CHECK (!holds ({ "vldrw.u32 q1, [q2, #4]!", store_q1 }));
  /* A predicated one is unchanged, but sees all lanes of its operand.  */
  CHECK (holds ({ load_q0, "vpst; vrev64t.32 q1, q0", store_q1 }));
  CHECK (!holds ({ "vdup.32 q0, r3", "vpst; vrev64t.32 q1, q0", store_q1 }));
}

TEST (elements_may_not_be_wider_than_lanes)
{
  CHECK (holds ({ "vadd.i16 q1, q0, q0" }, 16));
  CHECK (!holds ({ "vadd.i32 q1, q0, q0" }, 16));
  CHECK (!holds ({ "vmullb.s16 q1, q0, q0" }, 16));
}

TEST (an_unpredicated_sum_needs_zeros)
{
  CHECK (holds ({ load_q0, "vaddva.s32 r0, q0" }));
  CHECK (holds ({ load_q0, "vmlava.s32 r0, q0, q5" }));
  CHECK (!holds ({ load_q0, "vmvn q0, q0", "vaddva.s32 r0, q0" }));
  CHECK (!holds ({ "vaddva.s32 r0, q0", load_q0 }));
  CHECK (!holds ({ load_q0, "vminv.s32 r0, q0" }));
  CHECK (holds ({ load_q0, "vadd.i32 q1, q1, q0" }, 32, q1));
  /* Adding zero changes a negative zero.  */
  CHECK (!holds ({ load_q0, "vadd.f32 q1, q1, q0" }, 32, q1));
}

TEST (zeros_pass_through_some_integer_operations)
{
  const char *const sum = "vaddva.s32 r0, q1";
  CHECK (holds ({ load_q0, "vmul.i32 q1, q5, q0", sum }));
  CHECK (holds ({ load_q0, "vmov q2, q0", "vabd.s32 q1, q2, q0", sum }));
  CHECK (!holds ({ load_q0, "vabd.s32 q1, q5, q0", sum }));
  CHECK (!holds ({ load_q0, "vadd.i32 q1, q0, r2", sum }));
  CHECK (!holds ({ load_q0, "vmul.f32 q1, q5, q0", sum }));
  CHECK (!holds ({ load_q0, "?vpst; vmult.i32 q1, q5, q0", sum }));
  CHECK (!holds ({ "?vpst; vldrwt.32 q1, [r1]", sum }));
}

TEST (zero_is_neutral_only_on_one_side_or_without_a_sign)
{
  CHECK (holds ({ load_q0, "vsub.i32 q1, q1, q0" }, 32, q1));
  CHECK (!holds ({ load_q0, "vsub.i32 q1, q0, q1" }, 32, q1));
  CHECK (holds ({ load_q0, "vmax.u32 q1, q0, q1" }, 32, q1));
  CHECK (!holds ({ load_q0, "vmax.s32 q1, q0, q1" }, 32, q1));
  CHECK (holds ({ load_q0, "vmaxv.u32 r0, q0" }));
  CHECK (!holds ({ load_q0, "vmaxv.s32 r0, q0" }));
  CHECK (!holds ({ load_q0, "vabav.s32 r0, q0, q5" }));
}

TEST (another_predicate_must_leave_out_the_tail)
{
  CHECK (holds ({ "vcmp.s32 gt, q0, q1", store_q1 }));
  CHECK (!holds ({ "vcmp.s32 gt, q0, q1", "?vpst; vstrwt.32 q1, [r0]" }));
  CHECK (holds ({ "?vpst; vnegt.s32 q1, q1", store_q1 }));
  CHECK (!holds ({ "?vpst; vnegt.s32 q1, q1" }, 32, q1));
  CHECK (!holds ({ "vcmp.s32 gt, q0, q1" }, 16));
}

TEST (a_select_may_keep_the_tail_of_its_result)
{
  CHECK (holds ({ "vpsel q1, q0, q1" }, 32, q1));
  CHECK (!holds ({ "vpsel q1, q1, q0" }, 32, q1));
  CHECK (!holds ({ "?vpsel q1, q0, q1" }, 32, q1));
}

TEST (a_complex_product_reads_across_its_sources_only)
{
  const char *const product = "vpst; vcmlat.f32 q1, q0, q2, #90";
  CHECK (holds ({ "vmov q1, q5", product, store_q1 }));
  CHECK (!holds ({ "vmov q2, q5", product, store_q1 }));
}

TEST (an_interleaving_load_fills_all_its_registers)
{
  const char *const pairs
      = "vld20.32 {q0, q1}, [r0]\nvld21.32 {q0, q1}, [r0]!";
  CHECK (holds ({ pairs, store_q1 }));
  CHECK (!holds ({ pairs }, 32, q1));
  CHECK (!holds ({ load_q0, pairs, "vaddva.s32 r0, q0" }));
}

TEST (an_asm_is_scalar_only_if_every_mnemonic_is_known)
{
  CHECK (is_core_arithmetic (""));
  CHECK (is_core_arithmetic ("SSAT %0, #8, %1 @ vmov\n\tqadd %0, %0, %2"));
  CHECK (!is_core_arithmetic ("add %0, #1; vstrw.32 q0, [%0]"));
  CHECK (!is_core_arithmetic ("add_vectors %0"));
  CHECK (!is_core_arithmetic (".inst 0xef220840"));
}

TEST (the_old_value_counts_if_it_is_read_or_observed)
{
  CHECK (prove ({ "vpst; vaddt.i32 q1, q0, q2" }).overwrites[0]);
  CHECK (!prove ({ "vpst; vaddt.i32 q1, q0, q2" }, 32, q1).overwrites[0]);
  CHECK (!prove ({ "vpst; vfmat.f32 q1, q0, q2" }).overwrites[0]);
  CHECK (!prove ({ "vpst; vshlt.s32 q1, r2" }).overwrites[0]);
  CHECK (!prove ({ store_q1 }).overwrites[0]);
}
