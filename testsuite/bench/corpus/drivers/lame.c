#include "bench.h"
#include <lame.h>

enum
{
  SAMPLES = 24 * 1152
};
static int16_t stereo[2 * SAMPLES];
static unsigned char stream[2 * SAMPLES];

static void
setup (void)
{
  fill_audio (stereo, SAMPLES, 2);
  fill_audio (stereo + 1, SAMPLES, 2);
}

static void
encode (vbr_mode mode)
{
  lame_t encoder = lame_init ();
  CHECK (encoder);
  lame_set_VBR (encoder, mode);
  lame_set_bWriteVbrTag (encoder, 0);
  lame_set_write_id3tag_automatic (encoder, 0);
  CHECK (lame_init_params (encoder) == 0);
  int size = lame_encode_buffer_interleaved (encoder, stereo, SAMPLES, stream,
                                             sizeof stream);
  CHECK (size > 0);
  mix (stream, size);
  lame_close (encoder);
}

static void
step (void)
{
  encode (vbr_off);
  encode (vbr_default);
}
