#include "machine/arm/mve-syntax.h"
#include "spelling.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace loopcost
{
namespace
{

using text_parts = std::vector<std::string_view>;

text_parts
split (std::string_view text, std::string_view separators)
{
  text_parts parts;
  size_t start = 0;
  while ((start = text.find_first_not_of (separators, start)) != text.npos)
    {
      const size_t end = text.find_first_of (separators, start);
      parts.push_back (text.substr (start, end - start));
      start = end;
    }
  return parts;
}

bool
is_listed (std::string_view name, std::string_view names)
{
  const text_parts list = split (names, " ");
  return std::find (list.begin (), list.end (), name) != list.end ();
}

/* The statements of ASSEMBLY, without comments and outer blanks.  */
text_parts
assembly_lines (std::string_view assembly)
{
  text_parts lines;
  for (std::string_view line : split (assembly, "\n;"))
    {
      line = line.substr (0, line.find ('@'));
      const size_t start = line.find_first_not_of (" \t");
      if (start != line.npos)
        lines.push_back (
            line.substr (start, line.find_last_not_of (" \t") + 1 - start));
    }
  return lines;
}

void
parse_suffixes (std::string_view name, mve_instruction &instruction)
{
  const text_parts parts = split (name, ".");
  instruction.mnemonic = parts.front ();
  for (size_t i = 1; i < parts.size (); i++)
    {
      instruction.is_floating |= parts[i].front () == 'f';
      instruction.is_unsigned |= parts[i].front () == 'u';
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
      mve_registers named;
      if (word.size () == 2 && word[0] == 'q' && word[1] >= '0'
          && word[1] <= '7')
        named.set (word[1] - '0');
      if (std::exchange (is_first, false))
        instruction.first = named;
      else
        instruction.others |= instruction.last = named;
    }
  const bool has_brackets = operands.find ('[') != operands.npos;
  const bool is_transfer = starts_with (instruction.mnemonic, "vld")
                           || starts_with (instruction.mnemonic, "vst");
  const bool updates_vector = operands.find ("[q") != operands.npos
                              && operands.find ('!') != operands.npos;
  instruction.irregular = (has_brackets && !is_transfer) || updates_vector;
}

/* Whether LINES are all the stages of a load, such as vld20 and vld21.  */
bool
are_load_stages (const text_parts &lines)
{
  for (size_t stage = 0; stage < lines.size (); stage++)
    if (lines[stage].substr (0, 5)
        != format ("vld%zu%zu", lines.size (), stage))
      return false;
  return !lines.empty ();
}

} // namespace

bool
mve_instruction::is_one_of (std::string_view names) const
{
  return is_listed (mnemonic, names);
}

std::optional<mve_instruction>
parse_mve (std::string_view assembly)
{
  const text_parts lines = assembly_lines (assembly);
  mve_instruction instruction;
  instruction.predicated = lines.size () == 2 && lines.front () == "vpst";
  const bool is_staged = are_load_stages (lines);
  if (!is_staged && !instruction.predicated && lines.size () != 1)
    return std::nullopt;
  std::string &text = instruction.text = lines.back ();
  const size_t name_end = std::min (text.find_first_of (". \t"), text.size ());
  if (name_end < 2 || (instruction.predicated && text[name_end - 1] != 't'))
    return std::nullopt;
  if (instruction.predicated || is_staged)
    text.erase (name_end - 1, 1);

  const size_t operands = std::min (text.find_first_of (" \t"), text.size ());
  parse_suffixes (std::string_view (text).substr (0, operands), instruction);
  parse_operands (std::string_view (text).substr (operands), instruction);
  if (is_staged)
    instruction.first |= std::exchange (instruction.others, {});
  return instruction;
}

bool
is_core_arithmetic (std::string_view assembly)
{
  const std::string text = lower_case (assembly);
  for (const std::string_view line : assembly_lines (text))
    if (!is_listed (
            line.substr (0, line.find_first_of (" \t")),
            "adc adcs add adds and ands asr asrs bfc bfi bic bics clz eor "
            "eors lsl lsls lsr lsrs mla mls mov movs movt movw mul muls mvn "
            "orn orr orrs pkhbt pkhtb qadd qadd16 qadd8 qasx qdadd qdsub qsax "
            "qsub qsub16 qsub8 rbit rev rev16 revsh ror rsb sadd16 sadd8 sbc "
            "sbcs sbfx shadd16 shadd8 shsub16 shsub8 smlabb smlad smladx "
            "smlal smlald smlaldx smlawb smlawt smlsd smlsdx smlsld smlsldx "
            "smmla smmul smuad smuadx smulbb smull smulwb smulwt smusd smusdx "
            "ssat ssat16 ssub16 ssub8 sub subs sxtab sxtab16 sxtah sxtb "
            "sxtb16 sxth ubfx umaal umlal umull uqadd16 uqadd8 uqsub16 uqsub8 "
            "usad8 usada8 usat usat16 uxtab uxtab16 uxtah uxtb uxtb16 uxth"))
      return false;
  return true;
}

} // namespace loopcost
