/* The compiler's geometry, in doubles. It keeps to + - * / and sqrt, which every CPU rounds alike.
 */
#ifndef COMPILE_POINT_H
#define COMPILE_POINT_H

#include "math/plane.h"

#include <math.h>

#define FAR_AWAY 1e9

typedef union {
    struct {
        double x, y, z;
    };
    double axis[3];
} point_t;

/* The points p with normal . p = distance. */
typedef struct {
    point_t normal;
    double distance;
} flat_t;

typedef struct {
    point_t min, max;
} bounds_t;

static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high)
{
    return real_min(real_max(value, low), high);
}

static inline int32_t real_round(double value)
{
    return (int32_t)floor(value + 0.5);
}

static inline fix16_t real_to_fix(double value)
{
    return real_round(value * FIX_ONE);
}

static inline angle_t real_to_angle(double degrees)
{
    return (angle_t)(int64_t)floor((degrees - 360 * floor(degrees / 360)) / 180 * ANGLE_HALF + 0.5);
}

static inline double real_sin(double degrees)
{
    return (double)angle_sin_fine(real_to_angle(degrees)) / FINE_ONE;
}

static inline double real_cos(double degrees)
{
    return real_sin(degrees + 90);
}

static inline point_t point(double x, double y, double z)
{
    return (point_t){{x, y, z}};
}

static inline point_t point_on_axis(int axis, double length)
{
    point_t result = point(0, 0, 0);
    result.axis[axis] = length;
    return result;
}

static inline point_t point_add(point_t a, point_t b)
{
    return point(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline point_t point_sub(point_t a, point_t b)
{
    return point(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline point_t point_scale(point_t p, double factor)
{
    return point(p.x * factor, p.y * factor, p.z * factor);
}

static inline point_t point_along(point_t from, point_t direction, double distance)
{
    return point_add(from, point_scale(direction, distance));
}

static inline point_t point_lerp(point_t from, point_t to, double share)
{
    return point_along(from, point_sub(to, from), share);
}

static inline double point_dot(point_t a, point_t b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline point_t point_cross(point_t a, point_t b)
{
    return point(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double point_length(point_t p)
{
    return sqrt(point_dot(p, p));
}

/* Zero stays zero. */
static inline point_t point_normalize(point_t p)
{
    double length = point_length(p);
    return length > 0 ? point(p.x / length, p.y / length, p.z / length) : p;
}

static inline bool point_is_near(point_t a, point_t b, double distance)
{
    point_t gap = point_sub(a, b);
    return point_dot(gap, gap) <= distance * distance;
}

/* The axis along which `p` is longest. Z wins a tie, then X. */
static inline int point_main_axis(point_t p)
{
    if (fabs(p.z) >= fabs(p.x) && fabs(p.z) >= fabs(p.y))
        return 2;
    return fabs(p.x) >= fabs(p.y) ? 0 : 1;
}

/* Two unit vectors square to the unit vector `normal`, with across[0] x across[1] = normal. */
static inline void point_basis(point_t normal, point_t across[2])
{
    point_t other = point_on_axis(point_main_axis(normal) == 2 ? 1 : 2, 1);
    across[0] = point_normalize(point_cross(other, normal));
    across[1] = point_cross(normal, across[0]);
}

static inline vec3_t point_to_vec3(point_t p)
{
    return vec3(real_to_fix(p.x), real_to_fix(p.y), real_to_fix(p.z));
}

static inline point_t point_from_vec3(vec3_t v)
{
    return point(fix16_to_dbl(v.x), fix16_to_dbl(v.y), fix16_to_dbl(v.z));
}

static inline normal_t point_to_normal(point_t p)
{
    return (normal_t){real_round(p.x * FINE_ONE), real_round(p.y * FINE_ONE),
                      real_round(p.z * FINE_ONE)};
}

static inline double flat_height(const flat_t *flat, point_t p)
{
    return point_dot(flat->normal, p) - flat->distance;
}

static inline plane_t flat_to_plane(const flat_t *flat)
{
    return (plane_t){point_to_normal(flat->normal), real_to_fix(flat->distance)};
}

static inline bounds_t bounds_empty(void)
{
    return (bounds_t){point(FAR_AWAY, FAR_AWAY, FAR_AWAY), point(-FAR_AWAY, -FAR_AWAY, -FAR_AWAY)};
}

static inline void bounds_join(bounds_t *bounds, const bounds_t *other)
{
    for (int i = 0; i < 3; i++) {
        bounds->min.axis[i] = real_min(bounds->min.axis[i], other->min.axis[i]);
        bounds->max.axis[i] = real_max(bounds->max.axis[i], other->max.axis[i]);
    }
}

static inline void bounds_add(bounds_t *bounds, point_t p)
{
    bounds_join(bounds, &(bounds_t){p, p});
}

static inline bounds_t bounds_grown(const bounds_t *bounds, double margin)
{
    point_t step = point(margin, margin, margin);
    return (bounds_t){point_sub(bounds->min, step), point_add(bounds->max, step)};
}

static inline point_t bounds_size(const bounds_t *bounds)
{
    return point_sub(bounds->max, bounds->min);
}

static inline point_t bounds_centre(const bounds_t *bounds)
{
    return point_lerp(bounds->min, bounds->max, 0.5);
}

/* Half the surface area with `margin` added to each side's length: how likely it is to be met. */
static inline double bounds_exposure(const bounds_t *bounds, double margin)
{
    point_t size = point_add(bounds_size(bounds), point(margin, margin, margin));
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static inline bool bounds_overlap(const bounds_t *a, const bounds_t *b)
{
    return a->min.x <= b->max.x && a->max.x >= b->min.x && a->min.y <= b->max.y &&
           a->max.y >= b->min.y && a->min.z <= b->max.z && a->max.z >= b->min.z;
}

static inline bool bounds_are_within(const bounds_t *bounds, double limit)
{
    return real_min(bounds->min.x, real_min(bounds->min.y, bounds->min.z)) >= -limit &&
           real_max(bounds->max.x, real_max(bounds->max.y, bounds->max.z)) <= limit;
}

static inline bounds_t bounds_within(const bounds_t *bounds, double limit)
{
    bounds_t kept;
    for (int i = 0; i < 3; i++) {
        kept.min.axis[i] = real_max(bounds->min.axis[i], -limit);
        kept.max.axis[i] = real_min(bounds->max.axis[i], limit);
    }
    return kept;
}

static inline box_t bounds_to_box(const bounds_t *bounds)
{
    return (box_t){point_to_vec3(bounds->min), point_to_vec3(bounds->max)};
}

#endif
