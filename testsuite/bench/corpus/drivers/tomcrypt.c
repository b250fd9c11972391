#include "bench.h"
#include <tomcrypt.h>

static unsigned char data[16 * 1024], key[24];

static void
setup (void)
{
  fill_random (data, sizeof data);
  fill_random (key, sizeof key);
}

static void
encrypt (const struct ltc_cipher_descriptor *cipher, int key_size, size_t size)
{
  symmetric_key schedule;
  CHECK (cipher->setup (key, key_size, 0, &schedule) == CRYPT_OK);
  for (size_t at = 0; at < size; at += cipher->block_length)
    CHECK (cipher->ecb_encrypt (data + at, data + at, &schedule) == CRYPT_OK);
}

static void
hash (const struct ltc_hash_descriptor *kind)
{
  hash_state state;
  unsigned char digest[64];
  CHECK (kind->init (&state) == CRYPT_OK);
  CHECK (kind->process (&state, data, sizeof data) == CRYPT_OK);
  CHECK (kind->done (&state, digest) == CRYPT_OK);
  mix (digest, kind->hashsize);
}

/* The slower ciphers get less data. */
static void
step (void)
{
  encrypt (&aes_desc, 16, sizeof data);
  encrypt (&des3_desc, 24, sizeof data / 4);
  encrypt (&kasumi_desc, 16, sizeof data / 2);
  encrypt (&noekeon_desc, 16, sizeof data);
  encrypt (&rc6_desc, 16, sizeof data);
  encrypt (&xtea_desc, 16, sizeof data);
  hash (&md5_desc);
  hash (&sha1_desc);
  hash (&sha256_desc);
  hash (&sha512_desc);
  hash (&whirlpool_desc);
}
