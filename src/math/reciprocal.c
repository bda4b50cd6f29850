#include "math/reciprocal.h"

/* The preprocessor writes the table: each seed is the reciprocal of its slice's middle. */
#define SEED(i) (uint16_t)(((1U << 28) / (2049U + 2U * (i)) + 1U) / 2U)
#define SEEDS_4(i) SEED(i), SEED((i) + 1), SEED((i) + 2), SEED((i) + 3)
#define SEEDS_16(i) SEEDS_4(i), SEEDS_4((i) + 4), SEEDS_4((i) + 8), SEEDS_4((i) + 12)
#define SEEDS_64(i) SEEDS_16(i), SEEDS_16((i) + 16), SEEDS_16((i) + 32), SEEDS_16((i) + 48)
#define SEEDS_256(i) SEEDS_64(i), SEEDS_64((i) + 64), SEEDS_64((i) + 128), SEEDS_64((i) + 192)

const uint16_t reciprocal_seeds[1 << RECIPROCAL_SEED_BITS] = {
    SEEDS_256(0),
    SEEDS_256(256),
    SEEDS_256(512),
    SEEDS_256(768),
};
