#include "bench.h"
/* The implementations are in the library objects. */
#undef STB_IMAGE_IMPLEMENTATION
#undef STB_IMAGE_WRITE_IMPLEMENTATION
#undef STB_DXT_IMPLEMENTATION
#include <stb_dxt.h>
#include <stb_image.h>
#include <stb_image_write.h>

enum
{
  SIDE = 192
};
static unsigned char image[SIDE][SIDE][3], jpeg[sizeof image];
static int jpeg_size;

static void
setup (void)
{
  fill_image (&image[0][0][0], SIDE);
}

static void
append (void *context, void *data, int size)
{
  CHECK (jpeg_size + size <= (int)sizeof jpeg);
  for (int i = 0; i < size; i++)
    jpeg[jpeg_size++] = ((unsigned char *)data)[i];
}

static void
step (void)
{
  int width, height, channels;
  jpeg_size = 0;
  CHECK (stbi_write_jpg_to_func (append, NULL, SIDE, SIDE, 3, image, 85));
  mix (jpeg, jpeg_size);
  unsigned char *rgba
      = stbi_load_from_memory (jpeg, jpeg_size, &width, &height, &channels, 4);
  CHECK (rgba && width == SIDE && height == SIDE);
  mix (rgba, SIDE * SIDE * 4);
  for (int y = 0; y < SIDE; y += 4)
    for (int x = 0; x < SIDE; x += 4)
      {
        unsigned char block[64], dxt[16];
        for (int row = 0; row < 4; row++)
          memcpy (block + 16 * row, rgba + 4 * ((y + row) * SIDE + x), 16);
        stb_compress_dxt_block (dxt, block, 1, STB_DXT_NORMAL);
        mix (dxt, sizeof dxt);
      }
  stbi_image_free (rgba);
}
