#include "bench.h"
#include <tomcrypt.h>

static unsigned char message[16384];

static void
setup (void)
{
  fill_random (message, sizeof message);
}

/* The digest and a SHAKE stream replace the head of the message. */
static void
step (void)
{
  hash_state state;
  CHECK (sha3_256_init (&state) == CRYPT_OK);
  CHECK (sha3_process (&state, message, sizeof message) == CRYPT_OK);
  CHECK (sha3_done (&state, message) == CRYPT_OK);
  CHECK (sha3_shake_init (&state, 128) == CRYPT_OK);
  CHECK (sha3_shake_process (&state, message, 32) == CRYPT_OK);
  CHECK (sha3_shake_done (&state, message + 32, 992) == CRYPT_OK);
  mix (message, 1024);
}
