#include "opt/helium/code.h"
#include "machine/target.h"
#include "spelling.h"

namespace loopcost
{
namespace
{

using helium::layout;
using helium::operand;
using stage = vector_code::stage;

constexpr unsigned most_straight_vectors = 6;
constexpr double instruction_bytes = 4;
/* A function has to save any further vector registers that it uses.  */
constexpr unsigned scratch_registers = 4;

/* As early as its inputs allow.  But what only kept loads need should not hold
   a register all the time.  */
std::vector<stage>
stages_of (const helium::program &program, const hoisting &hoisted)
{
  std::map<helium::slot, stage> ready, needed;
  for (const helium::instruction &next : program.prelude)
    {
      stage when = !hoisted.around ? stage::each_time
                   : next.access && hoisted.kept.count (*next.access)
                       ? stage::kept
                       : stage::ahead;
      for (const helium::slot input : next.inputs ())
        if (ready.count (input))
          when = std::max (when, ready[input]);
        else if (hoisted.around
                 && !expr_invariant_in_loop_p (hoisted.around,
                                               program.operands[input].value))
          when = stage::each_time;
      ready[next.slots[0]] = when;
    }
  for (const helium::instruction &next : program.body)
    for (const helium::slot input : next.inputs ())
      needed[input] = stage::ahead;
  std::vector<stage> stages (program.prelude.size ());
  for (size_t i = stages.size (); i-- > 0;)
    {
      const helium::instruction &next = program.prelude[i];
      stages[i] = ready[next.slots[0]];
      if (!next.access && needed[next.slots[0]] == stage::kept)
        stages[i] = std::max (stages[i], stage::kept);
      for (const helium::slot input : next.inputs ())
        if (!needed.emplace (input, stages[i]).second
            && needed[input] != stages[i])
          needed[input] = stage::ahead;
    }
  return stages;
}

class pricer
{
public:
  pricer (vector_code &code, cost_model &costs)
      : m_code (code), m_target (costs.target ()),
        m_share (code.hoisted.around
                     ? 1 / costs.summary_of (code.hoisted.around).trips.mean ()
                     : 1)
  {
  }

  void price (const trip_count &lanes);

private:
  void add (const cost &scalar_code, double runs);
  void add (helium::listing &part, double cycles, double runs);

  vector_code &m_code;
  const core &m_target;
  /* Of what runs in front of the loop around the job.  */
  const double m_share;
  std::set<helium::slot> m_paid;
};

void
pricer::add (const cost &scalar_code, double runs)
{
  m_code.cycles += runs * scalar_code.cycles;
  m_code.bytes += double (m_target.bytes_for (scalar_code.size));
}

/* With what it takes to get its operands into registers.  */
void
pricer::add (helium::listing &part, double cycles, double runs)
{
  part.traits.cycles = cycles;
  m_code.cycles += runs * cycles;
  m_code.bytes += instruction_bytes * double (part.work.size ());
  for (const std::vector<helium::slot> &slots : { part.outputs, part.inputs })
    for (const helium::slot number : slots)
      {
        const operand &value = m_code.program.operands[number];
        const bool is_state = value.what >= operand::form::vector_state;
        if (!value.value || !m_paid.insert (number).second
            || (!is_state && TREE_CODE (value.value) == SSA_NAME))
          continue;
        const bool is_hoisted
            = !is_state && m_code.hoisted.around
              && expr_invariant_in_loop_p (m_code.hoisted.around, value.value);
        if (TREE_CODE (value.value) == VECTOR_CST && !is_state)
          m_code.bytes
              += double (helium::vector_bits) / CHAR_BIT + instruction_bytes;
        add (m_target.arithmetic (1), is_hoisted ? m_share : runs);
      }
}

void
pricer::price (const trip_count &lanes)
{
  for (auto &[when, part] : m_code.prelude)
    add (part, m_target.cost_of (part.work).cycles,
         when == stage::each_time ? 1 : m_share);
  if (!m_code.hoisted.kept.empty ())
    {
      add (m_target.cost_of (m_target.test (0)), 1);
      add (m_code.hoisted.test.cost_on (m_target), m_share);
      add (m_target.arithmetic (4), m_share);
    }

  const sketch &work = m_code.body.work;
  double cycles = m_target.cost_of (work).cycles;
  if (m_code.layout.is_loop ())
    {
      sketch twice = work;
      twice.insert (twice.end (), work.begin (), work.end ());
      const unsigned width = m_code.layout.lanes ();
      cycles = 1
               + (m_target.cost_of (twice).cycles - cycles)
                     * lanes.average ([&] (uint64_t count) {
                         return m_code.program.has_only_whole_vectors
                                    ? count / width
                                    : CEIL (count, width);
                       });
      m_code.bytes += 2 * instruction_bytes;
    }
  /* A general register gets its result only after the last beat.  */
  add (m_code.body, cycles + (m_code.program.results.empty () ? 0 : 2), 1);
  for (const helium::partial_results &result : m_code.program.results)
    for (const auto &[state, factor] : result.parts)
      add (m_target.arithmetic (
               VECTOR_TYPE_P (m_code.program.operands[state].type) ? 8
               : factor && !integer_onep (factor)                  ? 1.5
                                                                   : 0),
           1);
  if (m_code.body.vector_registers > scratch_registers)
    add (m_target.cost_of (
             { { op_kind::block_move, 4 }, { op_kind::block_move, 4 } }),
         m_share);
}

} // namespace

std::string
vector_code::describe () const
{
  const unsigned lanes = layout.lanes ();
  if (layout.shape == layout::form::loop)
    return format ("a tail-predicated loop of %u lanes", lanes);
  if (layout.is_loop ())
    return format ("a loop of %u lanes, which leaves the rest to the old one",
                   lanes);
  return counted (CEIL (*job.known_count (), lanes), "vector", "vectors")
         + format (" of %u lanes", lanes);
}

std::optional<vector_code>
make_code (const vector_job &job, unsigned bits, layout::form shape,
           const hoisting &hoisted, const trip_count &lanes, cost_model &costs)
{
  layout wanted{ bits, shape, hoisted.ahead };
  wanted.hoisted.insert (hoisted.kept.begin (), hoisted.kept.end ());
  if (wanted.is_loop () && fixed_regs[hardware_loops ()->counter_register ()])
    return std::nullopt;
  std::optional<helium::program> program = select_instructions (job, wanted);
  std::optional<helium::listing> body
      = program ? write_listing (*program, program->body, program->outputs,
                                 wanted.is_loop ())
                : std::nullopt;
  if (!body)
    return std::nullopt;
  vector_code code{ job, wanted, hoisted, *program, {}, *body };
  const std::vector<stage> stages = stages_of (*program, hoisted);
  for (size_t i = 0; i < stages.size (); i++)
    {
      const helium::instruction &next = program->prelude[i];
      const std::optional<helium::listing> part
          = write_listing (*program, { next }, { next.slots[0] }, false);
      if (!part)
        return std::nullopt;
      code.prelude.emplace_back (stages[i], *part);
    }
  pricer (code, costs).price (lanes);
  return code;
}

std::vector<vector_code>
ways_to_do (const vector_job &job, unsigned bits, basic_block block,
            const trip_count &lanes, cost_model &costs,
            const std::set<size_t> &pinned)
{
  std::vector<vector_code> ways;
  const auto offer = [&] (const vector_job &variant, layout::form shape,
                          const hoisting &hoisted) {
    if (!std::includes (hoisted.ahead.begin (), hoisted.ahead.end (),
                        pinned.begin (), pinned.end ()))
      return false;
    std::optional<vector_code> code
        = make_code (variant, bits, shape, hoisted, lanes, costs);
    if (code)
      ways.push_back (std::move (*code));
    return code.has_value ();
  };
  hoisting hoisted = hoisting_around (block);
  const bool has_loop = offer (job, layout::form::loop, hoisted);
  if (job.known_count ().value_or (UINT64_MAX)
      > most_straight_vectors * helium::vector_bits / bits)
    return ways;
  if (!offer (job, layout::form::straight, hoisted) && has_loop)
    return ways;

  vector_job ahead = job;
  hoist_loads (ahead, block, hoisted);
  if (!hoisted.kept.empty ())
    offer (ahead, layout::form::straight, hoisted);
  hoisted.kept.clear ();
  if (!hoisted.ahead.empty ())
    offer (ahead, layout::form::straight, hoisted);
  return ways;
}

} // namespace loopcost
