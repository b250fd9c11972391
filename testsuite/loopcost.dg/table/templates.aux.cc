#include "templates.h"

unsigned
hash_elsewhere (unsigned sum)
{
  return hash<120> (sum);
}
