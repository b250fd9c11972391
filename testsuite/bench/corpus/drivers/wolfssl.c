#include "bench.h"
#include <wolfssl/wolfcrypt/settings.h>

#include <wolfssl/wolfcrypt/aes.h>
#include <wolfssl/wolfcrypt/blake2.h>
#include <wolfssl/wolfcrypt/curve25519.h>
#include <wolfssl/wolfcrypt/pwdbased.h>

/* Sizes give the algorithms similar shares of the work. */
static unsigned char data[256 * 1024], key[32], nonce[12];

static void
setup (void)
{
  fill_random (data, sizeof data);
  fill_random (key, sizeof key);
  fill_random (nonce, sizeof nonce);
}

static void
encrypt (void)
{
  Aes aes;
  unsigned char tag[16];
  CHECK (wc_AesInit (&aes, NULL, INVALID_DEVID) == 0);
  CHECK (wc_AesGcmSetKey (&aes, key, 16) == 0);
  CHECK (wc_AesGcmEncrypt (&aes, data, data, sizeof data / 4, nonce,
                           sizeof nonce, tag, sizeof tag, NULL, 0)
         == 0);
  wc_AesFree (&aes);
  mix (tag, sizeof tag);
}

static void
step (void)
{
  Blake2s state;
  unsigned char digest[32], secret[32];
  encrypt ();
  CHECK (wc_InitBlake2s (&state, sizeof digest) == 0);
  CHECK (wc_Blake2sUpdate (&state, data, sizeof data) == 0);
  CHECK (wc_Blake2sFinal (&state, digest, sizeof digest) == 0);
  CHECK (wc_scrypt (secret, digest, sizeof digest, nonce, sizeof nonce, 7, 8,
                    1, sizeof secret)
         == 0);
  /* X25519 wants these bits of a private key fixed. */
  secret[0] &= 0xf8;
  secret[31] = (secret[31] & 0x7f) | 0x40;
  CHECK (wc_curve25519_make_pub (sizeof key, key, sizeof secret, secret) == 0);
  mix (key, sizeof key);
}
