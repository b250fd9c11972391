#include "opt/table/search.h"

namespace loopcost
{
namespace
{

using node_id = known_values::node_id;
using node = known_values::node;

/* An expression with more statements than this is dear enough.  */
constexpr size_t longest_costed_slice = 256;
/* Nobody wonders why so little work has no table.  */
constexpr double trivial_cost = 2;

bool
can_be_stored (tree type)
{
  return SCALAR_FLOAT_TYPE_P (type)
         || (INTEGRAL_TYPE_P (type)
             && TYPE_PRECISION (type) <= MAX_FIXED_MODE_SIZE);
}

class loop *
innermost_of (loop_set loops, class loop *inside)
{
  return superloop_at_depth (inside, loops ? floor_log2 (loops) : 0);
}

/* Works backwards from the statements that have to stay.  Each known value
   that one of them reads either becomes a candidate or stays too.  */
class searcher
{
public:
  searcher (const loop_forest &forest, const known_values &known,
            cost_model &costs, const table_search_limits &limits)
      : m_forest (forest), m_known (known), m_nodes (known.nodes ()),
        m_costs (costs), m_limits (limits), m_chosen (m_nodes.size ())
  {
    m_result.stays.resize (m_nodes.size ());
  }

  table_search_result run (const std::vector<bool> &excluded);

private:
  /* A known value as the statements in one loop see it.  */
  struct demand
  {
    class loop *level = nullptr;
    loop_set depends_on = 0;
    /* Dominates all those statements; null after the nest.  */
    basic_block readers = nullptr;
  };

  void keep (node_id id);
  void keep_inputs_of (node_id id);
  void request (node_id id, basic_block reader);
  void consider (node_id id, const demand &wanted);
  bool must_branch (node_id id) const;
  bool is_cheap_wrapper (node_id id) const;
  double slice_cost (node_id id, const demand &wanted);
  double additions (const cost &price) const;
  double trips_between (class loop *inner, class loop *outer) const;
  basic_block site_for (node_id id, const demand &wanted) const;

  const loop_forest &m_forest;
  const known_values &m_known;
  const std::vector<node> &m_nodes;
  cost_model &m_costs;
  const table_search_limits &m_limits;

  table_search_result m_result;
  std::vector<bool> m_chosen;
  std::vector<node_id> m_newly_kept;
  /* By node and depth.  Earlier values first: a later one may follow cheaply
     from a table that has been chosen.  */
  using demand_key = std::pair<node_id, unsigned>;
  std::map<demand_key, demand> m_demands;
  std::map<demand_key, size_t> m_candidate_for;
};

table_search_result
searcher::run (const std::vector<bool> &excluded)
{
  class loop *nest = m_nodes.back ().loop;
  for (node_id id = 0; id < m_nodes.size (); id++)
    if (!m_nodes[id].known || excluded[id] || must_branch (id))
      keep (id);
  for (node_id id = 0; id < m_nodes.size (); id++)
    if (m_nodes[id].stmt)
      for (tree name : names_set_by (m_nodes[id].stmt))
        if (used_after (name, nest))
          request (id, nullptr);

  while (!m_newly_kept.empty () || !m_demands.empty ())
    if (m_newly_kept.empty ())
      {
        const auto first = m_demands.extract (m_demands.begin ());
        consider (first.key ().first, first.mapped ());
      }
    else
      {
        const node_id id = m_newly_kept.back ();
        m_newly_kept.pop_back ();
        keep_inputs_of (id);
      }

  /* A value that stays after all needs no table.  */
  std::vector<table_candidate> &found = m_result.candidates;
  found.erase (std::remove_if (found.begin (), found.end (),
                               [&] (const table_candidate &candidate) {
                                 return m_result.stays[candidate.source];
                               }),
               found.end ());
  return std::move (m_result);
}

/* A statement that stays keeps its loop going.  */
void
searcher::keep (node_id id)
{
  if (m_result.stays[id])
    return;
  m_result.stays[id] = true;
  m_newly_kept.push_back (id);
  class loop *loop = m_nodes[id].loop;
  if (m_nodes[id].stmt)
    keep (m_known.exits_of (loop));
  else if (loop_depth (loop) > 1)
    keep (m_known.exits_of (loop_outer (loop)));
}

void
searcher::keep_inputs_of (node_id id)
{
  gimple *stmt = m_nodes[id].stmt;
  for (const node_id input : m_nodes[id].inputs)
    {
      gimple *source = m_nodes[input].stmt;
      if (source && is_branch (source))
        keep (input);
      else if (source && !is_a<gphi *> (stmt))
        request (input, gimple_bb (stmt));
    }
  /* A PHI reads each argument at the end of the edge that brings it.  */
  if (gphi *phi = safe_dyn_cast<gphi *> (stmt))
    for (edge in : gimple_bb (phi)->preds)
      if (tree argument = PHI_ARG_DEF_FROM_EDGE (phi, in);
          defined_in (argument, m_nodes.back ().loop))
        request (m_known.id_of (SSA_NAME_DEF_STMT (argument)), in->src);
}

/* A branch that decides no known value can only be there to guard something
   else.  */
bool
searcher::must_branch (node_id id) const
{
  const node &self = m_nodes[id];
  return self.stmt && is_branch (self.stmt) && self.users.empty ();
}

void
searcher::request (node_id id, basic_block reader)
{
  if (m_result.stays[id])
    return;
  const node &source = m_nodes[id];
  demand wanted;
  wanted.level = reader ? find_common_loop (source.loop, reader->loop_father)
                        : current_loops->tree_root;
  wanted.readers = reader;
  if (const std::optional<loop_set> seen
      = m_known.seen_from (id, wanted.level))
    wanted.depends_on = *seen;
  else
    wanted = { source.loop, source.depends_on, gimple_bb (source.stmt) };
  if (wanted.level == source.loop && is_cheap_wrapper (id))
    return keep (id);

  const demand_key key (id, loop_depth (wanted.level));
  if (const auto made = m_candidate_for.find (key);
      made != m_candidate_for.end ())
    {
      basic_block &site = m_result.candidates[made->second].site;
      if (site)
        {
          wanted.readers = nearest_common_dominator (CDI_DOMINATORS, site,
                                                     wanted.readers);
          site = site_for (id, wanted);
        }
      return;
    }
  demand &merged = m_demands.try_emplace (key, wanted).first->second;
  if (merged.readers)
    merged.readers = nearest_common_dominator (CDI_DOMINATORS, merged.readers,
                                               wanted.readers);
}

/* Widening and scaling make a table larger and are nearly free, and one cheap
   step from a value with other readers lets them all share its table.  */
bool
searcher::is_cheap_wrapper (node_id id) const
{
  gimple *stmt = m_nodes[id].stmt;
  tree type = TREE_TYPE (gimple_get_lhs (stmt));
  if (!can_be_stored (type))
    return true;
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt))
    return false;
  tree operand = gimple_assign_rhs1 (stmt);
  if (CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (stmt)))
    return TYPE_PRECISION (type) >= TYPE_PRECISION (TREE_TYPE (operand));
  if (TREE_CODE (operand) != SSA_NAME || gimple_num_ops (stmt) != 3
      || TREE_CODE (gimple_assign_rhs2 (stmt)) != INTEGER_CST)
    return false;
  const double steps = additions (m_costs.in_loop (stmt));
  return steps == 0 || (steps == 1 && !has_single_use (operand));
}

void
searcher::consider (node_id id, const demand &wanted)
{
  if (m_result.stays[id])
    return;
  const node &source = m_nodes[id];
  table_candidate candidate;
  candidate.source = id;
  candidate.name = gimple_get_lhs (source.stmt);
  candidate.site = site_for (id, wanted);

  for (unsigned depth = 1; depth <= loop_depth (wanted.level); depth++)
    if (class loop *loop = superloop_at_depth (wanted.level, depth);
        wanted.depends_on & only (loop))
      {
        candidate.dimensions.push_back (loop);
        const std::optional<trip_limit> &limit = m_forest.limit (loop);
        candidate.entries *= limit && limit->exact ? double (limit->trips) : 1;
      }
  candidate.home
      = candidate.dimensions.empty () ? superloop_at_depth (
            source.loop,
            std::min (loop_depth (wanted.level) + 1, loop_depth (source.loop)))
                                      : candidate.dimensions.front ();

  tree type = TREE_TYPE (candidate.name);
  const std::optional<double> min_cost = m_limits.min_cost (source.loop);
  if (!min_cost || !can_be_stored (type)
      || (wanted.level == source.loop && m_costs.is_affine (candidate.name)))
    return keep (id);
  if (const double cycles = slice_cost (id, wanted); cycles < *min_cost)
    {
      if (cycles > trivial_cost)
        m_result.too_cheap.emplace_back (candidate.home, cycles);
      return keep (id);
    }
  if (candidate.entries > double (m_limits.max_entries))
    {
      m_result.too_large.emplace_back (candidate.home, candidate.entries);
      return keep (id);
    }

  m_chosen[id] = true;
  m_candidate_for[{ id, loop_depth (wanted.level) }]
      = m_result.candidates.size ();
  m_result.candidates.push_back (candidate);
  if (loop_outer (wanted.level))
    keep (m_known.exits_of (wanted.level));
}

/* The work that one lookup of ID saves: that of the statements behind it
   that nothing else needs and that GCC could not hoist further out.  */
double
searcher::slice_cost (node_id id, const demand &wanted)
{
  class loop *level = innermost_of (wanted.depends_on, wanted.level);
  double cycles = 0;
  bool serial = false;
  std::vector<node_id> slice{ id };
  std::unordered_set<node_id> seen{ id };
  for (size_t next = 0; next < slice.size (); next++)
    {
      if (next == longest_costed_slice)
        return std::numeric_limits<double>::infinity ();
      const node &part = m_nodes[slice[next]];
      class loop *loop = effective_loop (part);
      if (!within (loop, level))
        continue;
      cycles += trips_between (loop, level)
                * additions (part.stmt ? m_costs.in_loop (part.stmt)
                                       : m_costs.of_back_edge (part.loop));
      serial |= part.stmt && is_header_phi (part.stmt)
                && !m_costs.is_affine (gimple_phi_result (part.stmt));
      for (const node_id input : part.inputs)
        if (!m_result.stays[input] && !m_chosen[input]
            && seen.insert (input).second)
          slice.push_back (input);
    }
  /* Iterations cannot overlap the work of a recurrence.  */
  return serial ? 2 * cycles : cycles;
}

/* The unit of table-min-cost.  */
double
searcher::additions (const cost &price) const
{
  return price.latency / m_costs.target ().cost_of (sketch (1)).latency;
}

double
searcher::trips_between (class loop *inner, class loop *outer) const
{
  double trips = 1;
  for (; inner != outer; inner = loop_outer (inner))
    trips *= m_costs.summary_of (inner).trips.mean ();
  return trips;
}

/* A header PHI is looked up where it is read: the header runs once more than
   the body of a loop that tests at the top.  */
basic_block
searcher::site_for (node_id id, const demand &wanted) const
{
  const node &source = m_nodes[id];
  if (wanted.level == source.loop && !is_header_phi (source.stmt))
    return gimple_bb (source.stmt);
  basic_block site = wanted.readers;
  while (site && site->loop_father != wanted.level
         && !within (source.loop, site->loop_father))
    site = get_immediate_dominator (CDI_DOMINATORS, site->loop_father->header);
  return site;
}

} // namespace

class loop *
effective_loop (const node &node)
{
  return node.stmt ? innermost_of (node.depends_on, node.loop) : node.loop;
}

table_search_result
search_tables (const loop_forest &forest, const known_values &known,
               cost_model &costs, const table_search_limits &limits,
               const std::vector<bool> &excluded)
{
  return searcher (forest, known, costs, limits).run (excluded);
}

} // namespace loopcost
