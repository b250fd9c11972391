#include "bench.h"
#include <twolame.h>

enum
{
  SAMPLES = 16 * 1152
};
static int16_t pcm[2 * SAMPLES];
static twolame_options *encoder;

static void
setup (void)
{
  fill_audio (pcm, SAMPLES, 2);
  fill_audio (pcm + 1, SAMPLES, 2);
  CHECK (encoder = twolame_init ());
  twolame_set_verbosity (encoder, 0);
  twolame_set_num_channels (encoder, 2);
  twolame_set_in_samplerate (encoder, 44100);
  twolame_set_bitrate (encoder, 192);
  CHECK (twolame_init_params (encoder) == 0);
}

static void
step (void)
{
  static unsigned char out[32768];
  int size = twolame_encode_buffer_interleaved (encoder, pcm, SAMPLES, out,
                                                sizeof out);
  CHECK (size > 0);
  mix (out, size);
}
