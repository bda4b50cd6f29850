/* Binary angles: a whole turn is 2^32, so they wrap for free. libfixmath's trigonometry is off by
 * half a degree and keeps global caches, so the sines and the arc tangent are our own. */
#ifndef MATH_ANGLE_H
#define MATH_ANGLE_H

#include "math/fixed.h"

/* A direction. Yaw runs anticlockwise from +X. */
typedef uint32_t angle_t;

/* A signed angle of less than half a turn: a pitch (positive upward), or a difference. */
typedef int32_t turn_t;

#define ANGLE_QUARTER 0x40000000U
#define ANGLE_HALF 0x80000000U

/* For constants in whole degrees. */
#define ANGLE_DEG(degrees) ((angle_t)((int64_t)(degrees)*0x100000000LL / 360))
#define TURN_DEG(degrees) ((turn_t)ANGLE_DEG(degrees))

/* The short way round from `from` to `to`. */
static inline turn_t angle_between(angle_t from, angle_t to)
{
    return (turn_t)(to - from);
}

/* The size of that turn, from 0 to ANGLE_HALF. */
static inline angle_t angle_distance(angle_t a, angle_t b)
{
    return fix_abs(angle_between(a, b));
}

/* Turns `from` toward `to` by at most `step`. */
static inline angle_t angle_approach(angle_t from, angle_t to, turn_t step)
{
    return from + (angle_t)int_clamp(angle_between(from, to), -step, step);
}

static inline angle_t angle_lerp(angle_t from, angle_t to, fix16_t share)
{
    return from + (angle_t)fix_mul(angle_between(from, to), share);
}

/* Right to 1 part in 10 million, and exact at the quarters. */
fine_t angle_sin_fine(angle_t angle);

static inline fine_t angle_cos_fine(angle_t angle)
{
    return angle_sin_fine(angle + ANGLE_QUARTER);
}

static inline fix16_t angle_sin(angle_t angle)
{
    return fix_from_fine(angle_sin_fine(angle));
}

static inline fix16_t angle_cos(angle_t angle)
{
    return fix_from_fine(angle_cos_fine(angle));
}

/* The direction of (x, y), in any common scale. Right to 0.001°, exact on the axes, 0 for (0, 0).
 */
angle_t angle_atan2(int32_t y, int32_t x);

angle_t angle_from_degrees(fix16_t degrees);
fix16_t angle_to_degrees(angle_t angle); /* 0 to 360 */
fix16_t turn_to_degrees(turn_t turn);    /* -180 to 180 */

#endif
