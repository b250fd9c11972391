/* Helium instructions for a vector_job, before they have registers.  */

#ifndef LOOPCOST_MACHINE_HELIUM_PROGRAM_H
#define LOOPCOST_MACHINE_HELIUM_PROGRAM_H

#include "gcc.h"
#include "machine/sketch.h"

namespace loopcost::helium
{

constexpr unsigned vector_bits = 128;
/* Of two vectors whose lanes alternate in memory.  */
constexpr int64_t pair_bytes = 32;

/* A type of vector with lanes of BITS.  */
tree vector_of_lanes (unsigned bits);

/* The number of an operand in its program.  */
using slot = size_t;

/* The registers that will do for an operand.  */
enum class register_set
{
  vector,
  general,
  even,
  low
};

struct operand
{
  enum class form
  {
    /* The result of one instruction.  */
    vector,
    /* VALUE, which is only read.  */
    vector_input,
    scalar_input,
    /* Changed in place.  It starts as VALUE, unless that is null.  */
    vector_state,
    scalar_state
  };

  form what = form::vector;
  /* GENERIC.  */
  tree value = NULL_TREE;
  tree type = NULL_TREE;
  register_set registers = register_set::vector;
  /* For a pointer: what its last access in a loop adds to it.  */
  int64_t stride = 0;
};

/* A comparison of the lanes of A and B, such as ".s16" and "ge".  */
struct lane_test
{
  std::string type, relation;
  slot a, b;

  auto
  key () const
  {
    return std::tie (type, relation, a, b);
  }
};

struct instruction
{
  /* Such as "vadd", ".i16" and "$0, $1, $2", where $N stands for SLOTS[N].  $Q
     and $R are the words of $0, $P is the pair that it is in, and $A is the
     address at OFFSET from $1.  */
  std::string name, type, text;
  std::vector<slot> slots = {};
  operation_run work = { op_kind::vector_integer };

  enum class effect
  {
    sets,
    /* It is written before all is read, so it needs a register of its own.  */
    sets_early,
    /* It starts as a copy of the last slot.  */
    adds_to_copy,
    /* It is a state.  */
    updates,
    stores
  };
  /* What it does with the first slot.  */
  effect does = effect::sets;
  /* A state besides that it changes.  */
  std::optional<slot> steps = {};
  int64_t offset = 0;

  /* It acts only in the lanes that pass TEST, or chooses by it.  */
  std::optional<lane_test> test = {};
  bool chooses = false;
  /* The register that says how many lanes exist, unless all do or the loop
     sees to it.  */
  std::optional<slot> limit = {};

  /* The number in the job of the access that it makes.  */
  std::optional<size_t> access = {};
  /* Accesses keep the order of these, if one of them is a store.  */
  size_t rank = 0;

  bool
  has_result () const
  {
    return does < effect::updates;
  }
  /* Whether a lane that does not exist would leave a trace.  */
  bool
  needs_limit () const
  {
    return access || steps || !has_result ();
  }
  std::vector<slot> inputs () const;
};

/* A reduction's result is REST joined with all its PARTS, each of which is a
   state times a factor.  */
struct partial_results
{
  tree rest = NULL_TREE;
  std::vector<std::pair<slot, tree>> parts;
};

struct program
{
  unsigned lane_bits = 0;
  std::vector<operand> operands;
  /* What is the same for all vectors, and then the rest.  */
  std::vector<instruction> prelude, body;
  /* The lanes that the body is repeated for, if it is a loop.  */
  std::optional<slot> count;
  bool may_be_empty = false;
  /* COUNT is then that of vectors, and not of lanes.  */
  bool has_only_whole_vectors = false;
  /* Vectors that need neighbouring registers.  */
  std::set<std::pair<slot, slot>> pairs;

  std::vector<partial_results> results;
  std::vector<slot> outputs;
};

} // namespace loopcost::helium

#endif
