#include "bench.h"
#include <wavpack.h>

enum
{
  SAMPLES = 16384
};
static int32_t music[2 * SAMPLES], unpacked[2 * SAMPLES];

static void
setup (void)
{
  static int16_t narrow[2 * SAMPLES];
  fill_audio (narrow, SAMPLES, 2);
  fill_audio (narrow + 1, SAMPLES, 2);
  for (int i = 0; i < 2 * SAMPLES; i++)
    music[i] = narrow[i];
}

static int
unpack (void *samples_done, void *block, int32_t size)
{
  char error[80];
  WavpackContext *decoder
      = WavpackOpenRawDecoder (block, size, NULL, 0, 0, error, 0, 0);
  int *done = samples_done;
  CHECK (decoder);
  *done
      += WavpackUnpackSamples (decoder, unpacked + 2 * *done, SAMPLES - *done);
  WavpackCloseFile (decoder);
  mix (block, size);
  return 1;
}

static void
round_trip (int flags)
{
  WavpackConfig config = { .bytes_per_sample = 2,
                           .bits_per_sample = 16,
                           .num_channels = 2,
                           .channel_mask = 3,
                           .sample_rate = 44100,
                           .flags = flags };
  int done = 0;
  WavpackContext *encoder = WavpackOpenFileOutput (unpack, &done, NULL);
  CHECK (encoder
         && WavpackSetConfiguration64 (encoder, &config, SAMPLES, NULL));
  CHECK (WavpackPackInit (encoder));
  CHECK (WavpackPackSamples (encoder, music, SAMPLES));
  CHECK (WavpackFlushSamples (encoder));
  WavpackCloseFile (encoder);
  CHECK (done == SAMPLES && !memcmp (music, unpacked, sizeof music));
}

static void
step (void)
{
  round_trip (0);
  round_trip (CONFIG_HIGH_FLAG);
}
