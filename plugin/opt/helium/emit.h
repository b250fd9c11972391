/* Puts vector code into the function.  */

#ifndef LOOPCOST_OPT_HELIUM_EMIT_H
#define LOOPCOST_OPT_HELIUM_EMIT_H

#include "opt/helium/code.h"
#include "opt/rewrite/builder.h"

namespace loopcost
{

struct vector_results
{
  /* As the job numbers them.  */
  std::vector<tree> reductions, outputs;
};

/* AT has to allow labels if some loads are kept.  The job's names are read as
   RENAME says, or as VECTOR_FOR does where they stand for vectors.  */
vector_results emit_vectors (const vector_code &code, builder &at,
                             location_t where, const renaming &rename = {},
                             const renaming &vector_for = {});

} // namespace loopcost

#endif
