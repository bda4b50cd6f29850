/* Seeded pseudo-random numbers, the same on every CPU. The state is the seed; any value will do. */
#ifndef MATH_RANDOM_H
#define MATH_RANDOM_H

#include "base/checksum.h"
#include "math/fixed.h"

static inline uint32_t random_next(uint32_t *state)
{
    *state += 0x9e3779b9U;
    return hash_word(hash_word(hash_word(HASH_START, *state), 0), 0);
}

/* From `low` to `high` inclusive, as integers or as fix16_t. */
static inline int32_t random_between(uint32_t *state, int32_t low, int32_t high)
{
    uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(random_next(state) * choices >> 32));
}

#endif
