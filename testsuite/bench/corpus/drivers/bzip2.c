#include "bench.h"
#include <bzlib.h>

enum
{
  SIZE = 128 * 1024
};
static char text[SIZE], packed[SIZE], unpacked[SIZE];

static void
setup (void)
{
  fill_text ((unsigned char *)text, SIZE);
}

static void
step (void)
{
  unsigned packed_size = SIZE, size = SIZE;
  CHECK (BZ2_bzBuffToBuffCompress (packed, &packed_size, text, SIZE, 2, 0, 0)
         == BZ_OK);
  CHECK (
      BZ2_bzBuffToBuffDecompress (unpacked, &size, packed, packed_size, 0, 0)
      == BZ_OK);
  CHECK (size == SIZE && !memcmp (text, unpacked, SIZE));
  mix (packed, packed_size);
}
