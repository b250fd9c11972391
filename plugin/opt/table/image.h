/* The contents of a table, as they will be stored.  */

#ifndef LOOPCOST_OPT_TABLE_IMAGE_H
#define LOOPCOST_OPT_TABLE_IMAGE_H

#include "loop/evaluator/value.h"

namespace loopcost
{

struct table_image
{
  /* The type of the tabulated value, and the one that it is stored in.  */
  tree value_type = NULL_TREE;
  tree element_type = NULL_TREE;
  /* Outermost first.  */
  std::vector<size_t> extents;
  /* Row by row.  A cell that no execution reads is unknown.  */
  std::vector<value> cells;

  /* Equal for two images exactly if they are stored alike.  */
  std::string fingerprint;

  /* A constant is not stored at all.  */
  int64_t bytes () const;
  /* Cell INDEX as a constant of TYPE; zero if it is never read.  */
  tree cell (size_t index, tree type) const;
  /* Set ELEMENT_TYPE to the narrowest of at least MIN_BYTES that serves, and
     FINGERPRINT to match.  */
  void seal (unsigned min_bytes);
};

/* The narrowest element that could hold CELL, a value of TYPE.  */
unsigned least_cell_bytes (const value &cell, tree type);

/* One table's cells as scale * cell + offset of another's, modulo 2^width.  */
struct table_relation
{
  HOST_WIDE_INT scale = 1;
  HOST_WIDE_INT offset = 0;
};

/* How WANTED follows from STORED by a shift or negation and an addition, if it
   does.  */
std::optional<table_relation> relate (const table_image &stored,
                                      const table_image &wanted);

} // namespace loopcost

#endif
