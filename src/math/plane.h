/* Planes, with 2.30 normals: at 16.16, a plane 8,000 units out would be off by a tenth of a unit.
 */
#ifndef MATH_PLANE_H
#define MATH_PLANE_H

#include "math/vec3.h"

typedef struct {
    fine_t x, y, z;
} normal_t;

/* The points p with normal . p = distance. The normal points to the front. */
typedef struct {
    normal_t normal;
    fix16_t distance;
} plane_t;

/* The length of `v` along `normal`, which must fit. It does for any point in a level. */
static inline fix16_t normal_dot(const normal_t *normal, vec3_t v)
{
    return (
        fix16_t)(((int64_t)normal->x * v.x + (int64_t)normal->y * v.y + (int64_t)normal->z * v.z) >>
                 FINE_BITS);
}

static inline vec3_t normal_to_vec3(const normal_t *normal)
{
    return vec3(fix_from_fine(normal->x), fix_from_fine(normal->y), fix_from_fine(normal->z));
}

#endif
