#include "options.h"
#include "unit.h"

using namespace loopcost;

TEST (defaults_come_from_the_table)
{
  const option_values values;
  CHECK (values.unroll && !values.dry_run && !values.bisect);
  CHECK_EQ (values.unroll_size_threshold, 50);
  CHECK_EQ (values.unroll_partial, switch_mode::automatic);
}

TEST (every_default_is_a_valid_value)
{
  option_values values;
#define OPTION(KEY, MEMBER, TYPE, DEFAULT, ...)                               \
  CHECK (!*(DEFAULT) || values.set (KEY "=" DEFAULT).empty ());
#include "options.def"
#undef OPTION
}

TEST (each_type_takes_its_values_and_the_last_wins)
{
  option_values values;
  for (const char *argument : { "dry-run", "table=off", "unroll-runtime=off",
                                "bisect=7", "bisect=0", "report=a=b" })
    CHECK_EQ (values.set (argument), "");
  CHECK (values.dry_run && !values.table && values.bisect == 0);
  CHECK_EQ (values.unroll_runtime, switch_mode::off);
  CHECK_EQ (values.report, "a=b");
}

TEST (bad_values_are_refused)
{
  for (const char *argument :
       { "bisect=-1", "bisect=1x", "bisect=", "bisect=2147483648",
         "unroll-count=0", "hwloop-counter-bits=65", "unroll=", "unroll=auto",
         "unroll-partial=yes", "report", "table-section=a\n.byte 1" })
    CHECK (!option_values ().set (argument).empty ());
  CHECK_EQ (option_values ().set ("unroll-count=many"),
            "bad value 'many' for option 'unroll-count': expected a whole "
            "number from 1 to 65534");
}

TEST (unknown_keys_get_the_nearest)
{
  const auto suggests = [] (const char *typed, const std::string &meant) {
    return option_values ().set (typed).find ("mean '" + meant + "'?")
           != std::string::npos;
  };
  CHECK (suggests ("unorll=off", "unroll"));
  CHECK (suggests ("DRY_RUN", "dry-run"));
  CHECK (suggests ("vectorise=off", "vectorize"));
  CHECK (suggests ("growth=1", "max-growth"));
  CHECK (suggests ("no-table", "table=off"));
  CHECK_EQ (option_values ().set ("xyzzy"),
            "unknown option 'xyzzy'; -fplugin-arg-loopcost-help lists the "
            "options");
}

TEST (help_shows_the_targets_defaults)
{
  core target;
  target.table_max_bytes = 1234;
  CHECK (option_help (&target).find ("1234 on this target")
         != std::string::npos);
}
