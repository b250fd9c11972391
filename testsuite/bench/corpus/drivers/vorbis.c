#include "bench.h"
#include <vorbis/vorbisenc.h>

enum
{
  CHANNELS = 2,
  CHUNK = 1024,
  CHUNKS = 16,
  PACKET_BYTES = 16 * 1024
};
static int16_t music[CHANNELS][CHUNKS * CHUNK];
static struct
{
  vorbis_info format;
  vorbis_comment comment;
  vorbis_dsp_state state;
  vorbis_block block;
} encoder, decoder;

/* The library takes its bit packer from libogg.  This one stands in for it, on
   a little-endian machine. */

void
oggpack_writeinit (oggpack_buffer *packer)
{
  *packer = (oggpack_buffer){ calloc (PACKET_BYTES, 1), PACKET_BYTES };
  CHECK (packer->buffer);
}

void
oggpack_write (oggpack_buffer *packer, unsigned long value, int bits)
{
  size_t at = packer->bit / 8, used = packer->bit % 8;
  CHECK (at + 8 <= PACKET_BYTES);
  uint64_t word = (packer->buffer[at] & ((1u << used) - 1))
                  | (value & ((1ull << bits) - 1)) << used;
  memcpy (packer->buffer + at, &word, 8);
  packer->bit += bits;
}

long
oggpack_look (oggpack_buffer *packer, int bits)
{
  size_t at = packer->bit / 8, size = packer->storage;
  uint64_t word = 0;
  if (packer->bit + bits > 8 * size)
    return -1;
  if (at + 8 <= size)
    memcpy (&word, packer->buffer + at, 8);
  else
    for (size_t i = size; i > at; i--)
      word = word << 8 | packer->buffer[i - 1];
  return word >> packer->bit % 8 & ((1ull << bits) - 1);
}

long
oggpack_read (oggpack_buffer *packer, int bits)
{
  long value = oggpack_look (packer, bits);
  oggpack_adv (packer, bits);
  return value;
}

static void
setup (void)
{
  ogg_packet headers[3];
  for (int channel = 0; channel < CHANNELS; channel++)
    fill_audio (music[channel], CHUNKS * CHUNK, 1);

  vorbis_info_init (&encoder.format);
  vorbis_comment_init (&encoder.comment);
  CHECK (!vorbis_encode_init_vbr (&encoder.format, CHANNELS, 44100, 0.4f));
  CHECK (!vorbis_analysis_init (&encoder.state, &encoder.format));
  CHECK (!vorbis_block_init (&encoder.state, &encoder.block));
  CHECK (!vorbis_analysis_headerout (&encoder.state, &encoder.comment, headers,
                                     headers + 1, headers + 2));

  vorbis_info_init (&decoder.format);
  vorbis_comment_init (&decoder.comment);
  for (int i = 0; i < 3; i++)
    CHECK (!vorbis_synthesis_headerin (&decoder.format, &decoder.comment,
                                       headers + i));
  CHECK (!vorbis_synthesis_init (&decoder.state, &decoder.format));
  CHECK (!vorbis_block_init (&decoder.state, &decoder.block));
}

static void
decode (ogg_packet *packet)
{
  float **out;
  CHECK (!vorbis_synthesis (&decoder.block, packet));
  CHECK (!vorbis_synthesis_blockin (&decoder.state, &decoder.block));
  int samples = vorbis_synthesis_pcmout (&decoder.state, &out);
  for (int channel = 0; samples && channel < CHANNELS; channel++)
    mix (out[channel], samples * sizeof **out);
  CHECK (!vorbis_synthesis_read (&decoder.state, samples));
}

static void
code_chunk (int chunk)
{
  float **in = vorbis_analysis_buffer (&encoder.state, CHUNK);
  for (int channel = 0; channel < CHANNELS; channel++)
    for (int i = 0; i < CHUNK; i++)
      in[channel][i] = music[channel][chunk * CHUNK + i] / 32768.f;
  CHECK (!vorbis_analysis_wrote (&encoder.state, CHUNK));
  while (vorbis_analysis_blockout (&encoder.state, &encoder.block) == 1)
    {
      ogg_packet packet;
      CHECK (!vorbis_analysis (&encoder.block, &packet));
      mix (packet.packet, packet.bytes);
      decode (&packet);
    }
}

static void
step (void)
{
  for (int chunk = 0; chunk < CHUNKS; chunk++)
    code_chunk (chunk);
}
