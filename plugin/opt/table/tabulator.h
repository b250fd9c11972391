/* Runs a nest through the evaluator to fill its tables.  */

#ifndef LOOPCOST_OPT_TABLE_TABULATOR_H
#define LOOPCOST_OPT_TABLE_TABULATOR_H

#include "loop/evaluator/evaluator.h"
#include "opt/table/image.h"
#include "opt/table/search.h"

namespace loopcost
{

class tabulator : public observer
{
public:
  tabulator (const loop_forest &forest, const known_values &known,
             const std::vector<table_candidate> &candidates,
             int64_t max_entries);

  /* Gives up at once on a nest that is plainly past STEPS, and abandons one
     whose table outgrows the limit.  */
  evaluator::outcome run (evaluator &machine, uint64_t steps);

  /* The nodes that were not constant in some execution, with the candidates
     that do not follow from their dimensions alone.  */
  const std::vector<bool> &
  failed () const
  {
    return m_failed;
  }
  /* Whether the C library's last bits could change some cell.  */
  bool
  is_doubtful () const
  {
    return m_is_doubtful;
  }
  /* After an abandoned run, the candidate that outgrew the limit, and a lower
     bound on its bytes.  */
  std::pair<size_t, double>
  oversized () const
  {
    return m_oversized;
  }
  /* The cells of candidate INDEX, or nothing if they are too many.  */
  std::optional<table_image> image (size_t index) const;

  bool steps_through (const class loop *loop) const final;

  /* For one entry into the nest.  */
  double runs_of (basic_block block) const;
  double entries_into (const class loop *loop) const;

private:
  /* The cells of a table, which grow as the evaluation reaches them.  */
  struct grid
  {
    std::vector<grid> rows;
    std::vector<value> cells;

    void measure (size_t depth, std::vector<size_t> &extents) const;
    void flatten (size_t depth, size_t row, table_image &image) const;
  };

  bool wants (gimple *stmt) const final;
  void entered (const class loop *loop, double weight) final;
  unsigned executed (gimple *stmt, bool folded, double weight) final;
  bool finished (basic_block block, double weight) final;

  void choose_loops ();
  double least_steps () const;
  bool record (size_t index);

  const loop_forest &m_forest;
  const known_values &m_known;
  const std::vector<table_candidate> &m_candidates;
  const int64_t m_max_entries;
  const evaluator *m_machine = nullptr;

  std::set<int> m_stepped;
  std::vector<bool> m_failed;
  bool m_is_doubtful = false;
  std::pair<size_t, double> m_oversized;
  std::vector<grid> m_grids;
  struct block_notes
  {
    double runs = 0;
    std::vector<size_t> candidates;
  };
  std::unordered_map<basic_block, block_notes> m_blocks;
  std::unordered_map<const class loop *, double> m_entries;
};

} // namespace loopcost

#endif
