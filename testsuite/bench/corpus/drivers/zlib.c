#include "bench.h"
#include <zlib.h>

enum
{
  SIZE = 128 * 1024
};
static unsigned char text[SIZE], packed[SIZE], unpacked[SIZE];

static void
setup (void)
{
  fill_text (text, SIZE);
}

static void
round_trip (int level)
{
  uLongf packed_size = SIZE, size = SIZE;
  CHECK (compress2 (packed, &packed_size, text, SIZE, level) == Z_OK);
  CHECK (uncompress (unpacked, &size, packed, packed_size) == Z_OK);
  CHECK (size == SIZE && !memcmp (text, unpacked, SIZE));
  mix (packed, packed_size);
  mix_word (crc32 (0, unpacked, SIZE));
}

static void
step (void)
{
  round_trip (1);
  round_trip (6);
}
