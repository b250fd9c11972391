#include "files.h"
#include "trial/elf-sections.h"
#include "trial/prefix-search.h"
#include "trial/promises.h"
#include "unit.h"

#include <random>

using namespace loopcost;

namespace
{

std::string
random_text (std::mt19937 &random)
{
  const std::string letters ("a \"\\\n.7\0\xff", 9);
  std::string text (random () % 6, ' ');
  for (char &letter : text)
    letter = letters[random () % letters.size ()];
  return text;
}

observation
random_observation (std::mt19937 &random)
{
  observation seen;
  seen.offers = random () % 9;
  seen.met_requests = random () % 2;
  seen.frame_bytes = random () % 999;
  for (unsigned left = random () % 4; left > 0; left--)
    seen.sections[random_text (random)] = { int64_t (random ()), 4 };
  for (unsigned left = random () % 6; left > 0; left--)
    seen.features[{ feature (random () % 12), random_text (random) }]
        = random_text (random);
  seen.tallies.resize (random () % 4, { double (random ()), 10 });
  return seen;
}

observation
with (feature kind, const char *key = "here")
{
  observation seen;
  seen.features[{ kind, key }] = "at line 7";
  return seen;
}

baselines
like (const observation &stock)
{
  baselines before;
  before.stock = before.requested = stock;
  return before;
}

std::string
breach (const observation &changed, const baselines &before)
{
  const std::optional<refusal> found = find_breach (changed, before);
  return found ? name_of (found->reason) : "";
}

} // namespace

TEST (an_observation_arrives_whole_or_not_at_all)
{
  std::mt19937 random (1);
  for (int round = 0; round < 300; round++)
    {
      const observation sent = random_observation (random);
      const std::string message = encode (sent);
      const observation got = decode (message).value_or (observation{});
      CHECK (got.features == sent.features);
      CHECK_EQ (encode (got), message);
      CHECK (!decode (message.substr (0, random () % message.size ())));
    }
}

TEST (unchanged_code_breaks_no_promise)
{
  std::mt19937 random (2);
  for (int round = 0; round < 300; round++)
    {
      baselines before = like (random_observation (random));
      before.max_growth = before.max_stack_growth = 0;
      CHECK_EQ (breach (before.stock, before), "");
    }
}

TEST (a_branch_may_go_but_not_come)
{
  CHECK_EQ (breach (with (feature::branch), like ({})), "new-branch");
  CHECK_EQ (breach ({}, like (with (feature::branch))), "");
  CHECK_EQ (
      breach (with (feature::branch, "there"), like (with (feature::branch))),
      "new-branch");
}

TEST (a_tail_predicated_loop_may_come_but_not_go)
{
  const observation predicated = with (feature::tail_predicated_loop);
  CHECK_EQ (breach (predicated, like ({})), "");
  CHECK_EQ (breach ({}, like (predicated)), "left-to-gcc");
}

TEST (a_math_call_stays_as_it_is_unless_it_is_harmless)
{
  const observation call = with (feature::math_call);
  CHECK_EQ (breach (call, like ({})), "table-math");
  CHECK_EQ (breach ({}, like (call)), "table-math");
  CHECK_EQ (breach (with (feature::harmless_math_call), like (call)), "");
}

TEST (a_request_waives_a_call_but_no_result)
{
  baselines before;
  before.requested = with (feature::callee);
  CHECK_EQ (breach (before.requested, before), "");
  before.requested = with (feature::flushing_operation);
  CHECK_EQ (breach (before.requested, before), "denormals");
}

TEST (a_frame_may_grow_up_to_the_limit)
{
  observation seen;
  seen.frame_bytes = 100;
  baselines before = like (seen);
  seen.frame_bytes = 165;
  CHECK_EQ (breach (seen, before), "");
  before.max_stack_growth = 65;
  CHECK_EQ (breach (seen, before), "");
  before.max_stack_growth = 64;
  CHECK_EQ (breach (seen, before), "max-stack-growth");
}

TEST (growth_is_bounded_wherever_the_function_starts)
{
  std::mt19937 random (3);
  for (int round = 0; round < 1000; round++)
    {
      const int64_t alignment = 1 << random () % 6;
      const int64_t start = random () % 64;
      const auto end = [&] (int64_t bytes) {
        return (start + bytes + alignment - 1) / alignment * alignment;
      };
      const int64_t before = random () % 200, after = random () % 200;
      CHECK (end (after) - end (before)
             <= growth_bound ({ { ".text", { before, alignment } } },
                              { { ".text", { after, alignment } } }));
    }
}

TEST (the_search_finds_the_first_offender_in_few_trials)
{
  for (int64_t offers = 1; offers <= 70; offers++)
    for (int64_t sound = 0; sound <= offers; sound++)
      {
        prefix_search search;
        int trials = 0;
        for (; !search.done (); trials++)
          search.record (std::min (search.next (), offers) <= sound, offers);
        CHECK_EQ (std::min (search.sound (), offers), sound);
        CHECK (trials <= (sound == offers ? 1 : 13));
      }
}

TEST (this_program_has_code_and_constants)
{
  const std::string self = read_file ("/proc/self/exe", SIZE_MAX).value ();
  section_sizes found = read_only_sections (self).value ();
  CHECK (found[".text"].bytes > 10000 && found[".text"].alignment > 1);
  CHECK (found[".rodata"].bytes > 1000);
  CHECK (!found.count (".data") && !found.count (".eh_frame"));
  CHECK (!read_only_sections (self.substr (1)));
  CHECK (read_only_sections (self.substr (0, 100)).value ().empty ());
}
