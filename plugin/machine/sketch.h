/* Code as the cost model sees it.  Statements that are yet to be compiled and
   instructions that have been are both turned into a sketch, and a core prices
   nothing else.  Free of GCC's headers.  */

#ifndef LOOPCOST_MACHINE_SKETCH_H
#define LOOPCOST_MACHINE_SKETCH_H

#include <vector>

namespace loopcost
{

enum class op_kind
{
  /* Each core has a timing for these.  */
  arithmetic,
  multiply,
  /* The upper word of a product, or both.  */
  long_multiply,
  divide,
  load,
  store,
  float_arithmetic,
  float_fused,
  float_divide,
  vector,

  /* Vector instructions of a core that takes two cycles for each, by the unit
     that they hold.  A gather has COUNT lanes, and takes a cycle for each.  */
  vector_integer,
  vector_product,
  vector_access,
  gather,

  /* A load from read-only memory, which may be slow flash.  */
  constant_load,
  /* One instruction that moves COUNT words.  */
  block_move,
  /* The instruction, and what taking it adds.  */
  branch,
  taken_branch,
  /* With the time of the callee: one that stands in for an instruction, and
     any other.  */
  library_call,
  call
};

/* Whether such a vector instruction has to wait for the one before to end.  */
inline bool
share_unit (op_kind a, op_kind b)
{
  const auto unit = [] (op_kind what) {
    return what == op_kind::gather ? op_kind::vector_access : what;
  };
  return a >= op_kind::vector_integer && a <= op_kind::gather
         && unit (a) == unit (b);
}

struct operation_run
{
  op_kind kind = op_kind::arithmetic;
  /* Less than 1 for what happens only at times.  */
  double count = 1;
  /* It needs the result of the one before it.  */
  bool waits = false;
};

/* In the order of execution.  */
using sketch = std::vector<operation_run>;

struct cost
{
  /* In instructions.  */
  double size = 0;
  double cycles = 0;
  /* The cycles if each instruction had to wait for the one before.  */
  double latency = 0;

  cost &
  operator+= (const cost &other)
  {
    size += other.size;
    cycles += other.cycles;
    latency += other.latency;
    return *this;
  }

  /* So many COPIES of the code.  */
  cost
  times (double copies) const
  {
    return { size * copies, cycles * copies, latency * copies };
  }

  /* The same code, run TIMES as often.  */
  cost
  repeated (double times) const
  {
    return { size, cycles * times, latency * times };
  }
};

} // namespace loopcost

#endif
