#include "node.h"
#include <stdio.h>

enum
{
  BLOCKS = 300,
  LAGS = 12
};

int
main (void)
{
  static int16_t taps[TAPS];
  static int16_t input[BLOCK + TAPS];
  static int16_t output[BLOCK];
  uint32_t noise = 1;
  uint32_t crc = 0;
  design_filter (taps, TAPS);
  for (int block = 0; block < BLOCKS; block++)
    {
      for (int i = 0; i < BLOCK + TAPS; i++)
        {
          noise = noise * 1664525 + 1013904223;
          input[i] = (int16_t)(noise >> 20);
        }
      filter (output, input, taps, BLOCK, TAPS);
      amplify (output, BLOCK, block % 40);
      crc += strongest_echo (output, BLOCK, LAGS);
      whiten ((uint8_t *)output, (uint8_t *)input, sizeof output);
      crc = checksum (crc, (uint8_t *)output, sizeof output);
      wait_for_radio ();
    }
  printf ("%08lx\n", (unsigned long)crc);
  return 0;
}
