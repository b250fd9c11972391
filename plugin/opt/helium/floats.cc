#include "opt/helium/floats.h"
#include "gcc/loop-notes.h"

namespace loopcost
{
namespace
{

bool
has_float_operation (const vector_job &job)
{
  bool found = job.computes_floats ();
  job.for_each_formula ([&] (const formula *x) {
    found |= x->what == formula::kind::operation && x->is_float;
  });
  return found;
}

} // namespace

void
check_floats (const vector_job &job, proposal &offer)
{
  const bool reorders = std::any_of (
      job.reductions.begin (), job.reductions.end (),
      [] (const reduction &sum) {
        return FLOAT_TYPE_P (sum.type) && sum.code != ERROR_MARK;
      });
  const bool may_flush = flag_unsafe_math_optimizations
                         || notes_on (offer.region).asked.flush_denormals
                                == switch_clause::force;
  const bool needs_float_vectors = has_float_operation (job);
  if (needs_float_vectors
      && !VECTOR_MODE_P (TYPE_MODE (build_vector_type (float_type_node, 4))))
    offer.obstacle
        = { cause::unsupported, "these vectors have only integers" };
  else if (needs_float_vectors && flag_rounding_math)
    offer.obstacle
        = { cause::unsupported, "vectors ignore the rounding mode" };
  else if (reorders && !flag_associative_math)
    offer.obstacle
        = { cause::dependence,
            "vectors would add in another order; with -ffast-math it "
                + describe_gain (offer.gives) };
  else if (job.computes_floats () && !may_flush)
    offer.obstacle
        = { cause::denormals,
            "vectors would flush denormals to zero; with "
            "flush-denormals(force) or -funsafe-math-optimizations it "
                + describe_gain (offer.gives) };
}

} // namespace loopcost
