#include "bench.h"
#include <crypto_generichash_blake2b.h>
#include <crypto_hash_sha256.h>
#include <crypto_scalarmult_curve25519.h>
#include <crypto_shorthash_siphash24.h>
#include <crypto_stream_salsa20.h>

static unsigned char data[64 * 1024], key[32], point[32], nonce[8];

/* The parts of the library that are left out would define these. */
void
sodium_misuse (void)
{
  abort ();
}
void
randombytes_buf (void *out, size_t size)
{
  fill_random (out, size);
}

static void
setup (void)
{
  fill_random (data, sizeof data);
}

static void
step (void)
{
  CHECK (!crypto_generichash_blake2b (key, 32, data, sizeof data, NULL, 0));
  CHECK (!crypto_stream_salsa20_xor (data, data, sizeof data / 2, nonce, key));
  CHECK (!crypto_shorthash_siphash24 (nonce, data, sizeof data, key));
  CHECK (!crypto_hash_sha256 (key, data, sizeof data / 2));
  CHECK (!crypto_scalarmult_curve25519_base (point, key));
  CHECK (!crypto_scalarmult_curve25519 (key, data, point));
  mix (key, sizeof key);
  mix (nonce, sizeof nonce);
}
