#include "machine/arm/mve-lanes.h"

namespace loopcost
{
namespace
{

enum class behaviour
{
  /* Any lane may depend on any lane of any operand.  */
  unknown,
  /* Each lane of the first operand is made from that lane of the others.  */
  lanewise,
  /* The same, but from its own old value too.  */
  accumulating,
  /* Like lanewise, but masked lanes become zero.  */
  load,
  store,
  /* Makes each lane of the predicate from that lane of the operands.  */
  comparison,
  /* Takes a scalar from the active lanes.  */
  reduction
};

struct mnemonic_facts
{
  const char *names = "";
  behaviour kind = behaviour::unknown;
  /* The result has elements of twice the width in the suffix.  */
  bool widens = false;
  /* A lane of the result may come from other lanes of the sources.  */
  bool crosses = false;
};

constexpr mnemonic_facts known_mnemonics[] = {
  { "vabd vabs vadd vand vbic vcls vclz vcvt vcvta vcvtm vcvtn vcvtp vdup "
    "vddup vidup veor vhadd vhsub vmax vmaxnm vmin vminnm vmov vmul vmulh "
    "vmvn vneg vorn vorr vpsel vqabs vqadd vqdmulh vqneg vqrdmulh vqrshl "
    "vqshl vqshlu vqsub vrhadd vrinta vrintm vrintn vrintp vrintx vrintz "
    "vrmulh vrshl vrshr vshl vshr vsub",
    behaviour::lanewise },
  { "vmovlb vmovlt vmullb vmullt vqdmullb vqdmullt vshllb vshllt",
    behaviour::lanewise, true },
  { "vcadd vcmul vhcadd vrev16 vrev32 vrev64", behaviour::lanewise, false,
    true },
  { "vcvtb vcvtt vfma vfmas vfms vmaxa vmaxnma vmina vminnma vmla vmlas "
    "vqdmlah vqdmlash vqrdmlah vqrdmlash vsli vsri vmovnb vmovnt vqmovnb "
    "vqmovnt vqmovunb vqmovunt vshrnb vshrnt vrshrnb vrshrnt vqshrnb vqshrnt "
    "vqrshrnb vqrshrnt vqshrunb vqshrunt vqrshrunb vqrshrunt",
    behaviour::accumulating },
  { "vcmla vqdmladh vqdmladhx vqdmlsdh vqdmlsdhx vqrdmladh vqrdmladhx "
    "vqrdmlsdh vqrdmlsdhx",
    behaviour::accumulating, false, true },
  /* vld2 and vld4 ignore masks, which is as good if no tail is observed.  */
  { "vld2 vld4 vldrb vldrh vldrw vldrd", behaviour::load },
  { "vstrb vstrh vstrw vstrd", behaviour::store },
  { "vcmp vctp vpnot", behaviour::comparison },
  { "vabav vaddv vaddva vaddlv vaddlva vmlav vmlava vmladav vmladava vmlalv "
    "vmlalva vmlaldav vmlaldava vmlsdav vmlsdava vmlsldav vmlsldava vmaxv "
    "vmaxav vminv vminav vmaxnmv vmaxnmav vminnmv vminnmav vrmlaldavh "
    "vrmlaldavha",
    behaviour::reduction }
};

/* The mask works on bytes, so an element wider than a lane of LANE_BITS
   could be part active and part not.  */
mnemonic_facts
facts_of (const mve_instruction &instruction, unsigned lane_bits)
{
  mnemonic_facts facts;
  for (const mnemonic_facts &known : known_mnemonics)
    if (instruction.is_one_of (known.names))
      facts = known;
  if (instruction.irregular
      || instruction.element_bits * (facts.widens ? 2 : 1) > lane_bits)
    return {};
  /* Forms such as "vshl q0, r0" and "vorr q0, #1" work in place, and
     "vmov r0, ..." makes no vector.  */
  if (facts.kind != behaviour::lanewise)
    return facts;
  if (instruction.first.none ())
    return {};
  if (instruction.others.none ()
      && !instruction.is_one_of ("vmov vmvn vdup vidup vddup"))
    facts.kind = behaviour::accumulating;
  return facts;
}

bool
writes_first (behaviour kind)
{
  return kind == behaviour::lanewise || kind == behaviour::accumulating
         || kind == behaviour::load;
}

/* What zeros in the tails of some registers imply for an instruction whose
   behaviour is known.  Floating point is left out: a product with zero may be
   a NaN, and a sum with zero changes a negative zero.  */
class zeroed_tails
{
public:
  /* Move on past STEP, as the loop has it before it is converted.  */
  void pass (const mve_step &step, behaviour kind);

  /* Whether the tail adds nothing to the result of REDUCTION.  */
  bool are_neutral_in (const mve_instruction &reduction) const;

  /* Whether INSTRUCTION gives the tail of its first operand its old value.  */
  bool are_kept_by (const mve_instruction &instruction) const;

private:
  bool are_made_by (const mve_instruction &instruction) const;

  bool
  has_any (mve_registers registers) const
  {
    return (registers & m_zeroed).any ();
  }

  /* Whether INSTRUCTION has two vector sources, and both are zeroed.  */
  bool
  has_both_sources (const mve_instruction &instruction) const
  {
    return instruction.last.any () && (instruction.others & ~m_zeroed).none ();
  }

  mve_registers m_zeroed;
};

void
zeroed_tails::pass (const mve_step &step, behaviour kind)
{
  if (kind == behaviour::unknown)
    m_zeroed &= ~(step.first | step.others);
  else if (kind == behaviour::load ? step.masks_tail ()
                                   : !step.predicated && are_made_by (step))
    m_zeroed |= step.first;
  else if (writes_first (kind) && !step.masks_tail ())
    m_zeroed &= ~step.first;
}

bool
zeroed_tails::are_made_by (const mve_instruction &instruction) const
{
  if (instruction.is_floating)
    return false;
  if (instruction.is_one_of ("vabd vadd veor vhadd vhsub vmax vmin vorr vqadd "
                             "vqsub vrhadd vsub"))
    return has_both_sources (instruction);
  return has_any (instruction.others)
         && instruction.is_one_of (
             "vabs vand vmov vmovlb vmovlt vmul vmulh vmullb vmullt vneg "
             "vqabs vqdmulh vqneg vqrdmulh vrmulh vrshr vshllb vshllt vshr");
}

bool
zeroed_tails::are_neutral_in (const mve_instruction &reduction) const
{
  if (reduction.is_one_of ("vabav"))
    return has_both_sources (reduction);
  return has_any (reduction.others)
         && ((reduction.is_one_of ("vmaxv") && reduction.is_unsigned)
             || reduction.is_one_of (
                 "vaddv vaddva vaddlv vaddlva vmaxav vmlav vmlava vmladav "
                 "vmladava vmlalv vmlalva vmlaldav vmlaldava vmlsdav vmlsdava "
                 "vmlsldav vmlsldava"));
}

bool
zeroed_tails::are_kept_by (const mve_instruction &instruction) const
{
  if (instruction.is_floating)
    return false;
  if (instruction.is_one_of ("vmaxa vmla"))
    return has_any (instruction.others);
  const mve_registers operand = instruction.others & ~instruction.first;
  if (instruction.others.count () != 2 || operand.count () != 1
      || !has_any (operand))
    return false;
  return instruction.is_one_of ("vadd veor vorr vqadd")
         || (instruction.is_one_of ("vmax") && instruction.is_unsigned)
         || (instruction.is_one_of ("vqsub vsub")
             && operand == instruction.last);
}

/* Whether masking the tail in STEP, which did not, changes nothing that is
   seen.  OBSERVED has the registers whose tails are read later.  */
bool
can_be_masked (const mve_step &step, behaviour kind, mve_registers observed,
               const zeroed_tails &zeros)
{
  if (kind == behaviour::reduction)
    return zeros.are_neutral_in (step);
  if (!writes_first (kind))
    return kind != behaviour::unknown && kind != behaviour::store;
  const bool selects_old_tail = step.is_one_of ("vpsel") && step.tail_is_false
                                && step.last == step.first;
  return (step.first & observed).none () || selects_old_tail
         || zeros.are_kept_by (step);
}

/* The registers whose tails are read from STEP on, if those in OBSERVED are
   after it.  */
mve_registers
observed_before (const mve_step &step, const mnemonic_facts &facts,
                 mve_registers observed)
{
  if (facts.kind == behaviour::load)
    return observed & ~step.first;
  if (facts.kind == behaviour::unknown)
    return observed | step.first | step.others;
  return facts.crosses ? observed | step.others : observed;
}

} // namespace

/* Every iteration but the last has all lanes active, so one walk back from
   the exit is enough.  */
tail_proof
prove_tail_unobserved (const std::vector<mve_step> &body, unsigned lane_bits,
                       mve_registers live_out)
{
  std::vector<zeroed_tails> zeros_before (1);
  for (const mve_step &step : body)
    {
      zeros_before.push_back (zeros_before.back ());
      zeros_before.back ().pass (step, facts_of (step, lane_bits).kind);
    }

  tail_proof proof;
  proof.overwrites.resize (body.size ());
  mve_registers observed = live_out;
  for (size_t i = body.size (); i-- > 0;)
    {
      const mve_step &step = body[i];
      const mnemonic_facts facts = facts_of (step, lane_bits);
      if (!step.masks_tail ()
          && !can_be_masked (step, facts.kind, observed, zeros_before[i]))
        {
          proof.failure = std::string ("an inactive lane of the ")
                          + (step.predicated ? "" : "unpredicated ")
                          + step.mnemonic + " may be observed";
          return proof;
        }
      observed = observed_before (step, facts, observed);
      proof.overwrites[i] = (facts.kind == behaviour::load
                             || facts.kind == behaviour::lanewise)
                            && (step.first & (observed | step.others)).none ();
    }
  return proof;
}

} // namespace loopcost
