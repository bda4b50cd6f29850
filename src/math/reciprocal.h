/* Division by multiplying, for hot paths: ARMv5 and ARMv6 have no divide instruction. */
#ifndef MATH_RECIPROCAL_H
#define MATH_RECIPROCAL_H

#include "math/fixed.h"

#define RECIPROCAL_SEED_BITS 10

/* 2^31 / x in its top 16 bits, for x in each of 1,024 slices of [0.5, 1). */
extern const uint16_t reciprocal_seeds[1 << RECIPROCAL_SEED_BITS];

/* 1 / x = mantissa / 2^shift, with the mantissa between 2^29 and 2^30. */
typedef struct {
    int32_t mantissa;
    int shift; /* 30 to 61 */
} reciprocal_t;

static inline int32_t mul_high(int32_t a, int32_t b)
{
    return (int32_t)(((int64_t)a * b) >> 32);
}

static inline uint32_t mul_high_unsigned(uint32_t a, uint32_t b)
{
    return (uint32_t)(((uint64_t)a * b) >> 32);
}

/* For x > 0. Right to 1 part in 2,000: one look-up. */
static inline reciprocal_t reciprocal_rough(uint32_t x)
{
    int zeros = __builtin_clz(x);
    uint32_t slice = (x << zeros >> (31 - RECIPROCAL_SEED_BITS)) - (1U << RECIPROCAL_SEED_BITS);
    return (reciprocal_t){reciprocal_seeds[slice] << 14, 61 - zeros};
}

/* For x > 0. Right to 1 part in 3 million: a look-up and one step of Newton's method. */
static inline reciprocal_t reciprocal(uint32_t x)
{
    reciprocal_t result = reciprocal_rough(x);
    /* The product is 2^32 (1 + error), so what is left of it in 32 bits is the error. */
    uint32_t seed = (uint32_t)result.mantissa >> 14;
    uint32_t product = (uint32_t)((uint64_t)(x << __builtin_clz(x)) * seed >> 15);
    result.mantissa -= mul_high(result.mantissa, (int32_t)product);
    return result;
}

/* value * 2^bits / x, where `bits` is at most 30. The result must fit. */
static inline int32_t reciprocal_mul(int32_t value, reciprocal_t inverse, int bits)
{
    return (int32_t)(((int64_t)value * inverse.mantissa) >> (inverse.shift - bits));
}

/* The square root, right to 1 part in 800 or to 1: a guess and one step of Heron's method. */
static inline int32_t root_rough(uint32_t square)
{
    if (square == 0)
        return 0;
    int halved_zeros = __builtin_clz(square) / 2;
    uint32_t scaled = square << 2 * halved_zeros;             /* its root is from 2^15 to 2^16 */
    uint32_t root = 23300 + mul_high_unsigned(scaled, 43690); /* a line close to the curve */
    reciprocal_t inverse = reciprocal_rough(root);
    root =
        (root + (mul_high_unsigned(scaled, (uint32_t)inverse.mantissa) >> (inverse.shift - 32))) /
        2;
    return (int32_t)(root >> halved_zeros);
}

#endif
