#include "bench.h"
#include <openjpeg.h>

enum
{
  SIDE = 128,
  PIXELS = SIDE * SIDE
};
static unsigned char rgb[PIXELS][3], file[2 * sizeof rgb];
static size_t file_size, file_read;

static void
setup (void)
{
  fill_image (rgb[0], SIDE);
}

static OPJ_SIZE_T
write_file (void *data, OPJ_SIZE_T size, void *unused)
{
  CHECK (size <= sizeof file - file_size);
  memcpy (file + file_size, data, size);
  file_size += size;
  return size;
}

static OPJ_SIZE_T
read_file (void *data, OPJ_SIZE_T size, void *unused)
{
  if (size > file_size - file_read)
    size = file_size - file_read;
  memcpy (data, file + file_read, size);
  file_read += size;
  return size ? size : (OPJ_SIZE_T)-1;
}

static opj_image_t *
make_image (void)
{
  opj_image_cmptparm_t plane
      = { .dx = 1, .dy = 1, .w = SIDE, .h = SIDE, .prec = 8 };
  opj_image_cmptparm_t planes[] = { plane, plane, plane };
  opj_image_t *image = opj_image_create (3, planes, OPJ_CLRSPC_SRGB);
  CHECK (image);
  image->x1 = image->y1 = SIDE;
  for (int c = 0; c < 3; c++)
    for (int i = 0; i < PIXELS; i++)
      image->comps[c].data[i] = rgb[i][c];
  return image;
}

static void
encode (int lossy)
{
  opj_cparameters_t options;
  opj_set_default_encoder_parameters (&options);
  options.irreversible = lossy;
  options.tcp_mct = options.tcp_numlayers = options.cp_disto_alloc = 1;
  options.tcp_rates[0] = lossy ? 10 : 0;
  opj_image_t *image = make_image ();
  opj_codec_t *codec = opj_create_compress (OPJ_CODEC_J2K);
  opj_stream_t *stream = opj_stream_create (sizeof file, OPJ_STREAM_WRITE);
  CHECK (codec && stream && opj_setup_encoder (codec, &options, image));
  opj_stream_set_write_function (stream, write_file);
  file_size = 0;
  CHECK (opj_start_compress (codec, image, stream));
  CHECK (opj_encode (codec, stream) && opj_end_compress (codec, stream));
  mix (file, file_size);
  opj_stream_destroy (stream);
  opj_destroy_codec (codec);
  opj_image_destroy (image);
}

static void
decode (int lossy)
{
  opj_dparameters_t options;
  opj_set_default_decoder_parameters (&options);
  opj_image_t *image;
  opj_codec_t *codec = opj_create_decompress (OPJ_CODEC_J2K);
  opj_stream_t *stream = opj_stream_create (sizeof file, OPJ_STREAM_READ);
  CHECK (codec && stream && opj_setup_decoder (codec, &options));
  opj_stream_set_read_function (stream, read_file);
  opj_stream_set_user_data_length (stream, file_size);
  file_read = 0;
  CHECK (opj_read_header (stream, codec, &image));
  CHECK (opj_decode (codec, stream, image));
  CHECK (opj_end_decompress (codec, stream));
  for (int c = 0; c < 3; c++)
    {
      const OPJ_INT32 *plane = image->comps[c].data;
      for (int i = 0; !lossy && i < PIXELS; i++)
        CHECK (plane[i] == rgb[i][c]);
      mix (plane, PIXELS * sizeof *plane);
    }
  opj_stream_destroy (stream);
  opj_destroy_codec (codec);
  opj_image_destroy (image);
}

static void
step (void)
{
  for (int lossy = 0; lossy < 2; lossy++)
    {
      encode (lossy);
      decode (lossy);
    }
}
