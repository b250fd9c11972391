#include "opt/mac/apply.h"
#include "loop/limit-test.h"
#include "opt/rewrite/dsp.h"
#include "opt/rewrite/head-start.h"
#include "opt/rewrite/packer.h"

namespace loopcost
{
namespace
{

/* The groups of a sum that have one factor add to each other.  */
struct running_sums
{
  std::map<int64_t, tree> by_factor;
  std::vector<addend> rest;
};

/* The first value for those of GROUP: an addend that exists by then.  */
tree
take_start (running_sums &running, const term_group &group,
            const std::unordered_map<gimple *, size_t> &positions)
{
  for (auto part = running.rest.begin (); part != running.rest.end (); ++part)
    if (gimple *source = TREE_CODE (part->value) == SSA_NAME
                             ? SSA_NAME_DEF_STMT (part->value)
                             : nullptr;
        part->factor == group.factor
        && (!positions.count (source)
            || positions.at (source) < positions.at (group.last)))
      {
        tree start = part->value;
        running.rest.erase (part);
        return start;
      }
  return NULL_TREE;
}

void
add_group (const term_group &group, tree &sum, packer &words)
{
  builder code (group.last);
  std::vector<tree> operands
      = { words.emit (group.a, code), words.emit (group.b, code) };
  dsp_operation operation = group.operation;
  if (!sum && operation.what == dsp_operation::kind::dual_product
      && operation.bits == BITS_PER_WORD)
    operation.bits = 0;
  else
    operands.push_back (sum ? sum : integer_zero_node);
  sum = emit_dsp (code, operation, operands);
}

/* One iteration of PLAIN, whose PHIs have VALUES.  Returns theirs for the
   next.  */
name_map
copy_iteration (builder &code, const straight_loop &plain, name_map &values)
{
  const renaming rename = [&] (tree name) {
    return values.count (name) ? values.at (name) : name;
  };
  for (gimple *stmt : plain.body)
    code.copy (stmt, rename, values);
  name_map next;
  for (gphi *phi : plain.phis)
    next[gimple_phi_result (phi)] = code.emit (plain.next_value (phi), rename);
  return next;
}

} // namespace

std::vector<grouped_sum>
grouped_sums_in (basic_block block, lane_matcher &lanes)
{
  std::vector<grouped_sum> sums;
  for (const flat_sum &sum : sums_in (block))
    if (grouped_sum found = group_terms (sum, lanes, 1);
        !found.groups.empty ())
      sums.push_back (std::move (found));
  return sums;
}

/* Each group goes where its last term was, so no value lives longer than it
   did.  */
void
rewrite_sums (class loop *loop, const std::vector<grouped_sum> &sums)
{
  if (sums.empty ())
    return;
  std::unordered_map<gimple *, size_t> positions;
  for (gimple *stmt : statements_of (gimple_bb (sums[0].sum.root)))
    positions.emplace (stmt, positions.size ());
  /* A product that is used twice can be the last term of two groups.  */
  std::multimap<size_t, std::pair<const term_group *, size_t>> in_order;
  std::vector<running_sums> running;
  for (const grouped_sum &each : sums)
    {
      for (const term_group &group : each.groups)
        in_order.insert (
            { positions.at (group.last), { &group, running.size () } });
      running.push_back ({ {}, each.rest });
    }

  packer words (loop);
  for (const auto &[position, step] : in_order)
    {
      const auto &[group, index] = step;
      tree &sum = running[index].by_factor[group->factor];
      if (!sum)
        sum = take_start (running[index], *group, positions);
      add_group (*group, sum, words);
    }
  for (size_t i = 0; i < sums.size (); i++)
    {
      for (const auto &[factor, value] : running[i].by_factor)
        running[i].rest.insert (running[i].rest.begin (), { value, factor });
      replace_sum (sums[i].sum, running[i].rest);
    }
  words.finish ();
}

void
run_in_groups (const straight_loop &plain, tree counter, unsigned iterations,
               double chance)
{
  head_start start (plain);
  builder &code = start.code ();
  tree done = code.emit (fold_build2 (BIT_AND_EXPR, sizetype,
                                      plus (plain.count.latch_runs, 1),
                                      size_int (-int (iterations))));
  code.branch (build2 (EQ_EXPR, boolean_type_node, done, size_zero_node),
               1 - chance, start.afresh ());
  tree end = code.emit (plain.value_in (counter, plus (done, -1)));
  name_map variables, values;
  for (gphi *phi : plain.phis)
    code.store (variables[gimple_phi_result (phi)]
                = variable (TREE_TYPE (gimple_phi_result (phi))),
                plain.first_value (phi));

  class loop *loop = code.repeat (plain.loop, [&] {
    name_map next;
    for (gphi *phi : plain.phis)
      next[gimple_phi_result (phi)]
          = code.load (variables.at (gimple_phi_result (phi)));
    for (unsigned i = 0; i < iterations; i++)
      next = copy_iteration (code, plain, values = next);
    for (gphi *phi : plain.phis)
      code.store (variables.at (gimple_phi_result (phi)),
                  next.at (gimple_phi_result (phi)));
    return build2 (NE_EXPR, boolean_type_node, values.at (counter), end);
  });
  edit_notes (loop).group *= iterations;
  record_niter_bound (plain.loop, iterations - 2, /*realistic=*/false,
                      /*upper=*/true);
  start.resume (done, (iterations - 1) / 2.0, [&] (tree result) {
    return values.count (result) ? values.at (result) : result;
  });

  lane_matcher lanes (loop);
  rewrite_sums (loop, grouped_sums_in (loop->header, lanes));
}

} // namespace loopcost
