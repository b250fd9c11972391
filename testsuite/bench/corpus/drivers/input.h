/* The kinds of data that the safety campaign runs a program on, by INPUT.  */
#include <stdint.h>

enum input
{
  ordinary = 1,
  different,
  silent,
  loud,
  extreme
};

#ifdef INPUT
/* Volatile, so that the program's layout is the same for all of them.  */
static const volatile enum input input = INPUT;
#else
static const enum input input = ordinary;
#endif

/* What the input has in place of these ordinary BITS.  */
static inline uint64_t
input_bits (uint64_t bits)
{
  const uint64_t ones = 0x0101010101010101;
  switch (input)
    {
    case different:
      return bits * 0x9e3779b97f4a7c15u + (bits >> 3);
    case silent:
      return 0;
    case loud:
      return -1;
    case extreme:
      /* Each byte is 0x00, 0x7f, 0x80 or 0xff.  */
      return (bits & ones) * 0x7f | (bits & ones * 0x80);
    default:
      return bits;
    }
}

/* The same for a sample of sound.  */
static inline int16_t
input_sample (int sample)
{
  const int clipped = sample < 0 ? INT16_MIN : INT16_MAX;
  switch (input)
    {
    case different:
      return sample / 3 + sample % 50;
    case silent:
      return 0;
    case loud:
      return sample * 16 == (int16_t)(sample * 16) ? sample * 16 : clipped;
    case extreme:
      return sample & 2 ? INT16_MIN : clipped;
    default:
      return sample;
    }
}
