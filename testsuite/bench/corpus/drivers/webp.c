#include "bench.h"
#include <webp/decode.h>
#include <webp/encode.h>

enum
{
  SIDE = 256
};
static unsigned char image[3 * SIDE * SIDE], back[4 * SIDE * SIDE];

/* Stands in for the lossless decoder, which the build leaves out. */
int
VP8LCheckSignature (const uint8_t *data, size_t size)
{
  (void)data, (void)size;
  return 0;
}

/* Likewise for the decoder of transparency. */
void
WebPDeallocateAlphaMemory (void *decoder)
{
  (void)decoder;
}

static void
setup (void)
{
  fill_image (image, SIDE);
}

static void
step (void)
{
  uint8_t *file;
  size_t size = WebPEncodeRGB (image, SIDE, SIDE, 3 * SIDE, 75, &file);
  CHECK (size > 0);
  CHECK (WebPDecodeRGBAInto (file, size, back, sizeof back, 4 * SIDE));
  mix (file, size);
  mix (back, sizeof back);
  WebPFree (file);
}
