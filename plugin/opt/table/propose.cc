#include "opt/table/propose.h"
#include "choose/nest-gains.h"
#include "loop/math-calls.h"
#include "opt/table/tabulator.h"
#include "opt/table/use.h"

namespace loopcost
{
namespace
{

using node_id = known_values::node_id;

/* Each round falls back from the candidates that failed to their parts.  */
constexpr int most_rounds = 4;

/* Comparing with the last few tables keeps the time linear.  */
constexpr size_t most_comparisons = 16;

struct relative
{
  size_t index;
  table_relation relation;
};

/* One of the last IMAGES from which WANTED follows cheaply.  */
template <typename container>
std::optional<relative>
find_relative (const container &images, const table_image &wanted)
{
  for (size_t i = images.size () - std::min (images.size (), most_comparisons);
       i < images.size (); i++)
    if (const std::optional<table_relation> relation
        = relate (images[i], wanted))
      return relative{ i, *relation };
  return std::nullopt;
}

class table_finder
{
public:
  table_finder (const loop_forest &forest, const known_values &known,
                evaluator &machine, cost_model &costs,
                const table_settings &settings)
      : m_forest (forest), m_known (known), m_machine (machine),
        m_costs (costs), m_settings (settings),
        m_excluded (known.nodes ().size ())
  {
  }

  std::map<int, table_group> run ();

private:
  bool attempt ();
  bool exclude_failures (const table_search_result &found,
                         const tabulator &filled);
  bool exclude_rivals (const table_search_result &found);
  bool keeps_foldable_call (const table_search_result &found) const;
  void forgo_lookups (const table_search_result &found,
                      std::map<int, table_group> without);
  bool refuse_excluded (const table_search_result &found,
                        table_obstacle obstacle);
  std::optional<table_image> image_for (const table_candidate &candidate,
                                        std::optional<table_image> cells);
  unsigned least_element_bytes (class loop *loop);
  const vector_outlook &outlook_for (class loop *loop);
  double speedup_of (class loop *loop);
  void add_lookup (const table_candidate &candidate, table_image image,
                   const tabulator &filled);
  void add_savings (const table_search_result &found, const tabulator &filled);
  cost cost_of (const known_values::node &node, const class loop *home,
                const tabulator &filled);
  double cycles_in (class loop *home, const tabulator &filled);
  void refuse (class loop *home, table_obstacle obstacle, double amount = 0);

  const loop_forest &m_forest;
  const known_values &m_known;
  evaluator &m_machine;
  cost_model &m_costs;
  const table_settings &m_settings;
  std::vector<bool> m_excluded;
  std::map<int, vector_outlook> m_outlooks;
  std::map<int, table_group> m_groups;
};

std::map<int, table_group>
table_finder::run ()
{
  for (int round = 0; round < most_rounds && !attempt (); round++)
    ;
  return std::move (m_groups);
}

/* Returns false if another round may do better.  */
bool
table_finder::attempt ()
{
  const table_search_result found = search_tables (
      m_forest, m_known, m_costs, m_settings.limits, m_excluded);
  for (const auto &[home, entries] : found.too_large)
    refuse (home, table_obstacle::too_large, entries);
  for (const auto &[home, cycles] : found.too_cheap)
    refuse (home, table_obstacle::too_cheap, cycles);
  if (found.candidates.empty ())
    return true;
  if (keeps_foldable_call (found))
    {
      for (const table_candidate &candidate : found.candidates)
        refuse (candidate.home, table_obstacle::foldable_call);
      return true;
    }
  if (exclude_rivals (found))
    return false;
  if (!m_settings.insist
      && std::all_of (found.candidates.begin (), found.candidates.end (),
                      surely_initialises))
    {
      for (const table_candidate &candidate : found.candidates)
        refuse (candidate.home, table_obstacle::initialiser,
                candidate.entries);
      return true;
    }

  tabulator filled (m_forest, m_known, found.candidates,
                    m_settings.limits.max_entries);
  const evaluator::outcome outcome = filled.run (m_machine, m_settings.steps);
  if (outcome == evaluator::outcome::abandoned)
    {
      const auto [index, bytes] = filled.oversized ();
      refuse (found.candidates[index].home, table_obstacle::too_large, bytes);
      m_excluded[found.candidates[index].source] = true;
      return false;
    }
  if (outcome != evaluator::outcome::complete)
    {
      if (outcome == evaluator::outcome::out_of_steps)
        for (const table_candidate &candidate : found.candidates)
          refuse (candidate.home, table_obstacle::out_of_steps);
      return true;
    }
  if (exclude_failures (found, filled))
    return false;

  std::vector<table_image> images;
  for (size_t i = 0; i < found.candidates.size (); i++)
    if (std::optional<table_image> image
        = image_for (found.candidates[i], filled.image (i)))
      images.push_back (std::move (*image));
    else
      m_excluded[found.candidates[i].source] = true;
  if (images.size () < found.candidates.size ())
    return false;

  std::map<int, table_group> without = m_groups;
  for (size_t i = 0; i < images.size (); i++)
    add_lookup (found.candidates[i], std::move (images[i]), filled);
  add_savings (found, filled);
  if (filled.is_doubtful ())
    forgo_lookups (found, std::move (without));
  return true;
}

/* Code that stays may compute a value otherwise than the evaluator does.  A
   table that followed from it could then disagree with that code, as when one
   tests an index and the other uses it.  */
bool
table_finder::exclude_rivals (const table_search_result &found)
{
  const std::vector<known_values::node> &nodes = m_known.nodes ();
  std::vector<node_id> worklist;
  for (node_id id = 0; id < nodes.size (); id++)
    if (found.stays[id] && nodes[id].stmt && nodes[id].known
        && may_differ_from_folding (nodes[id].stmt))
      worklist.push_back (id);
  for (std::vector<bool> seen (nodes.size ()); !worklist.empty ();)
    {
      const node_id id = worklist.back ();
      worklist.pop_back ();
      if (seen[id])
        continue;
      seen[id] = m_excluded[id] = true;
      worklist.insert (worklist.end (), nodes[id].users.begin (),
                       nodes[id].users.end ());
    }
  return refuse_excluded (found, table_obstacle::computed_twice);
}

/* Stock GCC folds such a call wherever it peels an iteration off, and leaves
   the others to the C library.  Any table could change which those are.  */
bool
table_finder::keeps_foldable_call (const table_search_result &found) const
{
  const std::vector<known_values::node> &nodes = m_known.nodes ();
  const auto is_known = [&] (node_id id) { return nodes[id].known; };
  for (node_id id = 0; id < nodes.size (); id++)
    if (const known_values::node &node = nodes[id];
        found.stays[id] && node.stmt && must_not_fold (node.stmt)
        && std::all_of (node.inputs.begin (), node.inputs.end (), is_known))
      return true;
  return false;
}

/* Go back to the groups as they were WITHOUT the lookups, and keep only the
   figures of their gain.  */
void
table_finder::forgo_lookups (const table_search_result &found,
                             std::map<int, table_group> without)
{
  for (const table_candidate &candidate : found.candidates)
    {
      const table_facts &facts = m_groups[candidate.home->num].facts;
      without[candidate.home->num].facts.with_table_math
          = gain_of (facts, m_settings.rules);
    }
  m_groups = std::move (without);
}

/* Returns whether any of the candidates has been excluded.  */
bool
table_finder::refuse_excluded (const table_search_result &found,
                               table_obstacle obstacle)
{
  bool any = false;
  for (const table_candidate &candidate : found.candidates)
    if (m_excluded[candidate.source])
      {
        refuse (candidate.home, obstacle);
        any = true;
      }
  return any;
}

/* What failed to fold may trap or set errno, so it has to stay, and with it
   all that was to be computed from it.  */
bool
table_finder::exclude_failures (const table_search_result &found,
                                const tabulator &filled)
{
  std::vector<node_id> worklist;
  for (node_id id = 0; id < m_excluded.size (); id++)
    if (filled.failed ()[id] && !found.stays[id])
      worklist.push_back (id);
  bool spoilt = false;
  while (!worklist.empty ())
    {
      const node_id id = worklist.back ();
      worklist.pop_back ();
      if (m_excluded[id] || found.stays[id])
        continue;
      m_excluded[id] = spoilt = true;
      const std::vector<node_id> &users = m_known.nodes ()[id].users;
      worklist.insert (worklist.end (), users.begin (), users.end ());
    }
  refuse_excluded (found, table_obstacle::not_constant);
  return spoilt;
}

std::optional<table_image>
table_finder::image_for (const table_candidate &candidate,
                         std::optional<table_image> cells)
{
  const int64_t max_bytes = m_settings.limits.max_entries;
  if (!cells)
    {
      refuse (candidate.home, table_obstacle::too_large,
              double (max_bytes + 1));
      return std::nullopt;
    }

  unsigned min_bytes = 1;
  if (!candidate.dimensions.empty ())
    if (class loop *loop = candidate.site->loop_father;
        loop == candidate.dimensions.back () && speedup_of (loop) > 1)
      {
        /* Arithmetic under a condition vectorises, but a load may not.  */
        if (!dominated_by_p (CDI_DOMINATORS, loop->latch, candidate.site))
          {
            refuse (candidate.home, table_obstacle::vectorizes);
            return std::nullopt;
          }
        min_bytes = least_element_bytes (loop);
      }
  cells->seal (min_bytes);
  if (m_costs.target ().folds_far_offsets
      && risks_far_offset (candidate, *cells))
    {
      refuse (candidate.home, table_obstacle::far_offset);
      return std::nullopt;
    }
  if (cells->bytes () <= max_bytes)
    return cells;
  refuse (candidate.home, table_obstacle::too_large, double (cells->bytes ()));
  return std::nullopt;
}

/* Narrower elements mean more lanes, which have to divide the trip count of a
   loop that is to vectorise without an epilogue.  */
unsigned
table_finder::least_element_bytes (class loop *loop)
{
  const vector_outlook &outlook = outlook_for (loop);

  unsigned bytes = outlook.narrowest_bytes;
  for (uint64_t lanes = outlook.lanes;
       bytes > 1 && m_forest.limit (loop)->trips % (2 * lanes) == 0;
       lanes *= 2)
    bytes /= 2;
  return bytes;
}

double
table_finder::speedup_of (class loop *loop)
{
  const std::optional<trip_limit> &limit = m_forest.limit (loop);
  return limit && limit->exact
             ? vector_speedup (outlook_for (loop), limit->trips)
             : 1;
}

const vector_outlook &
table_finder::outlook_for (class loop *loop)
{
  const auto [entry, fresh] = m_outlooks.try_emplace (loop->num);
  if (fresh)
    entry->second = forecast_vectors (loop, m_costs);
  return entry->second;
}

void
table_finder::add_lookup (const table_candidate &candidate, table_image image,
                          const tabulator &filled)
{
  table_group &group = m_groups[candidate.home->num];
  table_facts &facts = group.facts;
  if (std::exchange (facts.obstacle, table_obstacle::none)
      != table_obstacle::none)
    facts.loop_cycles = cycles_in (candidate.home, filled);
  if (!image.extents.empty ())
    facts.stored_in
        = std::min (facts.stored_in, where_stored (candidate.name));

  table_lookup &lookup = group.lookups.emplace_back ();
  lookup.candidate = candidate;
  std::optional<relative> source = find_relative (group.images, image);
  lookup.image = source ? source->index : group.images.size ();
  const bool is_stored = source.has_value ();
  if (!source && (source = find_relative (m_settings.siblings, image)))
    image = m_settings.siblings[source->index];
  lookup.relation = source ? source->relation : table_relation ();

  const core &target = m_costs.target ();
  if (!image.extents.empty ())
    {
      sketch code = target.lookup (image.bytes ());
      code.push_back ({ op_kind::arithmetic, double (bool (source)) });
      facts.lookup_cycles
          += target.cost_of (code).cycles * filled.runs_of (candidate.site)
             / speedup_of (candidate.site->loop_father)
             / std::max (filled.entries_into (candidate.home), DBL_MIN);
      facts.code_size += 2 + double (image.extents.size ());
    }
  if (is_stored)
    return;
  const bool repeated = std::any_of (
      group.images.end () - std::min (group.images.size (), most_comparisons),
      group.images.end (), [&] (const table_image &other) {
        return other.fingerprint == image.fingerprint;
      });
  if (!repeated)
    facts.shapes.push_back (
        { image.extents, unsigned (int_size_in_bytes (image.element_type)),
          source || m_settings.exists (image) ? 0 : image.bytes () });
  if (!source && !image.extents.empty ())
    {
      m_settings.siblings.push_back (image);
      if (m_settings.siblings.size () > most_comparisons)
        m_settings.siblings.pop_front ();
    }
  group.images.push_back (std::move (image));
}

/* Each statement that does not stay goes to the first lookup behind which it
   lies.  */
void
table_finder::add_savings (const table_search_result &found,
                           const tabulator &filled)
{
  const std::vector<known_values::node> &nodes = m_known.nodes ();
  std::vector<class loop *> owner (nodes.size ());
  for (const table_candidate &candidate : found.candidates)
    for (std::vector<node_id> worklist{ candidate.source };
         !worklist.empty ();)
      {
        const node_id id = worklist.back ();
        worklist.pop_back ();
        if (owner[id] || found.stays[id])
          continue;
        owner[id] = candidate.home;
        worklist.insert (worklist.end (), nodes[id].inputs.begin (),
                         nodes[id].inputs.end ());
        if (nodes[id].stmt)
          worklist.push_back (m_known.exits_of (nodes[id].loop));
      }

  for (node_id id = 0; id < nodes.size (); id++)
    {
      const known_values::node &node = nodes[id];
      /* A loop that was not stepped through might never end.  */
      if (!owner[id] || (!node.stmt && !filled.steps_through (node.loop)))
        continue;
      table_group &group = m_groups[owner[id]->num];
      if (node.stmt)
        group.dead_statements.push_back (node.stmt);
      else
        group.dead_loops.push_back (node.loop);
      /* The start of its counter goes too.  */
      if (!node.stmt && node.loop == owner[id])
        {
          group.facts.removes_loop = true;
          group.facts.code_size--;
        }
      const cost price = cost_of (node, owner[id], filled);
      group.facts.code_size -= price.size;
      group.facts.computing_cycles += price.cycles;
    }
}

/* The size of NODE, and its time in one entry into HOME.  */
cost
table_finder::cost_of (const known_values::node &node, const class loop *home,
                       const tabulator &filled)
{
  cost price = node.stmt ? m_costs.in_loop (node.stmt)
                         : m_costs.of_back_edge (node.loop);
  class loop *loop = node.known ? effective_loop (node) : node.loop;
  basic_block block
      = node.stmt && loop == node.loop ? gimple_bb (node.stmt) : loop->latch;
  price.cycles *= filled.runs_of (block) / speedup_of (loop)
                  / std::max (filled.entries_into (home), DBL_MIN);
  return price;
}

double
table_finder::cycles_in (class loop *home, const tabulator &filled)
{
  double cycles = 0;
  for (node_id id = m_known.exits_of (home) + 1;
       id-- > 0 && within (m_known.nodes ()[id].loop, home);)
    cycles += cost_of (m_known.nodes ()[id], home, filled).cycles;
  return cycles;
}

void
table_finder::refuse (class loop *home, table_obstacle obstacle, double amount)
{
  table_facts &facts = m_groups[home->num].facts;
  if (std::pair (obstacle, amount) > std::pair (facts.obstacle, facts.amount))
    {
      facts.obstacle = obstacle;
      facts.amount = amount;
    }
}

} // namespace

std::map<int, table_group>
find_tables (const loop_forest &forest, const known_values &known,
             evaluator &machine, cost_model &costs,
             const table_settings &settings)
{
  return table_finder (forest, known, machine, costs, settings).run ();
}

} // namespace loopcost
