#include "bench.h"
#include <lzma.h>

enum
{
  SIZE = 48 * 1024
};
static unsigned char text[SIZE], packed[SIZE], unpacked[SIZE];

static void
setup (void)
{
  fill_text (text, SIZE);
}

static void
round_trip (int preset)
{
  lzma_options_lzma options;
  lzma_filter chain[]
      = { { LZMA_FILTER_LZMA2, &options }, { LZMA_VLI_UNKNOWN } };
  size_t packed_size = 0, used = 0, size = 0;
  CHECK (!lzma_lzma_preset (&options, preset));
  options.dict_size = 64 * 1024;
  CHECK (lzma_raw_buffer_encode (chain, NULL, text, SIZE, packed, &packed_size,
                                 SIZE)
         == LZMA_OK);
  CHECK (lzma_raw_buffer_decode (chain, NULL, packed, &used, packed_size,
                                 unpacked, &size, SIZE)
         == LZMA_OK);
  CHECK (size == SIZE && !memcmp (text, unpacked, SIZE));
  mix (packed, packed_size);
  mix_word (lzma_crc64 (unpacked, SIZE, 0));
}

static void
step (void)
{
  round_trip (1);
  round_trip (6);
}
