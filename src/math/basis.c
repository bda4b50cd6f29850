#include "math/basis.h"

#include "math/reciprocal.h"

/* Turns `from` toward `toward`. */
static void rotate_pair(vec3_t *from, vec3_t *toward, angle_t angle)
{
    if (angle == 0)
        return;
    wide_t sine = angle_sin(angle), cosine = angle_cos(angle);
    for (int i = 0; i < 3; i++) {
        fix16_t a = from->axis[i], b = toward->axis[i];
        from->axis[i] = fix_from_wide(a * cosine + b * sine);
        toward->axis[i] = fix_from_wide(b * cosine - a * sine);
    }
}

void basis_turn_left(basis_t *basis, angle_t angle)
{
    rotate_pair(&basis->forward, &basis->left, angle);
}

void basis_lean_forward(basis_t *basis, angle_t angle)
{
    rotate_pair(&basis->up, &basis->forward, angle);
}

void basis_tilt_left(basis_t *basis, angle_t angle)
{
    rotate_pair(&basis->up, &basis->left, angle);
}

vec3_t basis_outward(const basis_t *basis, vec3_t local)
{
    vec3_t outer;
    for (int i = 0; i < 3; i++)
        outer.axis[i] =
            vec3_dot(local, vec3(basis->forward.axis[i], basis->left.axis[i], basis->up.axis[i]));
    return outer;
}

vec3_t basis_inward(const basis_t *basis, vec3_t outer)
{
    return vec3(vec3_dot(outer, basis->forward), vec3_dot(outer, basis->left),
                vec3_dot(outer, basis->up));
}

vec3_t vec3_direction_rough(vec3_t v, fix16_t *length)
{
    enum {
        WORKING_BITS = 15,
    };
    int shift = bit_length(fix_abs(v.x) | fix_abs(v.y) | fix_abs(v.z)) - WORKING_BITS;
    uint32_t square = 0;
    for (int i = 0; i < 3; i++) {
        v.axis[i] = shift > 0 ? v.axis[i] >> shift : v.axis[i] * (1 << -shift);
        square += (uint32_t)(v.axis[i] * v.axis[i]);
    }
    uint32_t root = (uint32_t)root_rough(square);
    if (length)
        *length = shift > 0 ? (fix16_t)int_min((int32_t)root, INT32_MAX >> shift) << shift
                            : (fix16_t)(root >> -shift);
    if (root == 0)
        return v;
    reciprocal_t inverse = reciprocal_rough(root);
    int32_t factor = inverse.mantissa >> (inverse.shift - 29);
    return vec3(v.x * factor >> 13, v.y * factor >> 13, v.z * factor >> 13);
}
