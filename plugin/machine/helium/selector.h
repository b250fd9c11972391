/* Chooses Helium instructions for formulas, in lanes of one width.

   A lane holds only the lowest bits of its number, and most instructions need
   no more.  Where they do, as a shift to the right does, the range has to fit
   the lane, or one instruction has to cover the wide part, as vqdmulh covers
   a * b >> 15.  */

#ifndef LOOPCOST_MACHINE_HELIUM_SELECTOR_H
#define LOOPCOST_MACHINE_HELIUM_SELECTOR_H

#include "loop/vectors/job.h"
#include "machine/helium/program.h"

namespace loopcost::helium
{

struct layout
{
  enum class form
  {
    /* Between dlstp and letp.  */
    loop,
    /* A loop for only the whole vectors.  It can take pairs apart, since the
       instructions for that obey no predicate.  */
    whole_loop,
    /* One vector after another, for a constant count.  */
    straight,
    /* One vector, of at most as many lanes as the job's count.  */
    single
  };

  unsigned lane_bits;
  form shape;
  /* The loads that are made in the prelude.  */
  std::set<size_t> hoisted;

  bool
  is_loop () const
  {
    return shape <= form::whole_loop;
  }
  unsigned
  lanes () const
  {
    return vector_bits / lane_bits;
  }
};

/* Nothing if the lanes are too narrow, or an instruction is lacking.  */
std::optional<program> select_instructions (const vector_job &job,
                                            const layout &wanted);

class selector
{
public:
  selector (const vector_job &job, const layout &wanted);

  std::optional<program> run ();

private:
  using effect = instruction::effect;
  /* Whether lanes are signed; nothing if the values fit neither way.  */
  using sign = std::optional<bool>;
  struct shifted_product
  {
    const formula *a, *b;
    unsigned amount;
    bool rounds;
  };

  /* In selector.cc.  */
  void add_vector ();
  slot add_operand (operand made);
  slot add (instruction made);
  slot compute (const char *name, const std::string &type,
                const std::vector<slot> &inputs, const std::string &last = "",
                effect does = effect::sets);
  slot shift (const char *name, const std::string &type, slot x,
              unsigned amount);
  slot scalar (tree value);
  slot scalar (const formula *x);
  slot state (tree value, tree type, register_set registers);
  slot table (const std::vector<offset_int> &numbers);
  slot count_up (unsigned first, int step, bool goes_on);
  slot fail ();
  std::string type (char letter) const;
  std::string type_by (sign is_signed);
  sign sign_of (const std::vector<const formula *> &values) const;

  /* In arithmetic.cc.  A slot has the lowest BITS of X.  */
  slot low (const formula *x, unsigned bits);
  slot low_afresh (const formula *x, unsigned bits);
  slot exact (const formula *x);
  slot low_or_scalar (const formula *x, unsigned bits);
  slot binary (const char *name, const std::string &type, const formula *x,
               unsigned bits);
  slot integer_operation (const formula *x, unsigned bits);
  slot float_operation (const formula *x);
  slot sum (const formula *x, unsigned bits);
  slot shift_right (const formula *x, unsigned bits);
  slot shift_two_words (const formula *x, unsigned amount, unsigned bits);
  slot insert (slot upper, slot lower, unsigned amount);
  slot shift_by_lanes (const formula *x, unsigned bits);
  std::optional<shifted_product> match_product (const formula *x) const;
  slot upper_part (const shifted_product &product);
  slot doubled_upper_half (const shifted_product &product);
  slot wrapped (const formula *x, unsigned bits);
  slot extend (slot x, const number_format &format);
  slot clamped (const formula *x, unsigned bits);
  std::optional<slot> saturated (const formula *x, bool is_signed);
  slot choice (const formula *x, unsigned bits);
  lane_test compare (tree_code code, const formula *a, const formula *b);
  lane_test test_for (const formula *guard);
  std::pair<slot, slot> delay (const formula *x, tree first);

  /* In memory.cc.  */
  slot load (const formula *x, unsigned bits);
  void add_stores ();
  size_t add_record_store (size_t rank);
  std::optional<int64_t> offset_in_record (const lane_access &part,
                                           int64_t size) const;
  std::optional<int64_t> offset_in_pair (const lane_access &part) const;
  instruction interleaved (size_t number, int64_t shift, unsigned step);
  slot load_from_pair (size_t number, int64_t offset);
  void store_pair (size_t number, int64_t shift, const formula *first,
                   const formula *second);
  instruction at_pointer (size_t number, int64_t shift, int64_t stride,
                          int64_t reach, int64_t multiple);
  instruction contiguous (size_t number, int64_t bytes, int64_t shift);
  slot moving_base (tree start, tree step);
  instruction scattered (size_t number);
  slot add_access (instruction made, size_t number,
                   std::optional<slot> stored = std::nullopt);

  /* In reductions.cc.  */
  void add_reduction (size_t number);
  void add_term (size_t number, const formula *x, tree factor,
                 const formula *guard);
  bool split_term (size_t number, const formula *x, tree factor,
                   const formula *guard);
  void accumulate (size_t number, tree factor, const formula *guard,
                   const char *name, sign is_signed, std::vector<slot> inputs);
  void add_to_vector (size_t number, const char *name, const std::string &type,
                      const std::vector<slot> &inputs);
  void add_extreme (size_t number, const formula *x);

  const vector_job &m_job;
  const layout &m_layout;
  formula_pool &m_pool;
  const unsigned m_bits;
  program m_program;
  bool m_has_failed = false;

  /* Of the vector that is being worked on.  */
  unsigned m_part = 0;
  std::optional<slot> m_limit;
  std::map<std::pair<size_t, unsigned>, slot> m_lowered;

  std::set<slot> m_varying;
  std::map<std::tuple<std::string, std::vector<slot>, int64_t, size_t>, slot>
      m_computed;
  std::map<std::pair<size_t, tree>, std::pair<std::optional<slot>, slot>>
      m_delays;
  struct pointer
  {
    slot where;
    size_t access;
    int64_t offset;
  };
  std::vector<pointer> m_pointers;
  /* Those of gathers, which take an addition of their own.  */
  std::vector<instruction> m_steps;
};

} // namespace loopcost::helium

#endif
