/* Input generators, checksum and main() of every driver. Usage: PROGRAM
 * [REPEAT] */
#include "input.h"
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void setup (void); /* makes the input, once */
static void
step (void); /* one repeat of the work; passes every output to mix() */

#define CHECK(ok)                                                             \
  ((ok)                                                                       \
       ? (void)0                                                              \
       : (fprintf (stderr, "driver line %d: %s\n", __LINE__, #ok), exit (1)))

static uint64_t checksum = 1;

static inline void
mix_word (uint64_t word)
{
  checksum = (checksum ^ word) * 0x9e3779b97f4a7c15u;
  checksum ^= checksum >> 29;
}

static inline void
mix (const void *data, size_t size)
{
  const unsigned char *p = data;
  for (uint64_t word; size >= 8; p += 8, size -= 8)
    {
      memcpy (&word, p, 8);
      mix_word (word);
    }
  while (size--)
    mix_word (*p++);
}

static inline uint32_t
random32 (void)
{
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state >> 32;
}

static inline void
fill_random (unsigned char *out, size_t size)
{
  while (size--)
    *out++ = input_bits (random32 () >> 24);
}

/* Words of a 2048-word vocabulary, the first ones far more often. */
static inline void
fill_text (unsigned char *out, size_t size)
{
  static char words[2048][12];
  for (int w = 0; w < 2048; w++)
    for (int i = 0, length = 2 + random32 () % 8; i < length; i++)
      {
        const uint8_t letter = input_bits (
            "eeeeetttaaaooiinnsshhrrdlcumwfgypbvk"[random32 () % 36]);
        words[w][i] = letter ? letter : ' ';
      }
  for (size_t i = 0; i < size;)
    {
      uint32_t r = random32 ();
      for (const char *c = words[(r >> 21) >> r % 9]; *c && i < size;)
        out[i++] = *c++;
      if (i < size)
        out[i++] = r % 13 ? ' ' : '\n';
    }
}

/* Voice-like sound: pulses of changing pitch, and noise, through two
 * resonators. */
static inline void
fill_audio (int16_t *out, size_t samples, int stride)
{
  int a1 = 0, a2 = 0, b1 = 0, b2 = 0, period = 0, level = 0, phase = 0;
  for (size_t i = 0; i < samples; i++)
    {
      if (i % 1500 == 0)
        period = 40 + random32 () % 80, level = 500 + random32 () % 3500;
      int x = ((int)(random32 () >> 24) - 128) * level / 2048;
      if (++phase >= period)
        phase = 0, x += level;
      int a = x + (450 * a1 - 235 * a2) / 256,
          b = x + (120 * b1 - 220 * b2) / 256;
      a2 = a1, a1 = a, b2 = b1, b1 = b;
      out[i * stride] = input_sample ((a + b) / 2);
    }
}

/* Gradients, rings and a little noise, as RGB. */
static inline void
fill_image (unsigned char *out, int side)
{
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      {
        uint32_t noise = random32 ();
        *out++ = x + (noise >> 28);
        *out++ = abs ((x * x + y * y) / 24 % 400 - 200) + (noise >> 24 & 15);
        *out++ = (x / 20 + y / 28) % 2 * 90 + y / 2 + (noise >> 20 & 15);
      }
}

int
main (int argc, char **argv)
{
  setup ();
  for (int repeat = argc > 1 ? atoi (argv[1]) : 1; repeat > 0; repeat--)
    step ();
  printf ("%016llx\n", (unsigned long long)checksum);
  return 0;
}
