/* Calls each generated function, and prints its seed and a checksum.  */

#include "../bench/corpus/drivers/input.h"
#include "../torture/guarded.h"
#include "generated.h"

#include <stdio.h>
#include <string.h>

u8 in_u8[LENGTH], out_u8[LENGTH];
i16 in_i16[LENGTH], out_i16[LENGTH];
u32 in_u32[LENGTH], out_u32[LENGTH];
i64 in_i64[LENGTH], out_i64[LENGTH];
float in_float[LENGTH], out_float[LENGTH];
volatile u32 port;
const i32 two = 2;

static u64 checksum, state;

/* Every remainder modulo 8 occurs in N.  BIG reaches the counts from which
   a binomial coefficient is wrong if computed in 32 bits.  */
static const struct
{
  int n, m, step, big;
} counts[] = { { 0, 0, 1, 0 },      { 1, 0, 2, 1 },   { 2, 1, 1, 2 },
               { 3, 9, 3, 3 },      { 4, 2, 5, 4 },   { 5, 5, 2, 255 },
               { 6, 3, 4, 256 },    { 7, 1, 1, 257 }, { 8, 4, 3, 7 },
               { 9, 8, 2, 1627 },   { 15, 7, 5, 16 }, { 16, 0, 4, 33 },
               { 17, 6, 1, 70000 }, { 0, 9, 3, 100 }, { 35, 2, 3, 5 },
               { 64, 3, 1, 600 } };

static void
mix (u64 value)
{
  checksum = (checksum ^ value) * 0x9e3779b97f4a7c15u;
  checksum ^= checksum >> 29;
}

void
observe (u32 value)
{
  mix (value);
}

void
observe_all (const void *object, u32 size)
{
  const u8 *bytes = object;
  for (; size >= sizeof (u64); size -= sizeof (u64), bytes += sizeof (u64))
    mix (WORD_AT (u64, *bytes, 0));
  while (size--)
    mix (*bytes++);
}

u64
double_bits (double value)
{
  u64 bits;
  memcpy (&bits, &value, sizeof bits);
  return bits;
}

static u64
next (void)
{
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state ^ state >> 31;
}

/* Unlike counts and places, this depends on the kind of input.  */
static u64
datum (void)
{
  return input_bits (next ());
}

void
scramble (void *object, u32 size)
{
  u8 *bytes = object;
  for (; size >= sizeof (u64); size -= sizeof (u64), bytes += sizeof (u64))
    memcpy (bytes, &(u64){ datum () }, sizeof (u64));
  while (size--)
    *bytes++ = datum ();
}

void
fill_with_floats (float *array, u32 length)
{
  for (u32 i = 0, first = next (); i < length; i++)
    array[i] = in_float[(first + i) % LENGTH];
}

void
fill_with_powers (void *object, u32 size, u32 bytes)
{
  scramble (object, size);
  for (u32 i = 0; i < size / bytes; i++)
    {
      const u32 kind = datum ();
      const u32 power = 1u << (kind & 8 ? 8 * bytes - 1 : kind >> 27);
      const u32 value = (kind & 2 ? power : -power) - (kind >> 2 & 1);
      if (kind & 1 && bytes == 1)
        ((u8 *)object)[i] = value;
      else if (kind & 1 && bytes == 2)
        ((u16 *)object)[i] = value;
      else if (kind & 1)
        ((u32 *)object)[i] = value;
    }
}

/* Half are at or beside the ends of their range, or 0.  */
static void
fill_with_extremes (char *array, int bytes, int size, int with_floats)
{
  for (int at = 0; at < bytes; at += size)
    {
      const u64 bits = next ();
      const u64 edge = (bits & 2 ? 1ull << (8 * size - 1) : 0)
                       - (bits >> 2 & 1) + (bits % 56 < 8);
      const float small = (i8)input_bits (bits);
      const u64 word = input_bits (bits & 1 ? edge : next ());
      memcpy (array + at, with_floats ? (const void *)&small : &word, size);
    }
}

enum placement
{
  at_the_end,
  at_the_start,
  anywhere,
  overlapping
};

static void
run_in (const struct sweep *plan, int n, enum placement where)
{
  void *arrays[ARRAYS];
  int bytes[ARRAYS];
  for (int i = 0; i < ARRAYS; i++)
    {
      const int size = plan->extents[i].size;
      bytes[i] = n ? size
                         * (plan->extents[i].stride * (n - 1)
                            + plan->extents[i].span)
                   : 0;
      arrays[i]
          = where == at_the_end
                ? before_guard (i, bytes[i])
                : guarded (where == overlapping && next () % 4 ? 0 : i)
                      + (where == at_the_start ? 0 : next () % 19 * size);
      fill_with_extremes (arrays[i], bytes[i], size, plan->has_floats);
    }
  i32 a = 0;
  fill_with_extremes ((char *)&a, sizeof a, 1 << next () % 3, 0);
  mix (plan->call (arrays, n, next () % 10, a));
  /* With a margin, which has to stay as it is.  */
  for (int i = 0; i < ARRAYS; i++)
    observe_all (arrays[i], bytes[i] + (where == at_the_end ? 0 : 16));
}

void
sweep (const struct sweep *plan)
{
  for (int i = 0; i < ARRAYS; i++)
    memset (guarded (i), 0, ROOM);
  for (int n = 0; n <= 35; n++)
    for (int where = at_the_end; where <= anywhere + plan->may_overlap;
         where++)
      run_in (plan, plan->count ? plan->count : n, where);
}

static void
fill (void)
{
  for (int i = 0; i < LENGTH; i++)
    {
      in_u8[i] = out_u8[i] = datum ();
      in_i16[i] = out_i16[i] = datum ();
      in_u32[i] = out_u32[i] = datum ();
      in_i64[i] = out_i64[i] = datum ();
      in_float[i] = out_float[i] = (i16)datum () / 255.0f;
    }
}

static void
mix_outputs (void)
{
  for (int i = 0; i < LENGTH; i++)
    {
      mix (out_u8[i] ^ out_i16[i] * 256 ^ (u64)out_u32[i] << 32);
      mix (out_i64[i]);
      mix (double_bits (out_float[i]));
    }
  mix (port);
}

int
main (void)
{
  for (const struct test *test = tests; test->function; test++)
    {
      checksum = port = 0;
      state = test->seed;
      fill ();
      for (unsigned i = 0; i < sizeof counts / sizeof *counts; i++)
        {
          i32 small = (i32)(datum () % 201) - 100;
          i32 a = datum ();
          mix (test->function (counts[i].n, counts[i].m, counts[i].step,
                               counts[i].big, small, a, next (),
                               i % 2 ? out_u32 : in_u32));
          mix_outputs ();
        }
      printf ("%u %08x%08x\n", test->seed, (u32)(checksum >> 32),
              (u32)checksum);
      /* If the next function crashes or hangs, the last line tells which.  */
      fflush (stdout);
    }
  return 0;
}
