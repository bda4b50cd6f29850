#include "math/vec3.h"

#include "math/reciprocal.h"

fix16_t vec3_length(vec3_t v)
{
    /* Each square is below 2^62, so three of them can pass the signed limit only together. */
    uint64_t square = (uint64_t)((wide_t)v.x * v.x) + (uint64_t)((wide_t)v.y * v.y) +
                      (uint64_t)((wide_t)v.z * v.z);
    return square > INT64_MAX ? INT32_MAX : wide_sqrt((wide_t)square);
}

vec3_t vec3_normalize(vec3_t v)
{
    enum {
        WORKING_BITS = 28,
        EXTRA_BITS = FINE_BITS - FIX_BITS - 1,
    };
    int bits = bit_length(fix_abs(v.x) | fix_abs(v.y) | fix_abs(v.z));
    if (bits == 0)
        return v;
    for (int i = 0; i < 3; i++)
        v.axis[i] = bits > WORKING_BITS ? v.axis[i] >> (bits - WORKING_BITS)
                                        : v.axis[i] * (1 << (WORKING_BITS - bits));

    reciprocal_t inverse = reciprocal((uint32_t)wide_sqrt(vec3_dot_wide(v, v)));
    for (int i = 0; i < 3; i++) {
        int32_t exact = reciprocal_mul(v.axis[i], inverse, FIX_BITS + EXTRA_BITS);
        v.axis[i] = (exact + (1 << (EXTRA_BITS - 1))) >> EXTRA_BITS;
    }
    return v;
}

vec3_t vec3_from_yaw(angle_t yaw)
{
    return vec3(angle_cos(yaw), angle_sin(yaw), 0);
}

vec3_t vec3_from_angles(angle_t yaw, turn_t pitch)
{
    fine_t level = angle_cos_fine((angle_t)pitch);
    return vec3(fix_from_fine(fine_mul(angle_cos_fine(yaw), level)),
                fix_from_fine(fine_mul(angle_sin_fine(yaw), level)), angle_sin((angle_t)pitch));
}

vec3_t vec3_rotate_z(vec3_t v, angle_t angle)
{
    fine_t sine = angle_sin_fine(angle);
    fine_t cosine = angle_cos_fine(angle);
    return vec3(fine_mul(v.x, cosine) - fine_mul(v.y, sine),
                fine_mul(v.x, sine) + fine_mul(v.y, cosine), v.z);
}

turn_t vec3_pitch(vec3_t v)
{
    return (turn_t)angle_atan2(v.z, vec3_length(vec3_flat(v)));
}

vec3_t vec3_between(vec3_t from, vec3_t to, int32_t part, int32_t whole)
{
    if (part <= 0 || part >= whole)
        return part <= 0 ? from : to;
    fine_t share = reciprocal_mul(part, reciprocal((uint32_t)whole), FINE_BITS);
    for (int i = 0; i < 3; i++)
        from.axis[i] =
            (fix16_t)(from.axis[i] + (((int64_t)to.axis[i] - from.axis[i]) * share >> FINE_BITS));
    return from;
}
