/* Compares a loop over x, h and y with its unoptimised twin at every count up
   to two vectors of bytes: against guarded memory, misaligned, and with y
   on top of x.  */

#include "../../torture/guarded.h"
#include "../reshape/arrays.h"
#include <string.h>

typedef uint64_t any_loop (void *x, void *h, void *y, int n);

/* The loop may leave a result in SUM.  */
#define LOOP(name, in, out, ...)                                              \
  TWIN (uint64_t, name, (void *p, void *q, void *r, int n), {                 \
    in *x = p, *h = q;                                                        \
    out *y = r;                                                               \
    uint64_t sum = 0;                                                         \
    __VA_ARGS__;                                                              \
    return sum;                                                               \
  })                                                                          \
  enum                                                                        \
  {                                                                           \
    name##_in = sizeof (in),                                                  \
    name##_out = sizeof (out)                                                 \
  };

#define EACH for (int i = 0; i < n; i++)
#define CLAMP(x, low, high) ((x) > (high) ? (high) : (x) < (low) ? (low) : (x))

/* N iterations reach N * STRIDE + MORE elements of each array.  */
#define AGREE(name, stride, more)                                             \
  agree (name, name##_ref, name##_in, name##_out, stride, more, #name)

__attribute__ ((optimize ("O1", "no-tree-vectorize"), noipa)) static uint64_t
digest (any_loop *loop, int in, int out, int elements, int n, int place)
{
  const int bytes[] = { in * elements, in * elements, out * elements };
  char *arrays[ARRAYS];
  for (int i = 0; i < ARRAYS; i++)
    {
      const int size = i < 2 ? in : out;
      arrays[i] = place == 0   ? before_guard (i, bytes[i])
                  : place == 1 ? guarded (i)
                               : guarded (i) + 64 + (n + i) % 5 * size;
      if (i == 2 && place > 2 && in == out)
        arrays[i] = arrays[0] + (place - 5) * (1 + n % 3 * 3) * size;
      static char noise[ROOM];
      scramble (noise, bytes[i] + 3, n + i);
      memcpy (arrays[i], noise, bytes[i]);
      /* The most negative number, which has no opposite and no square.  */
      for (int at = n % 3 * size; at < bytes[i]; at += 3 * size)
        ((char *)memset (arrays[i] + at, 0, size))[size - 1] = 0x80;
    }
  uint64_t all = loop (arrays[0], arrays[1], arrays[2], n);
  for (int i = 0; i < ARRAYS; i++)
    for (int at = 0; at < bytes[i]; at++)
      all = all * 1000003 + arrays[i][at];
  return all;
}

static void
agree (any_loop *loop, any_loop *plain, int in, int out, int stride, int more,
       const char *name)
{
  for (int n = 0; n < 36; n++)
    for (int place = 0; place < 8; place++)
      if (digest (loop, in, out, n * stride + more, n, place)
          != digest (plain, in, out, n * stride + more, n, place))
        {
          fprintf (stderr, "%s: count %d, place %d\n", name, n, place);
          exit (1);
        }
}
