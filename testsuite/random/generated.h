/* What the generated functions and their driver share.  */

typedef signed char i8;
typedef short i16;
typedef int i32;
typedef long long i64;
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long long u64;

#define LENGTH 256
#define OPAQUE __attribute__ ((noipa))
#define INLINE static inline __attribute__ ((always_inline))

#define WORD_AT(type, object, offset)                                         \
  ({                                                                          \
    type word;                                                                \
    __builtin_memcpy (&word, (const char *)&(object) + (offset),              \
                      sizeof word);                                           \
    word;                                                                     \
  })

/* function.py knows the range of each, and driver.c keeps to it.  */
#define PARAMETERS                                                            \
  i32 n, u32 m, i32 step, u32 big, i32 small, i32 a, u64 b, u32 *alias

extern u8 in_u8[LENGTH], out_u8[LENGTH];
extern i16 in_i16[LENGTH], out_i16[LENGTH];
extern u32 in_u32[LENGTH], out_u32[LENGTH];
extern i64 in_i64[LENGTH], out_i64[LENGTH];
extern float in_float[LENGTH], out_float[LENGTH];
extern volatile u32 port;
extern const i32 two;

/* Adds VALUE to the checksum, so the order of the calls matters.  */
void observe (u32 value);
void observe_all (const void *object, u32 size);
void scramble (void *object, u32 size);
void fill_with_floats (float *array, u32 length);
/* Half of its elements of so many BYTES are at or beside a power of two.  */
void fill_with_powers (void *object, u32 size, u32 bytes);
u64 double_bits (double value);

/* A loop over three arrays.  A count of N reaches STRIDE * (N - 1) + SPAN
   elements of each, and M is at most 9.  */
struct sweep
{
  u64 (*call) (void **arrays, i32 n, i32 m, i32 a);
  struct
  {
    int size, stride, span;
  } extents[3];
  /* 0 unless it is a constant.  */
  int count;
  int may_overlap, has_floats;
};

/* Runs it at each count up to two vectors and a bit, in several places.  */
void sweep (const struct sweep *plan);

struct test
{
  unsigned seed;
  u64 (*function) (PARAMETERS);
};

/* Ends with a null function.  */
extern const struct test tests[];
