#include "loop/vectors/terms.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"
#include "loop/straight-loop.h"
#include "loop/vectors/copies.h"
#include "loop/vectors/reader.h"
#include "machine/expansion.h"

namespace loopcost
{
namespace
{

constexpr size_t fewest_terms = 4;
constexpr size_t longest_sum = 96;
/* What lies further from a term than this is left to scalar code.  */
constexpr unsigned deepest_term = 12;

class term_reader
{
public:
  term_reader ()
      : m_reader (*job.pool, [this] (tree name) { return leaf_for (name); }),
        m_finder (job, [this] (const formula *x) {
          return m_names.count (x) ? job.pool->uniform (m_names[x], x)
                                   : nullptr;
        })
  {
  }

  std::vector<std::vector<term_run>> read (const flat_sum &sum);

  vector_job job;

private:
  const formula *leaf_for (tree name);
  const formula *leaf_for_load (gimple *load);
  std::vector<term_run> lay_out (formula_list terms, tree type);

  formula_reader m_reader;
  copy_finder m_finder;
  address_book m_addresses;
  std::unordered_map<const formula *, tree> m_names;
  std::unordered_map<const formula *, size_t> m_addends;
  unsigned m_depth = 0;
};

const formula *
term_reader::leaf_for_load (gimple *load)
{
  tree address = address_of_access (load);
  if (!address || !is_plain_statement (load) || !can_expand (address))
    return job.pool->unknown ();
  lane_access &access = job.accesses.emplace_back (access_by (load));
  access.start = address;
  access.where = m_addresses.locate (address);
  return element_of (job, job.accesses.size () - 1);
}

const formula *
term_reader::leaf_for (tree name)
{
  gimple *source = SSA_NAME_DEF_STMT (name);
  const formula *found = job.pool->unknown ();
  if (!FLOAT_TYPE_P (TREE_TYPE (name)) && !is_a<gphi *> (source)
      && m_depth < deepest_term)
    {
      m_depth++;
      found = gimple_vuse (source) ? leaf_for_load (source)
                                   : m_reader.read_definition (name);
      m_depth--;
    }
  if (FLOAT_TYPE_P (TREE_TYPE (name))
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    return job.pool->unknown ();
  if (found->what == formula::kind::unknown)
    return job.pool->uniform (name);
  m_names.emplace (found, name);
  return found;
}

/* Each of the first two loads can be the one that rises.  A term or two past
   a whole vector may be better left out.  */
std::vector<term_run>
term_reader::lay_out (formula_list terms, tree type)
{
  std::vector<term_run> runs;
  std::set<formula_list> tried;
  for (const size_t leader : { 0, 1 })
    for (const size_t count : { terms.size (), terms.size () / 4 * 4 })
      {
        const auto rank = [&] (const formula *term) {
          const std::vector<int64_t> offsets = m_finder.offsets_in (term);
          return leader < offsets.size () ? offsets[leader] : 0;
        };
        std::stable_sort (terms.begin (), terms.end (),
                          [&] (const formula *a, const formula *b) {
                            return rank (a) < rank (b);
                          });
        const formula_list lanes (terms.begin (),
                                  terms.begin () + int (count));
        const formula *term = tried.insert (lanes).second
                                  ? m_finder.merge (lanes)
                                  : job.pool->unknown ();
        if (!contains (term, formula::kind::element))
          continue;
        term_run &run = runs.emplace_back (term_run{ job, 1, {} });
        run.job.count = size_int (count);
        run.job.reductions
            = { { PLUS_EXPR, type, build_zero_cst (type),
                  terms_of (term, TYPE_PRECISION (type), *job.pool) } };
        run.job.settle_order ({}, [] (gimple *) { return 0; });
        for (const formula *lane : lanes)
          run.addends.push_back (m_addends.at (lane));
      }
  return runs;
}

std::vector<std::vector<term_run>>
term_reader::read (const flat_sum &sum)
{
  tree type = unsigned_type_for (TREE_TYPE (gimple_assign_lhs (sum.root)));
  std::map<int64_t, formula_list> by_factor;
  for (size_t i = 0; i < sum.addends.size (); i++)
    {
      const formula *term = job.pool->modulo (
          m_reader.read (sum.addends[i].value), TYPE_PRECISION (type));
      if (!term->is_scalar () && m_addends.emplace (term, i).second)
        by_factor[sum.addends[i].factor].push_back (term);
    }
  std::vector<std::vector<term_run>> groups;
  for (const auto &[factor, terms] : by_factor)
    for (const formula_list &group : m_finder.group (terms))
      if (group.size () >= fewest_terms)
        for (term_run &run : groups.emplace_back (lay_out (group, type)))
          run.factor = factor;
  return groups;
}

} // namespace

std::vector<std::vector<term_run>>
runs_in (const flat_sum &sum)
{
  if (sum.addends.size () < fewest_terms || sum.addends.size () > longest_sum)
    return {};
  return term_reader ().read (sum);
}

} // namespace loopcost
