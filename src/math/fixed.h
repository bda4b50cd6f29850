/* 16.16 fixed point. The type, conversions, text, fix16_div and fix16_sqrt are libfixmath's; this
 * adds what it lacks: an inline product, and 64-bit intermediates.
 *
 * 16.16 ends at 32,767, so the square of anything over 181 needs a wide_t. F16() is for constants
 * only: the compiler folds it, and no floating point is left in the program. */
#ifndef MATH_FIXED_H
#define MATH_FIXED_H

#include "base/common.h"

#include <libfixmath/fix16.h>

#define FIX_BITS 16
#define FIX_ONE (1 << FIX_BITS)
#define FIX_HALF (FIX_ONE / 2)

/* 2.30, for plane normals, sines and rotations, where 16 bits of fraction are too few. */
typedef int32_t fine_t;
#define FINE_BITS 30
#define FINE_ONE (1 << FINE_BITS)

/* 32.32: the exact product of two fix16_t. */
typedef int64_t wide_t;

static inline fix16_t fix_from_wide(wide_t value)
{
    return (fix16_t)((value + FIX_HALF) >> FIX_BITS);
}

static inline fix16_t fix_from_fine(fine_t value)
{
    return (value + (1 << (FINE_BITS - FIX_BITS - 1))) >> (FINE_BITS - FIX_BITS);
}

/* Rounded to the nearest. The result must fit. */
static inline fix16_t fix_mul(fix16_t a, fix16_t b)
{
    return fix_from_wide((wide_t)a * b);
}

/* `value`, in any format, times a 2.30 factor. */
static inline int32_t fine_mul(int32_t value, fine_t factor)
{
    return (int32_t)(((int64_t)value * factor + FINE_ONE / 2) >> FINE_BITS);
}

static inline fix16_t fix_lerp(fix16_t from, fix16_t to, fix16_t share)
{
    return from + fix_from_wide(((wide_t)to - from) * share);
}

/* Moves `from` toward `to` by at most `step`. */
static inline fix16_t fix_approach(fix16_t from, fix16_t to, fix16_t step)
{
    return from + fix16_clamp(to - from, -step, step);
}

/* An S-curve from 0 to 1, flat outside that range. */
static inline fix16_t fix_smoothstep(fix16_t share)
{
    share = fix16_clamp(share, 0, FIX_ONE);
    return fix_mul(fix_mul(share, share), 3 * FIX_ONE - 2 * share);
}

/* a / b like fix16_div, but a result too large to hold, or a zero `b`, gives the largest value of
 * the right sign. */
fix16_t fix_div(fix16_t a, fix16_t b);

/* Where `value` lies from `low` (0) to `high` (1), clamped. */
fix16_t fix_share(fix16_t value, fix16_t low, fix16_t high);

/* The S-curve, as `value` goes from `from` to `to`. */
static inline fix16_t fix_ease_between(fix16_t value, fix16_t from, fix16_t to)
{
    return fix_smoothstep(fix_share(value, from, to));
}

/* The root of a wide value, right to 1 part in 8 million. 0 for a negative one. */
fix16_t wide_sqrt(wide_t square);

#endif
