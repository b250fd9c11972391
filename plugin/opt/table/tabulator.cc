#include "opt/table/tabulator.h"
#include "loop/evaluator/folder.h"
#include "loop/math-calls.h"

namespace loopcost
{

using node_id = known_values::node_id;

tabulator::tabulator (const loop_forest &forest, const known_values &known,
                      const std::vector<table_candidate> &candidates,
                      int64_t max_entries)
    : m_forest (forest), m_known (known), m_candidates (candidates),
      m_max_entries (max_entries), m_failed (known.nodes ().size ()),
      m_grids (candidates.size ())
{
  for (size_t index = 0; index < candidates.size (); index++)
    m_blocks[candidates[index].site].candidates.push_back (index);
  choose_loops ();
}

/* Step through the loops whose PHIs lie behind a candidate, or behind the
   exits of another such loop.  */
void
tabulator::choose_loops ()
{
  std::vector<bool> seen (m_failed.size ());
  std::vector<node_id> worklist;
  worklist.reserve (m_candidates.size ());
  for (const table_candidate &candidate : m_candidates)
    worklist.push_back (candidate.source);
  while (!worklist.empty ())
    {
      const node_id id = worklist.back ();
      worklist.pop_back ();
      const known_values::node &node = m_known.nodes ()[id];
      if (seen[id] || !node.known)
        continue;
      seen[id] = true;
      worklist.insert (worklist.end (), node.inputs.begin (),
                       node.inputs.end ());
      if (node.stmt && is_header_phi (node.stmt)
          && m_stepped.insert (node.loop->num).second)
        {
          const node_id exits = m_known.exits_of (node.loop);
          const std::vector<node_id> &tests = m_known.nodes ()[exits].inputs;
          worklist.insert (worklist.end (), tests.begin (), tests.end ());
        }
    }
}

/* Leaves out what may not run in every iteration.  */
double
tabulator::least_steps () const
{
  double steps = 0;
  for (const known_values::node &node : m_known.nodes ())
    {
      if (!node.stmt
          || !dominated_by_p (CDI_DOMINATORS, node.loop->latch,
                              gimple_bb (node.stmt)))
        continue;
      double runs = node.known ? folding_effort (node.stmt) : 1;
      if (node.known && is_math_call (node.stmt))
        runs += double (math_call_effort (node.stmt, 0));
      for (class loop *loop = node.loop; loop_outer (loop);
           loop = loop_outer (loop))
        if (const std::optional<trip_limit> &limit = m_forest.limit (loop);
            steps_through (loop) && limit && limit->exact)
          runs *= double (limit->trips);
      steps += runs;
    }
  return steps;
}

evaluator::outcome
tabulator::run (evaluator &machine, uint64_t steps)
{
  m_machine = &machine;
  if (least_steps () > double (steps))
    return evaluator::outcome::out_of_steps;
  const evaluator::outcome outcome
      = machine.run (m_known.nodes ().back ().loop, *this, steps);
  if (outcome == evaluator::outcome::complete)
    finished (nullptr, 0);
  return outcome;
}

bool
tabulator::steps_through (const class loop *loop) const
{
  return m_stepped.count (loop->num);
}

bool
tabulator::wants (gimple *stmt) const
{
  return m_known.nodes ()[m_known.id_of (stmt)].known;
}

void
tabulator::entered (const class loop *loop, double weight)
{
  m_entries[loop] += weight;
}

unsigned
tabulator::executed (gimple *stmt, bool folded, double)
{
  if (!folded)
    m_failed[m_known.id_of (stmt)] = true;
  return 0;
}

bool
tabulator::finished (basic_block block, double weight)
{
  block_notes &notes = m_blocks[block];
  notes.runs += weight;
  return std::all_of (notes.candidates.begin (), notes.candidates.end (),
                      [this] (size_t index) { return record (index); });
}

/* Returns false once the table has outgrown every limit.  */
bool
tabulator::record (size_t index)
{
  const table_candidate &candidate = m_candidates[index];
  const value found = m_machine->values ()[candidate.name];
  const double least_bytes
      = candidate.entries
        * least_cell_bytes (found, TREE_TYPE (candidate.name));
  m_oversized = { index, std::max (least_bytes, double (m_max_entries + 1)) };
  if (!candidate.dimensions.empty () && least_bytes > double (m_max_entries))
    return false;

  grid *row = &m_grids[index];
  size_t position = 0;
  for (class loop *loop : candidate.dimensions)
    {
      if (loop != candidate.dimensions.front ())
        {
          row->rows.resize (std::max (row->rows.size (), position + 1));
          row = &row->rows[position];
        }
      position = m_machine->iteration (loop);
      if (position > size_t (m_max_entries))
        return false;
    }
  row->cells.resize (std::max (row->cells.size (), position + 1));

  /* Whatever the forecast said, this is the proof that the table is right.  */
  value &cell = row->cells[position];
  m_is_doubtful |= found.doubtful;
  if (!found.is_number () || (cell.known () && !cell.same_as (found)))
    m_failed[candidate.source] = true;
  else
    cell = found;
  return true;
}

void
tabulator::grid::measure (size_t depth, std::vector<size_t> &extents) const
{
  extents[depth] = std::max ({ extents[depth], rows.size (), cells.size () });
  for (const grid &row : rows)
    row.measure (depth + 1, extents);
}

/* ROW numbers this grid among all those at DEPTH.  */
void
tabulator::grid::flatten (size_t depth, size_t row, table_image &image) const
{
  const size_t first = row * image.extents[depth];
  for (size_t i = 0; i < rows.size (); i++)
    rows[i].flatten (depth + 1, first + i, image);
  for (size_t i = 0; i < cells.size (); i++)
    image.cells[first + i] = cells[i];
}

std::optional<table_image>
tabulator::image (size_t index) const
{
  const table_candidate &candidate = m_candidates[index];
  const grid &whole = m_grids[index];
  table_image image;
  image.value_type = TREE_TYPE (candidate.name);
  if (candidate.dimensions.empty ())
    {
      image.cells = whole.cells;
      image.cells.resize (1);
      return image;
    }

  image.extents.assign (candidate.dimensions.size (), 1);
  whole.measure (0, image.extents);
  const double entries = std::accumulate (
      image.extents.begin (), image.extents.end (), 1.0, std::multiplies<> ());
  if (entries > double (m_max_entries))
    return std::nullopt;
  image.cells.resize (size_t (entries));
  whole.flatten (0, 0, image);
  return image;
}

double
tabulator::runs_of (basic_block block) const
{
  const auto found = m_blocks.find (block);
  return found == m_blocks.end () ? 0 : found->second.runs;
}

double
tabulator::entries_into (const class loop *loop) const
{
  const auto found = m_entries.find (loop);
  return found == m_entries.end () ? 0 : found->second;
}

} // namespace loopcost
