#include "bench.h"
#include <FLAC/stream_encoder.h>

enum
{
  SAMPLES = 8 * 4096
};
static int32_t music[2 * SAMPLES];

static void
setup (void)
{
  static int16_t narrow[2 * SAMPLES];
  fill_audio (narrow, SAMPLES, 2);
  fill_audio (narrow + 1, SAMPLES, 2);
  for (int i = 0; i < 2 * SAMPLES; i++)
    music[i] = narrow[i];
}

static FLAC__StreamEncoderWriteStatus
take (const FLAC__StreamEncoder *encoder, const FLAC__byte *data, size_t size,
      uint32_t samples, uint32_t frame, void *context)
{
  mix (data, size);
  return FLAC__STREAM_ENCODER_WRITE_STATUS_OK;
}

static void
take_digest (const FLAC__StreamEncoder *encoder,
             const FLAC__StreamMetadata *metadata, void *context)
{
  mix (metadata->data.stream_info.md5sum, 16);
}

/* Verifying runs the decoder on every frame. */
static void
step (void)
{
  FLAC__StreamEncoder *encoder = FLAC__stream_encoder_new ();
  CHECK (encoder && FLAC__stream_encoder_set_verify (encoder, true));
  CHECK (FLAC__stream_encoder_set_compression_level (encoder, 5));
  CHECK (!FLAC__stream_encoder_init_stream (encoder, take, NULL, NULL,
                                            take_digest, NULL));
  CHECK (FLAC__stream_encoder_process_interleaved (encoder, music, SAMPLES));
  CHECK (FLAC__stream_encoder_finish (encoder));
  FLAC__stream_encoder_delete (encoder);
}
