#ifndef LOOPCOST_EXAMPLE_H
#define LOOPCOST_EXAMPLE_H

#include <stdint.h>

enum
{
  SAMPLES = 1024
};

uint32_t sparse_filter (const uint32_t *samples);
uint32_t scrambled_sum (const uint32_t *samples);
uint32_t sum_of_squares (const uint32_t *samples);

#endif
