#include "bench.h"
#include <opus_custom.h>

enum
{
  FRAME = 960,
  FRAMES = 10,
  PACKET = 240
};
static int16_t music[FRAMES][2 * FRAME];
static OpusCustomEncoder *encoder;
static OpusCustomDecoder *decoder;

static void
setup (void)
{
  OpusCustomMode *mode = opus_custom_mode_create (48000, FRAME, NULL);
  CHECK (mode && (encoder = opus_custom_encoder_create (mode, 2, NULL)));
  CHECK (decoder = opus_custom_decoder_create (mode, 2, NULL));
  fill_audio (music[0], FRAMES * FRAME, 2);
  fill_audio (music[0] + 1, FRAMES * FRAME, 2);
}

static void
step (void)
{
  for (int i = 0; i < FRAMES; i++)
    {
      unsigned char packet[PACKET];
      int16_t out[2 * FRAME];
      int size = opus_custom_encode (encoder, music[i], FRAME, packet, PACKET);
      CHECK (size > 0);
      CHECK (opus_custom_decode (decoder, packet, size, out, FRAME) == FRAME);
      mix (packet, size);
      mix (out, sizeof out);
    }
}
