#include "bench.h"
#include <md2.h>
#include <md4.h>
#include <md5.h>
#include <rmd160.h>
#include <sha1.h>
#include <sha2.h>

enum
{
  SIZE = 64 * 1024,
  PIECE = 1024
};
static unsigned char data[SIZE];

/* Each digest becomes the start of the next message. */
#define HASH(name, context_type, size)                                        \
  do                                                                          \
    {                                                                         \
      context_type context;                                                   \
      name##Init (&context);                                                  \
      for (int at = 0; at < (size); at += PIECE)                              \
        name##Update (&context, data + at, PIECE);                            \
      name##Final (data, &context);                                           \
      mix (data, name##_DIGEST_LENGTH);                                       \
    }                                                                         \
  while (0)

static void
setup (void)
{
  fill_random (data, SIZE);
}

static void
step (void)
{
  HASH (MD2, MD2_CTX, SIZE / 16); /* It is far slower than the others. */
  HASH (MD4, MD4_CTX, SIZE);
  HASH (MD5, MD5_CTX, SIZE);
  HASH (RMD160, RMD160_CTX, SIZE);
  HASH (SHA1, SHA1_CTX, SIZE);
  HASH (SHA256, SHA2_CTX, SIZE);
  HASH (SHA512, SHA2_CTX, SIZE);
}
