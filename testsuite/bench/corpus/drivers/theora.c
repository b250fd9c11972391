#include "bench.h"
#include <theora/theoradec.h>
#include <theora/theoraenc.h>

enum
{
  SIDE = 128,
  SCENE = 2 * SIDE,
  FRAMES = 8,
  PACKET_BYTES = 64 * 1024
};
static unsigned char scene[3][SCENE * SCENE];

/* The encoder takes its bit packer from libogg.  This one stands in for it. */

void
oggpackB_writeinit (oggpack_buffer *packer)
{
  *packer = (oggpack_buffer){ .data = malloc (PACKET_BYTES) };
  CHECK (packer->data);
}

void
oggpackB_write (oggpack_buffer *packer, unsigned long value, int bits)
{
  CHECK (packer->size + 5 < PACKET_BYTES);
  packer->pending = packer->pending << bits | (value & ((1ull << bits) - 1));
  for (packer->bits += bits; packer->bits >= 8; packer->bits -= 8)
    packer->data[packer->size++] = packer->pending >> (packer->bits - 8);
  packer->data[packer->size] = packer->pending << (8 - packer->bits);
}

/* Called only for whole bytes, least significant first. */
void
oggpack_write (oggpack_buffer *packer, unsigned long value, int bits)
{
  for (int at = 0; at < bits; at += 8)
    oggpackB_write (packer, value >> at, 8);
}

static void
setup (void)
{
  static unsigned char image[sizeof scene];
  fill_image (image, SCENE);
  for (size_t i = 0; i < sizeof image; i++)
    scene[i % 3][i / 3] = image[i];
}

static th_dec_ctx *
make_decoder (th_enc_ctx *encoder)
{
  th_info format;
  th_comment written, read;
  th_setup_info *tables = NULL;
  ogg_packet packet;
  th_info_init (&format);
  th_comment_init (&written);
  th_comment_init (&read);
  while (th_encode_flushheader (encoder, &written, &packet) > 0)
    CHECK (th_decode_headerin (&format, &read, &tables, &packet) > 0);
  th_dec_ctx *decoder = th_decode_alloc (&format, tables);
  CHECK (decoder);
  th_setup_free (tables);
  th_comment_clear (&read);
  return decoder;
}

/* The camera pans across the scene. */
static void
code_frame (th_enc_ctx *encoder, th_dec_ctx *decoder, int frame)
{
  th_ycbcr_buffer in, out;
  ogg_packet packet;
  for (int plane = 0; plane < 3; plane++)
    {
      int shift = plane > 0, corner = (2 * SCENE + 6) * frame >> shift;
      in[plane] = (th_img_plane){ SIDE >> shift, SIDE >> shift, SCENE,
                                  scene[(plane + 1) % 3] + corner };
    }
  CHECK (th_encode_ycbcr_in (encoder, in) == 0);
  CHECK (th_encode_packetout (encoder, frame == FRAMES - 1, &packet) > 0);
  mix (packet.packet, packet.bytes);
  CHECK (th_decode_packetin (decoder, &packet, NULL) == 0);
  CHECK (th_decode_ycbcr_out (decoder, out) == 0);
  for (th_img_plane *plane = out; plane < out + 3; plane++)
    for (int y = 0; y < plane->height; y++)
      mix (plane->data + y * plane->stride, plane->width);
}

static void
step (void)
{
  th_info format;
  th_info_init (&format);
  format.frame_width = format.pic_width = SIDE;
  format.frame_height = format.pic_height = SIDE;
  format.fps_numerator = 25;
  format.fps_denominator = 1;
  format.quality = 32;
  th_enc_ctx *encoder = th_encode_alloc (&format);
  CHECK (encoder);
  th_dec_ctx *decoder = make_decoder (encoder);
  for (int frame = 0; frame < FRAMES; frame++)
    code_frame (encoder, decoder, frame);
  th_decode_free (decoder);
  th_encode_free (encoder);
}
