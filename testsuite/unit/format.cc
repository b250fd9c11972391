#include "choose/decision.h"
#include "unit.h"

TEST (format_has_no_length_limit)
{
  const std::string name (5000, 'x');
  CHECK_EQ (loopcost::format ("%s: %d", name.c_str (), 7), name + ": 7");
}
