#include "loop/asm-text.h"
#include "unit.h"

using loopcost::may_define_symbol;

TEST (named_labels_cannot_repeat)
{
  for (const char *text : { "here:", "nop\n\t.Lagain :\n", "1: nop; x1: nop",
                            ".MACRO twice", "nop;_9:" })
    CHECK (may_define_symbol (text));
}

TEST (other_text_can)
{
  for (const char *text : { "", "add %0, %1", "1: dec %0\n\tjnz 1b",
                            ".Lskip%=:", "mov %%fs:0, %0" })
    CHECK (!may_define_symbol (text));
}
