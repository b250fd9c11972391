/* What a trial compilation saw in a function's final code.  Free of GCC's
   headers.  */

#ifndef LOOPCOST_TRIAL_OBSERVATION_H
#define LOOPCOST_TRIAL_OBSERVATION_H

#include "choose/decision.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace loopcost
{

/* The things that are listed.  Most are told apart by their place in the
   source, so that copies of one statement are one thing.  */
enum class feature
{
  /* One vector multiplication fused with an addition, against the flags.  */
  fused_operation,
  /* Vector arithmetic that flushes denormals, against the flags.  */
  flushing_operation,
  /* A call whose last bits are the C library's choice.  */
  math_call,
  /* Such a call, whose folding the evaluator has shown to change nothing.  */
  harmless_math_call,
  /* An instruction that the assembler may reject.  */
  awkward_instruction,
  /* One copy of an asm that defines a symbol.  */
  asm_symbol,
  /* A loop that keeps time, told apart by its number of instructions.  */
  timing_loop,
  /* A conditional branch that does not end a loop.  */
  branch,
  /* One that does, as the loops happen to be laid out.  */
  exit_branch,
  /* A load or store that runs only under a condition, by the site of that.  */
  conditional_access,
  callee,
  /* In a function with a section of its own, a reference to another.  */
  outside_reference,
  /* A use of the floating-point or vector unit where it may be off.  */
  float_register,
  /* A saturating instruction, in a function that reads its flag.  */
  saturation,
  tail_predicated_loop
};

struct section_size
{
  int64_t bytes = 0;
  int64_t alignment = 1;
};
using section_sizes = std::map<std::string, section_size>;

/* A transformation that a trial made.  */
struct made_change
{
  /* The first number of its loop.  */
  int loop = 0;
  candidate change;
  int64_t data_bytes = 0;
  /* Into the loop: in one call, and in a million cycles.  */
  double entries = 1;
  double frequency = 0;
  /* It is made for its profit alone.  */
  bool is_optional = false;
};

/* The code that stands for the statements directly in one source loop.  */
struct tally
{
  /* In one call.  */
  double cycles = 0;
  double bytes = 0;
};

struct observation
{
  /* The transformations that the trial could have declined.  */
  int64_t offers = 0;
  /* It met some that a directive asks for.  */
  bool met_requests = false;

  std::vector<made_change> changes;
  /* By the loops' first numbers; 0 has what lies outside all loops.  */
  std::vector<tally> tallies;

  int64_t frame_bytes = 0;
  /* Code and constants as the assembler laid them out, if it was run.  */
  section_sizes sections;
  /* For each feature and what identifies it, words for a remark.  */
  std::map<std::pair<feature, std::string>, std::string> features;
};

std::string encode (const observation &seen);
/* Nothing unless MESSAGE is all that encode gave.  */
std::optional<observation> decode (std::string_view message);

} // namespace loopcost

#endif
