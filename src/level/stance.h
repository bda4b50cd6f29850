/* How a copy of a level stands in a larger one: mirrored or not, turned by quarters, and moved by
 * whole units. None of that rounds a point, so copies meet exactly. */
#ifndef LEVEL_STANCE_H
#define LEVEL_STANCE_H

#include "math/plane.h"

/* Applied in this order. All zeros changes nothing. */
typedef struct {
    bool is_mirrored; /* Y changes sign */
    uint8_t quarters; /* anticlockwise, from 0 to 3 */
    vec3_t shift;
} stance_t;

/* Takes a vector in any format. */
vec3_t stance_direction(const stance_t *stance, vec3_t direction);

vec3_t stance_point(const stance_t *stance, vec3_t point);
normal_t stance_normal(const stance_t *stance, normal_t normal);
plane_t stance_plane(const stance_t *stance, plane_t plane);
box_t stance_box(const stance_t *stance, box_t box);
angle_t stance_yaw(const stance_t *stance, angle_t yaw);

/* Of a copy that stands at `point` in this one, turned left by `quarters` as this one sees it. */
stance_t stance_onward(const stance_t *stance, vec3_t point, int quarters);

#endif
