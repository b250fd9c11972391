/* What the tests of hardware loops share.  */

#include <stddef.h>
#include <stdint.h>

#define KERNEL __attribute__ ((noipa))
/* Code that neither GCC nor loopcost optimises, so it gets no remarks.  */
#define PLAIN __attribute__ ((noipa, optimize ("O0")))
#define CHECK(condition) ((condition) ? (void)0 : __builtin_abort ())
#define unlikely(condition) __builtin_expect (!!(condition), 0)

/* Defines NAME, and NAME_plain to compare it with.  */
#define TWINS(name, parameters, ...)                                          \
  KERNEL unsigned name parameters __VA_ARGS__                                 \
      PLAIN unsigned name##_plain parameters __VA_ARGS__
#define AGREE(name, ...)                                                      \
  CHECK (name (__VA_ARGS__) == name##_plain (__VA_ARGS__))

/* Not zero up to its last word, which ends the loops that look for one.  */
#define WORDS 1200
static unsigned words[WORDS];

static PLAIN void
fill_words (void)
{
  for (unsigned i = 0; i < WORDS - 1; i++)
    words[i] = i * 2654435761u >> 7 | 1;
}
