/* Compares an optimised function with the same code left unoptimised.  */

#include <stdio.h>
#include <stdlib.h>

/* Defines NAME and its unoptimised twin NAME_ref from one body.  */
#define TWIN(type, name, params, ...)                                         \
  __attribute__ ((noipa)) type name params __VA_ARGS__                        \
      __attribute__ ((optimize ("O0"), noipa))                                \
      type name##_ref params __VA_ARGS__

#define CHECK(c)                                                              \
  ((c) ? (void)0 : (fprintf (stderr, "line %d: %s\n", __LINE__, #c), exit (1)))

#define SAME(name, ...) CHECK (name (__VA_ARGS__) == name##_ref (__VA_ARGS__))
