/* 16.16 vectors: positions in map units, velocities and unit directions. Z is up. */
#ifndef MATH_VEC3_H
#define MATH_VEC3_H

#include "math/angle.h"

typedef union {
    struct {
        fix16_t x, y, z;
    };
    fix16_t axis[3];
} vec3_t;

static inline vec3_t vec3(fix16_t x, fix16_t y, fix16_t z)
{
    return (vec3_t){{x, y, z}};
}

#define VEC3_ZERO vec3(0, 0, 0)
#define VEC3_UP vec3(0, 0, FIX_ONE)

static inline vec3_t vec3_add(vec3_t a, vec3_t b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline vec3_t vec3_sub(vec3_t a, vec3_t b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline vec3_t vec3_negate(vec3_t v)
{
    return vec3(-v.x, -v.y, -v.z);
}

static inline vec3_t vec3_scale(vec3_t v, fix16_t factor)
{
    return vec3(fix_mul(v.x, factor), fix_mul(v.y, factor), fix_mul(v.z, factor));
}

/* from + direction * distance */
static inline vec3_t vec3_along(vec3_t from, vec3_t direction, fix16_t distance)
{
    return vec3_add(from, vec3_scale(direction, distance));
}

static inline vec3_t vec3_raised(vec3_t v, fix16_t height)
{
    return vec3(v.x, v.y, v.z + height);
}

static inline vec3_t vec3_flat(vec3_t v)
{
    return vec3(v.x, v.y, 0);
}

static inline vec3_t vec3_lerp(vec3_t from, vec3_t to, fix16_t share)
{
    return vec3(fix_lerp(from.x, to.x, share), fix_lerp(from.y, to.y, share),
                fix_lerp(from.z, to.z, share));
}

static inline bool vec3_is_zero(vec3_t v)
{
    return (v.x | v.y | v.z) == 0;
}

/* On every axis. The points may be any distance apart. */
static inline bool vec3_is_near(vec3_t a, vec3_t b, fix16_t reach)
{
    for (int i = 0; i < 3; i++)
        if ((int64_t)a.axis[i] - b.axis[i] > reach || (int64_t)b.axis[i] - a.axis[i] > reach)
            return false;
    return true;
}

static inline wide_t vec3_dot_wide(vec3_t a, vec3_t b)
{
    return (wide_t)a.x * b.x + (wide_t)a.y * b.y + (wide_t)a.z * b.z;
}

/* The result must fit, as it does when one side is a unit vector. */
static inline fix16_t vec3_dot(vec3_t a, vec3_t b)
{
    return fix_from_wide(vec3_dot_wide(a, b));
}

static inline vec3_t vec3_cross(vec3_t a, vec3_t b)
{
    return vec3(fix_from_wide((wide_t)a.y * b.z - (wide_t)a.z * b.y),
                fix_from_wide((wide_t)a.z * b.x - (wide_t)a.x * b.z),
                fix_from_wide((wide_t)a.x * b.y - (wide_t)a.y * b.x));
}

/* `v` without its part along the unit vector `normal`. */
static inline vec3_t vec3_reject(vec3_t v, vec3_t normal)
{
    return vec3_along(v, normal, -vec3_dot(v, normal));
}

/* `part` in `whole` of the way from one point to another, however far apart they are. */
vec3_t vec3_between(vec3_t from, vec3_t to, int32_t part, int32_t whole);

fix16_t vec3_length(vec3_t v);

/* The unit vector along `v`, or zero for zero. As exact for a short vector as for a long one. */
vec3_t vec3_normalize(vec3_t v);

vec3_t vec3_from_yaw(angle_t yaw);
vec3_t vec3_from_angles(angle_t yaw, turn_t pitch);
vec3_t vec3_rotate_z(vec3_t v, angle_t angle);

static inline angle_t vec3_yaw(vec3_t v)
{
    return angle_atan2(v.y, v.x);
}

turn_t vec3_pitch(vec3_t v);

typedef struct {
    vec3_t min, max;
} box_t;

/* Touching counts. */
static inline bool box_overlaps(const box_t *a, const box_t *b)
{
    return a->min.x <= b->max.x && a->max.x >= b->min.x && a->min.y <= b->max.y &&
           a->max.y >= b->min.y && a->min.z <= b->max.z && a->max.z >= b->min.z;
}

static inline box_t box_grown(box_t box, fix16_t margin)
{
    vec3_t corner = vec3(margin, margin, margin);
    return (box_t){vec3_sub(box.min, corner), vec3_add(box.max, corner)};
}

static inline bool box_contains(const box_t *box, vec3_t point)
{
    return box_overlaps(box, &(box_t){point, point});
}

#endif
