/* Stands in for Csmith's own header, whose system headers and CRC loops take
   longer to compile than a small program does.  */

#include <float.h>
#include <limits.h>
#include <stdint.h>

int printf (const char *, ...);
float fabsf (float);
double fabs (double);

#define STATIC static
#define UNDEFINED(value) (value)
#define LOG_EXEC
#define LOG_INDEX
#define FUNC_NAME(name) (safe_##name)
#include <csmith/safe_math.h>

static uint64_t crc32_context;

#define platform_main_begin()
#define crc32_gentab()
#define transparent_crc(value, name, verbose)                                 \
  (crc32_context = crc32_context * 1000003 + (uint64_t)(value))
#define platform_main_end(crc, verbose)                                       \
  printf ("%llx\n", (unsigned long long)crc32_context)
