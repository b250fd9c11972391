#include "bench.h"
#include <jpeglib.h>

enum
{
  SIDE = 192
};
static unsigned char image[SIDE][3 * SIDE], file[sizeof image];
static struct jpeg_error_mgr errors;

static void
setup (void)
{
  fill_image (image[0], SIDE);
}

static unsigned long
encode (int progressive)
{
  struct jpeg_compress_struct jpeg = { .err = jpeg_std_error (&errors) };
  unsigned char *out = file;
  unsigned long size = sizeof file;
  jpeg_create_compress (&jpeg);
  jpeg_mem_dest (&jpeg, &out, &size);
  jpeg.image_width = jpeg.image_height = SIDE;
  jpeg.input_components = 3;
  jpeg.in_color_space = JCS_RGB;
  jpeg_set_defaults (&jpeg);
  if (progressive)
    jpeg_simple_progression (&jpeg);
  jpeg_start_compress (&jpeg, TRUE);
  for (int y = 0; y < SIDE; y++)
    jpeg_write_scanlines (&jpeg, &(JSAMPROW){ image[y] }, 1);
  jpeg_finish_compress (&jpeg);
  jpeg_destroy_compress (&jpeg);
  CHECK (out == file);
  mix (file, size);
  return size;
}

static void
decode (unsigned long size)
{
  struct jpeg_decompress_struct jpeg = { .err = jpeg_std_error (&errors) };
  unsigned char row[3 * SIDE];
  jpeg_create_decompress (&jpeg);
  jpeg_mem_src (&jpeg, file, size);
  jpeg_read_header (&jpeg, TRUE);
  jpeg_start_decompress (&jpeg);
  for (int y = 0; y < SIDE; y++)
    {
      CHECK (jpeg_read_scanlines (&jpeg, &(JSAMPROW){ row }, 1) == 1);
      mix (row, sizeof row);
    }
  jpeg_finish_decompress (&jpeg);
  jpeg_destroy_decompress (&jpeg);
}

static void
step (void)
{
  decode (encode (0));
  decode (encode (1));
}
