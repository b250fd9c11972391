/* Arrays that are accessed as two types that may not alias, as in

     unsigned char block[64];
     ((uint64_t *) block)[j] ^= key[j];
     sum += ((uint32_t *) block)[i];

   That is undefined, yet common in cryptography, where it works as long as GCC
   cannot see across the loops.  Copies and vectors would let it.  */

#ifndef LOOPCOST_LOOP_TYPE_PUNS_H
#define LOOPCOST_LOOP_TYPE_PUNS_H

#include "gcc.h"

namespace loopcost
{

class type_puns
{
public:
  explicit type_puns (function *fun);

  /* Why LOOP had better stay as it is; empty if it touches no such array.  */
  std::string hazard_in (const class loop *loop) const;

private:
  std::unordered_set<tree> m_punned;
};

} // namespace loopcost

#endif
