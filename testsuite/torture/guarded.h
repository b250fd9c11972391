/* Arrays with memory on either side that faults, on a core with Helium.  */

#define ROOM 8192
#define ARRAYS 3

/* The start of ROOM bytes for the array with this NUMBER.  Where two regions
   of the MPU overlap, any access faults.  */
static inline char *
guarded (int number)
{
  static char all[2 * ARRAYS + 1][ROOM] __attribute__ ((aligned (ROOM)));
#ifdef __ARM_FEATURE_MVE
  volatile struct
  {
    unsigned control, number, base, limit;
  } *mpu = (void *)0xe000ed94;
  enum
  {
    enabled = 1,
    writable = 2,
    with_default_map = 4,
    granule = 32
  };
  for (int region = 0; !mpu->control && region <= ARRAYS + 1; region++)
    {
      const int is_guard = region <= ARRAYS;
      const unsigned start = (unsigned)all[is_guard ? 2 * region : 0];
      mpu->number = region;
      mpu->base = start | writable;
      mpu->limit
          = (start + (is_guard ? ROOM : sizeof all) - granule) | enabled;
      if (!is_guard)
        mpu->control = enabled | with_default_map;
    }
  __asm__ volatile("dsb\n\tisb" ::: "memory");
#endif
  return all[2 * number + 1];
}

/* So many BYTES that end where that array's room does.  */
static inline void *
before_guard (int number, unsigned bytes)
{
  return guarded (number) + ROOM - bytes;
}
