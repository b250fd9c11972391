#include "machine/arm/mve-lanes.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>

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
  /* Adds the active lanes, or their products, to a scalar.  */
  sum,
  /* Takes a scalar from the active lanes in some other way.  */
  reduction
};

struct mnemonic_facts
{
  behaviour kind = behaviour::unknown;
  /* The result has elements of twice the width in the suffix.  */
  bool widens = false;
};

std::vector<std::string_view>
split (std::string_view text, std::string_view separators)
{
  std::vector<std::string_view> parts;
  size_t start = 0;
  while ((start = text.find_first_not_of (separators, start)) != text.npos)
    {
      const size_t end = text.find_first_of (separators, start);
      parts.push_back (text.substr (start, end - start));
      start = end;
    }
  return parts;
}

std::map<std::string_view, mnemonic_facts>
known_mnemonics ()
{
  std::map<std::string_view, mnemonic_facts> known;
  const auto add = [&] (std::string_view names, mnemonic_facts facts) {
    for (const std::string_view name : split (names, " "))
      known[name] = facts;
  };
  add ("vabd vabs vadd vand vbic vcls vclz vcvt vcvta vcvtm vcvtn vcvtp vdup "
       "vddup vidup veor vhadd vhsub vmax vmaxnm vmin vminnm vmov vmul vmulh "
       "vmvn vneg vorn vorr vqabs vqadd vqdmulh vqneg vqrdmulh vqrshl vqshl "
       "vqshlu vqsub vrhadd vrinta vrintm vrintn vrintp vrintx vrintz vrmulh "
       "vrshl vrshr vshl vshr vsub",
       { behaviour::lanewise });
  add ("vmovlb vmovlt vmullb vmullt vqdmullb vqdmullt vshllb vshllt",
       { behaviour::lanewise, true });
  add ("vfma vfmas vfms vmaxa vmaxnma vmina vminnma vmla vmlas vqdmlah "
       "vqdmlash vqrdmlah vqrdmlash vsli vsri vmovnb vmovnt vqmovnb vqmovnt "
       "vqmovunb vqmovunt vshrnb vshrnt vrshrnb vrshrnt vqshrnb vqshrnt "
       "vqrshrnb vqrshrnt",
       { behaviour::accumulating });
  add ("vldrb vldrh vldrw vldrd", { behaviour::load });
  add ("vstrb vstrh vstrw vstrd", { behaviour::store });
  add ("vaddv vaddva vaddlv vaddlva vmlav vmlava vmladav vmladava vmlalv "
       "vmlalva vmlaldav vmlaldava",
       { behaviour::sum });
  add ("vabav vmaxv vmaxav vminv vminav vmaxnmv vmaxnmav vminnmv vminnmav "
       "vrmlaldavh vrmlaldavha",
       { behaviour::reduction });
  return known;
}

/* The mask works on bytes, so an element wider than a lane of LANE_BITS
   could be part active and part not.  */
behaviour
behaviour_of (const mve_instruction &instruction, unsigned lane_bits)
{
  static const auto known = known_mnemonics ();
  const auto found = known.find (instruction.mnemonic);
  if (found == known.end () || instruction.irregular)
    return behaviour::unknown;
  const mnemonic_facts facts = found->second;
  if (instruction.element_bits * (facts.widens ? 2 : 1) > lane_bits)
    return behaviour::unknown;
  /* Forms such as "vshl q0, r0" and "vorr q0, #1" work in place, and
     "vmov r0, ..." makes no vector.  */
  if (facts.kind != behaviour::lanewise)
    return facts.kind;
  if (instruction.first.none ())
    return behaviour::unknown;
  static const auto sourceless = split ("vmov vmvn vdup vidup vddup", " ");
  const bool in_place = instruction.others.none ()
                        && std::count (sourceless.begin (), sourceless.end (),
                                       instruction.mnemonic)
                               == 0;
  return in_place ? behaviour::accumulating : behaviour::lanewise;
}

bool
writes_first (behaviour kind)
{
  return kind == behaviour::lanewise || kind == behaviour::accumulating
         || kind == behaviour::load;
}

/* For each instruction of BODY, the registers whose masked lanes are zero
   before it because a predicated load filled them.  */
std::vector<mve_registers>
zeroed_tails (const std::vector<mve_instruction> &body, unsigned lane_bits)
{
  std::vector<mve_registers> before;
  mve_registers zeroed;
  for (const mve_instruction &instruction : body)
    {
      before.push_back (zeroed);
      const behaviour kind = behaviour_of (instruction, lane_bits);
      if (kind == behaviour::load && instruction.predicated)
        zeroed |= instruction.first;
      else if (writes_first (kind))
        zeroed &= ~instruction.first;
      else if (kind == behaviour::unknown)
        zeroed &= ~(instruction.first | instruction.others);
    }
  return before;
}

/* Whether masking INSTRUCTION, which had no mask, changes nothing that is
   seen.  OBSERVED has the registers whose masked lanes are read later.  */
bool
can_be_masked (const mve_instruction &instruction, behaviour kind,
               mve_registers observed, mve_registers zeroed)
{
  if (kind == behaviour::sum)
    return (instruction.others & zeroed).any ();
  if (!writes_first (kind))
    return false;
  /* Adding zero in place leaves a lane as it is, just as the mask does.  */
  const mve_registers addend = instruction.others & ~instruction.first;
  const bool adds_zero = instruction.text.rfind ("vadd.i", 0) == 0
                         && instruction.others.count () == 2
                         && addend.count () == 1 && (addend & zeroed).any ();
  return (instruction.first & observed).none () || adds_zero;
}

void
parse_suffixes (std::string_view name, mve_instruction &instruction)
{
  const std::vector<std::string_view> parts = split (name, ".");
  instruction.mnemonic = parts.front ();
  for (size_t i = 1; i < parts.size (); i++)
    {
      const size_t digits = parts[i].find_first_of ("0123456789");
      if (digits == parts[i].npos)
        continue;
      const std::string number (parts[i].substr (digits));
      instruction.element_bits
          = std::max<unsigned> (instruction.element_bits,
                                std::strtoul (number.c_str (), nullptr, 10));
    }
}

void
parse_operands (std::string_view operands, mve_instruction &instruction)
{
  bool is_first = true;
  for (const std::string_view word : split (operands, " \t,[]{}!"))
    {
      if (word.size () == 2 && word[0] == 'q' && word[1] >= '0'
          && word[1] <= '7')
        (is_first ? instruction.first : instruction.others)
            .set (word[1] - '0');
      is_first = false;
    }
  const bool has_brackets = operands.find ('[') != operands.npos;
  const bool is_transfer = instruction.mnemonic.rfind ("vldr", 0) == 0
                           || instruction.mnemonic.rfind ("vstr", 0) == 0;
  const bool updates_vector = operands.find ("[q") != operands.npos
                              && operands.find ('!') != operands.npos;
  instruction.irregular = (has_brackets && !is_transfer) || updates_vector;
}

} // namespace

std::optional<mve_instruction>
parse_mve (std::string_view assembly)
{
  std::vector<std::string_view> lines;
  for (std::string_view line : split (assembly, "\n;"))
    {
      line = line.substr (0, line.find ('@'));
      const size_t start = line.find_first_not_of (" \t");
      if (start != line.npos)
        lines.push_back (
            line.substr (start, line.find_last_not_of (" \t") + 1 - start));
    }

  mve_instruction instruction;
  instruction.predicated = lines.size () == 2 && lines.front () == "vpst";
  if (lines.size () != (instruction.predicated ? 2U : 1U))
    return std::nullopt;
  std::string &text = instruction.text = lines.back ();
  const size_t name_end = text.find_first_of (". \t");
  if (name_end == text.npos || name_end < 2
      || (instruction.predicated && text[name_end - 1] != 't'))
    return std::nullopt;
  if (instruction.predicated)
    text.erase (name_end - 1, 1);

  const size_t operands = std::min (text.find_first_of (" \t"), text.size ());
  parse_suffixes (std::string_view (text).substr (0, operands), instruction);
  parse_operands (std::string_view (text).substr (operands), instruction);
  return instruction;
}

/* Every iteration but the last has all lanes active, so one walk back from
   the exit is enough.  */
tail_proof
prove_tail_unobserved (const std::vector<mve_instruction> &body,
                       unsigned lane_bits, mve_registers live_out)
{
  const std::vector<mve_registers> zeroed = zeroed_tails (body, lane_bits);
  tail_proof proof;
  proof.overwrites.resize (body.size ());
  mve_registers observed = live_out;
  for (size_t i = body.size (); i-- > 0;)
    {
      const mve_instruction &instruction = body[i];
      const behaviour kind = behaviour_of (instruction, lane_bits);
      if (!instruction.predicated
          && !can_be_masked (instruction, kind, observed, zeroed[i]))
        {
          proof.failure = "an inactive lane of the unpredicated "
                          + instruction.mnemonic + " may be observed";
          return proof;
        }
      if (kind == behaviour::load)
        observed &= ~instruction.first;
      else if (kind == behaviour::unknown)
        observed |= instruction.first | instruction.others;
      proof.overwrites[i]
          = (kind == behaviour::load || kind == behaviour::lanewise)
            && (instruction.first & (observed | instruction.others)).none ();
    }
  return proof;
}

} // namespace loopcost
