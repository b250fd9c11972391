#include "opt/pack/pack.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"
#include "machine/dsp.h"
#include "opt/rewrite/packer.h"

namespace loopcost
{
namespace
{

struct word_store
{
  /* The lowest first.  */
  std::vector<gimple *> stores;
  /* The index of the last to be made, where the word is stored.  */
  size_t last = 0;
  packed_value value;
};

std::optional<word_store>
match_word (const std::vector<gimple *> &stores, lane_matcher &lanes)
{
  word_store word = { stores, 0, {} };
  std::vector<lane> values;
  for (size_t i = 0; i < stores.size (); i++)
    {
      values.push_back ({ gimple_assign_rhs1 (stores[i]) });
      if (lanes.position_of (stores[i])
          > lanes.position_of (stores[word.last]))
        word.last = i;
    }
  gimple *last = stores[word.last];
  const std::optional<packed_value> value = lanes.describe (values);
  if (!value || value->operands.empty ()
      || !can_access_word (memory_operand (last),
                           -size_of_access (last) * int64_t (word.last))
      || !std::all_of (stores.begin (), stores.end (), [&] (gimple *store) {
           return lanes.can_move (store, last);
         }))
    return std::nullopt;
  word.value = *value;
  return word;
}

std::vector<word_store>
find_words (basic_block block, lane_matcher &lanes)
{
  /* The stores that wait for their neighbours, by size and place.  */
  std::map<std::pair<int64_t, place>, gimple *> open;
  std::vector<word_store> words;
  for (gimple *stmt : statements_of (block))
    {
      const int64_t size = gimple_store_p (stmt) && memory_operand (stmt)
                               ? size_of_access (stmt)
                               : 0;
      const std::optional<place> here
          = size == 1 || size == 2 ? lanes.place_of (stmt) : std::nullopt;
      if (!here)
        continue;
      open[{ size, *here }] = stmt;
      for (int64_t start = size - UNITS_PER_WORD; start <= 0; start += size)
        {
          std::vector<gimple *> stores;
          for (int64_t byte = start; byte < start + UNITS_PER_WORD
                                     && open.count ({ size, *here + byte });
               byte += size)
            stores.push_back (open.at ({ size, *here + byte }));
          const std::optional<word_store> word
              = size * int64_t (stores.size ()) == UNITS_PER_WORD
                    ? match_word (stores, lanes)
                    : std::nullopt;
          for (int64_t byte = start; word && byte < start + UNITS_PER_WORD;
               byte += size)
            open.erase ({ size, *here + byte });
          if (word)
            words.push_back (*word);
        }
    }
  return words;
}

/* A store that moves down and a load that moves up may pass each other,
   although neither passes the other's old place.  */
bool
passes_a_moved_load (const word_store &word,
                     const std::vector<word_store> &all, lane_matcher &lanes)
{
  gimple *last = word.stores[word.last];
  bool passes = false;
  for (const word_store &other : all)
    other.value.for_each ([&] (const packed_value &part) {
      if (part.how != packed_value::form::loaded
          || gimple_bb (part.first_load) != gimple_bb (last)
          || lanes.position_of (part.first_load) > lanes.position_of (last))
        return;
      for (gimple *store : word.stores)
        for (const lane &one : part.lanes)
          passes |= lanes.position_of (store)
                        < lanes.position_of (part.first_load)
                    && refs_may_alias_p (
                        memory_operand (store),
                        memory_operand (SSA_NAME_DEF_STMT (one.value)));
    });
  return passes;
}

void
store_words (class loop *loop, const std::vector<word_store> &words)
{
  packer values (loop);
  for (const word_store &word : words)
    {
      gimple *last = word.stores[word.last];
      builder code (last);
      tree value = values.emit (word.value, code);
      code.store (word_beside (code, memory_operand (last),
                               -size_of_access (last) * int64_t (word.last)),
                  value);
    }
  for (const word_store &word : words)
    std::for_each (word.stores.begin (), word.stores.end (), remove_statement);
  values.finish ();
}

cost
saving_of (const std::vector<word_store> &words, class loop *loop,
           cost_model &costs)
{
  packing_bill bill (loop, costs.target ());
  std::vector<gimple *> stores;
  for (const word_store &word : words)
    {
      bill.add (word.value);
      bill.total += costs.target ().cost_of ({ { op_kind::store } });
      stores.insert (stores.end (), word.stores.begin (), word.stores.end ());
    }
  cost saved = bill.total.times (-1);
  for (gimple *stmt : freed_with (stores, bill.kept))
    saved += costs.in_loop (stmt);
  return saved;
}

proposals
propose_packing (class loop *loop, cost_model &costs, const policy &rules)
{
  /* Each word is compared with each other.  */
  constexpr size_t most_words = 128;
  if (!has_packed_arithmetic () || BYTES_BIG_ENDIAN)
    return {};
  lane_matcher lanes (loop);
  std::vector<std::vector<word_store>> blocks;
  proposal offer;
  cost saved;
  for (basic_block block : own_blocks (loop))
    {
      std::vector<word_store> all = find_words (block, lanes), words;
      all.resize (std::min (all.size (), most_words));
      std::remove_copy_if (all.begin (), all.end (),
                           std::back_inserter (words),
                           [&] (const word_store &word) {
                             return passes_a_moved_load (word, all, lanes);
                           });
      if (words.empty ())
        continue;
      saved += saving_of (words, loop, costs)
                   .repeated (costs.runs_of (block, loop));
      offer.count += words.size ();
      blocks.push_back (std::move (words));
    }
  if (blocks.empty ())
    return {};
  offer.text = counted (offer.count, "word", "words")
               + " of neighbouring values computed and stored whole";
  offer.gives = gain_in (loop, saved, {}, costs);
  offer.later = loss_of_vectors (loop, costs, rules);
  offer.apply = [loop, blocks] {
    for (const std::vector<word_store> &words : blocks)
      store_words (loop, words);
  };
  return { offer };
}

} // namespace

const reshaping packing
    = { { action::pack, reshaping::reach::anywhere,
          "its narrow values stay single: ",
          "it stores no neighbouring 16-bit or 8-bit values "
          "that the core can compute together" },
        propose_packing,
        reshaping::needs::scalar_loop };

} // namespace loopcost
