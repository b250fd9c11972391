#include "bench.h"
#include <nettle-meta.h>
#include <salsa20.h>

static unsigned char data[32 * 1024], key[32];
static _Alignas(16) unsigned char context[8192];

static void
setup (void)
{
  fill_random (data, sizeof data);
  fill_random (key, sizeof key);
}

static void
encrypt (const struct nettle_cipher *cipher)
{
  CHECK (cipher->context_size <= sizeof context);
  cipher->set_encrypt_key (context, key);
  cipher->encrypt (context, sizeof data, data, data);
}

static void
hash (const struct nettle_hash *kind)
{
  unsigned char digest[64];
  CHECK (kind->context_size <= sizeof context);
  kind->init (context);
  kind->update (context, sizeof data, data);
  kind->digest (context, kind->digest_size, digest);
  mix (digest, kind->digest_size);
}

static void
step (void)
{
  struct salsa20_ctx stream;
  salsa20_256_set_key (&stream, key);
  salsa20_set_nonce (&stream, data);
  salsa20_crypt (&stream, sizeof data, data, data);
  encrypt (&nettle_camellia128);
  encrypt (&nettle_serpent256);
  encrypt (&nettle_twofish256);
  hash (&nettle_ripemd160);
  hash (&nettle_sm3);
  hash (&nettle_streebog512);
}
