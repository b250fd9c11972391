/* Included by every loop and trap.

   A loop defines `kernel' and `run'.  A trap defines `main' and functions
   named kernel_*.  measure.py reads two optional comment lines in either:
     // only: TARGET           skip the file on other targets
     // no-hwloop: TARGET...   the plugin must not make a hardware loop  */
#ifndef HWLOOP_H
#define HWLOOP_H

#include <stddef.h>
#include <stdint.h>

/* Keeps a function out of line and its arguments unknown.  */
#ifdef __clang__
#define OPAQUE __attribute__ ((noinline, weak))
#else
#define OPAQUE __attribute__ ((noipa))
#endif

#define unlikely(x) __builtin_expect (!!(x), 0)
#define COUNT(a) (sizeof (a) / sizeof (a)[0])

/* Prepares data, calls `kernel' directly with trip count N (0 <= N < LEN - 4)
   and returns a checksum.  Output arrays are hashed whole, so overruns show.
 */
unsigned run (int n);
#define LEN 272

/* Repeatable pseudo-random data.  The floats are small integers: their sums
   and products are exact, so fused multiply-add cannot change a checksum.  */
void fill_bytes (void *p, size_t size);
void fill_ints (int *p, size_t count, int low, int high);
void fill_floats (float *p, size_t count);
unsigned hash_bytes (const void *p, size_t size);

#define FILL(a) fill_bytes (a, sizeof (a))
#define FILL_INTS(a, low, high) fill_ints (a, COUNT (a), low, high)
#define FILL_FLOATS(a) fill_floats (a, COUNT (a))
#define HASH(a) hash_bytes (&(a), sizeof (a))

/* Writes to standard error; defined in the start-up file.  */
void put (const char *text);

/* In a trap's main: name the failed condition and exit with status 1.  */
#define CHECK(x)                                                              \
  do                                                                          \
    {                                                                         \
      if (!(x))                                                               \
        {                                                                     \
          put ("failed: " #x "\n");                                           \
          return 1;                                                           \
        }                                                                     \
    }                                                                         \
  while (0)

#endif
