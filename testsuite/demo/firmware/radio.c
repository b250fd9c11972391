#include "node.h"

void
whiten (uint8_t *packet, const uint8_t *key, int length)
{
  for (int i = 0; i < length; i++)
    packet[i] ^= key[i];
}

uint32_t
checksum (uint32_t crc, const uint8_t *packet, int length)
{
  const uint32_t polynomial = 0xedb88320;
  for (int i = 0; i < length; i++)
    {
      crc ^= packet[i];
      for (int bit = 0; bit < 8; bit++)
        crc = crc >> 1 ^ (polynomial & -(crc & 1));
    }
  return crc;
}

/* It takes much time, but that is what it is for.  */
void
wait_for_radio (void)
{
  for (volatile int left = 2 * BLOCK; left > 0; left--)
    ;
}
