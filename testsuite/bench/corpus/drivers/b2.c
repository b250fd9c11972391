#include "bench.h"
#include <blake2.h>

typedef int hash_function (uint8_t *out, const void *in, const void *key,
                           size_t out_size, size_t in_size, size_t key_size);

static unsigned char data[64 * 1024], key[32];

static void
setup (void)
{
  fill_random (data, sizeof data);
  fill_random (key, sizeof key);
}

/* The digest of one long message, then the MACs of some short ones. */
static void
hash (hash_function *function, size_t size)
{
  unsigned char digest[BLAKE2B_OUTBYTES];
  CHECK (!function (digest, data, NULL, size, sizeof data, 0));
  mix (digest, size);
  for (size_t length = 100; length < 1500; length += 300)
    {
      CHECK (!function (digest, data, key, size, length, sizeof key));
      mix (digest, size);
    }
  memcpy (data, digest, size);
}

static void
step (void)
{
  hash (blake2s, BLAKE2S_OUTBYTES);
  hash (blake2b, BLAKE2B_OUTBYTES);
  hash (blake2sp, BLAKE2S_OUTBYTES);
  hash (blake2bp, BLAKE2B_OUTBYTES);
}
