/* The few macros and integer helpers that every folder uses. */
#ifndef BASE_COMMON_H
#define BASE_COMMON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TICKS_PER_SECOND 60
#define PERCENT 100
#define DECIMAL 10
#define MEBIBYTE ((size_t)1 << 20)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_min(int_max(value, low), high);
}

/* The number of bits needed to write `value`: 0 for 0, 1 for 1, 2 for 2 and 3. */
static inline int bit_length(uint32_t value)
{
    return value ? 32 - __builtin_clz(value) : 0;
}

static inline int bit_length64(uint64_t value)
{
    return value ? 64 - __builtin_clzll(value) : 0;
}

#endif
