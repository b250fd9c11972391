#include "bench.h"
#include <zstd.h>

enum
{
  SIZE = 128 * 1024
};
static unsigned char text[SIZE], packed[SIZE], unpacked[SIZE];
static ZSTD_CCtx *encoder;
static ZSTD_DCtx *decoder;

static void
setup (void)
{
  fill_text (text, SIZE);
  CHECK ((encoder = ZSTD_createCCtx ()) && (decoder = ZSTD_createDCtx ()));
  CHECK (!ZSTD_isError (
      ZSTD_CCtx_setParameter (encoder, ZSTD_c_checksumFlag, 1)));
}

static void
round_trip (int level, size_t size)
{
  CHECK (!ZSTD_isError (
      ZSTD_CCtx_setParameter (encoder, ZSTD_c_compressionLevel, level)));
  size_t packed_size = ZSTD_compress2 (encoder, packed, SIZE, text, size);
  CHECK (!ZSTD_isError (packed_size));
  CHECK (ZSTD_decompressDCtx (decoder, unpacked, SIZE, packed, packed_size)
         == size);
  CHECK (!memcmp (text, unpacked, size));
  mix (packed, packed_size);
}

/* The slow level gets less of the text. */
static void
step (void)
{
  round_trip (1, SIZE);
  round_trip (3, SIZE);
  round_trip (16, SIZE / 8);
}
