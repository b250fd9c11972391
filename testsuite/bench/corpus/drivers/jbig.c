#include "bench.h"
#include <jbig.h>

enum
{
  SIDE = 512
};
static unsigned char page[SIDE * SIDE / 8], file[2 * sizeof page];
static size_t file_size;

/* A picture in black and white: dithered above, thresholded below. */
static void
setup (void)
{
  static const unsigned char dither[2][2] = { { 50, 150 }, { 200, 100 } };
  static unsigned char image[3 * SIDE * SIDE];
  fill_image (image, SIDE);
  for (int i = 0; i < SIDE * SIDE; i++)
    {
      int x = i % SIDE, y = i / SIDE;
      if (image[3 * i + 2] < (y < SIDE / 2 ? dither[y % 2][x % 2] : 200))
        page[i / 8] |= 0x80 >> i % 8;
    }
}

static void
append (unsigned char *data, size_t size, void *unused)
{
  (void)unused;
  CHECK (size <= sizeof file - file_size);
  memcpy (file + file_size, data, size);
  file_size += size;
}

static void
round_trip (int layers)
{
  /* The encoder overwrites its input when it reduces the resolution. */
  static unsigned char copy[sizeof page];
  unsigned char *plane = memcpy (copy, page, sizeof page);
  struct jbg_enc_state encoder;
  struct jbg_dec_state decoder;
  file_size = 0;
  jbg_enc_init (&encoder, SIDE, SIDE, 1, &plane, append, NULL);
  jbg_enc_layers (&encoder, layers);
  jbg_enc_out (&encoder);
  jbg_enc_free (&encoder);
  mix (file, file_size);
  jbg_dec_init (&decoder);
  CHECK (jbg_dec_in (&decoder, file, file_size, NULL) == JBG_EOK);
  CHECK (memcmp (jbg_dec_getimage (&decoder, 0), page, sizeof page) == 0);
  jbg_dec_free (&decoder);
}

static void
step (void)
{
  round_trip (0);
  round_trip (2);
}
