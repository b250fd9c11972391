/* Local arrays that are filled with constants and then only read, as in

     const int weight[5] = { 1, 0, -2, 0, 1 };

   GCC makes some of these static, and turns the rest into stores.  */

#ifndef LOOPCOST_LOOP_EVALUATOR_LOCAL_CONSTANTS_H
#define LOOPCOST_LOOP_EVALUATOR_LOCAL_CONSTANTS_H

#include "gcc.h"

namespace loopcost
{

class local_constants
{
public:
  explicit local_constants (function *fun);

  /* Whether OBJECT is such an array by the time that READER runs.  */
  bool is_constant (tree object, basic_block reader) const;
  /* The constant of TYPE at OFFSET bytes into such an OBJECT, or null.  */
  tree read (tree object, HOST_WIDE_INT offset, tree type) const;

private:
  struct contents
  {
    /* The one block that stores to it; null once that is not so.  */
    basic_block filled_in = nullptr;
    std::vector<unsigned char> bytes;
    std::vector<bool> written;
  };

  void note_store (gimple *stmt, tree target);
  static bool replay (gimple *stmt, tree target, contents &held);

  std::unordered_map<tree, contents> m_objects;
};

} // namespace loopcost

#endif
