/* A sensor node: it filters a signal, looks for a tone in it, and sends the
   result by radio.  */

#include <stdint.h>

enum
{
  BLOCK = 96,
  TAPS = 24
};

void design_filter (int16_t *taps, int count);
void filter (int16_t *out, const int16_t *in, const int16_t *taps, int length,
             int count);
void amplify (int16_t *signal, int length, int gain);
int32_t strongest_echo (const int16_t *signal, int length, int lags);

void whiten (uint8_t *packet, const uint8_t *key, int length);
uint32_t checksum (uint32_t crc, const uint8_t *packet, int length);
void wait_for_radio (void);
