#include "math/angle.h"

#include "math/reciprocal.h"

/* Least-squares fits in 2.30, for x, x^3, x^5 and so on, with angles in quarter turns. Each list
 * adds up to the true value at x = 1, which makes the quarters and the diagonals exact. */
static const fine_t sine_terms[] = {1686629670, -693597817, 85564608, -5016393, 161756};
static const fine_t arc_tangent_terms[] = {683546872, -227309575, 131944435,
                                           -78737055, 35098721,   -7672486};

static ALWAYS_INLINE fine_t odd_polynomial(const fine_t *terms, int count, fine_t x)
{
    fine_t square = fine_mul(x, x);
    fine_t sum = terms[count - 1];
    for (int i = count - 2; i >= 0; i--)
        sum = terms[i] + fine_mul(sum, square);
    return fine_mul(sum, x);
}

fine_t angle_sin_fine(angle_t angle)
{
    angle_t within_half = angle % ANGLE_HALF;
    angle_t folded = within_half > ANGLE_QUARTER ? ANGLE_HALF - within_half : within_half;
    fine_t sine =
        int_min(odd_polynomial(sine_terms, COUNT_OF(sine_terms), (fine_t)folded), FINE_ONE);
    return angle < ANGLE_HALF ? sine : -sine;
}

angle_t angle_atan2(int32_t y, int32_t x)
{
    uint32_t across = fix_abs(x), up = fix_abs(y);
    uint32_t larger = across > up ? across : up, smaller = across > up ? up : across;
    if (larger == 0)
        return 0;
    fine_t slope = smaller == larger
                       ? FINE_ONE
                       : reciprocal_mul((int32_t)smaller, reciprocal(larger), FINE_BITS);
    angle_t angle = (angle_t)odd_polynomial(arc_tangent_terms, COUNT_OF(arc_tangent_terms), slope);
    if (up > across)
        angle = ANGLE_QUARTER - angle;
    if (x < 0)
        angle = ANGLE_HALF - angle;
    return y < 0 ? -angle : angle;
}

angle_t angle_from_degrees(fix16_t degrees)
{
    /* 2^16 / 360, with 24 more bits. */
    const int64_t scale = (((int64_t)1 << 40) + 180) / 360;
    return (angle_t)((degrees * scale + (1 << 23)) >> 24);
}

fix16_t angle_to_degrees(angle_t angle)
{
    return fix_from_wide((wide_t)angle * 360);
}

fix16_t turn_to_degrees(turn_t turn)
{
    return fix_from_wide((wide_t)turn * 360);
}
