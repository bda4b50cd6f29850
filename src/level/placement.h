/* Where a mover is at one time, and the way between its space at rest and the world. */
#ifndef LEVEL_PLACEMENT_H
#define LEVEL_PLACEMENT_H

#include "level/data.h"

/* Crumbling stone takes this long to fall out of sight, and then to rise again. */
#define CRUMBLE_FALL (INSTANTS_A_SECOND * 3 / 2)
#define CRUMBLE_RISE (INSTANTS_A_SECOND / 3)

/* What was at `pivot` is at `at`, and may be turned about it. */
typedef struct {
    vec3_t pivot, at;
    bool is_turned, is_tilted; /* the second, if its up is no longer the world's */
    bool is_solid, is_seen;
    angle_t yaw;      /* how far it has turned, if that is about the vertical */
    normal_t rows[3]; /* of the rotation, if it is turned */
} placement_t;

placement_t placement_of(const level_t *level, uint32_t number, uint32_t time);

/* Turns it from rest by `angle`, anticlockwise about `axis`. */
void placement_turn(placement_t *placement, normal_t axis, angle_t angle);

#define AXIS_UP ((normal_t){0, 0, FINE_ONE})

/* These two take a vector in any format. */
vec3_t placement_direction(const placement_t *placement, vec3_t at_rest);
vec3_t placement_direction_at_rest(const placement_t *placement, vec3_t direction);

static inline normal_t placement_normal(const placement_t *placement, const normal_t *at_rest)
{
    vec3_t v = placement_direction(placement, vec3(at_rest->x, at_rest->y, at_rest->z));
    return (normal_t){v.x, v.y, v.z};
}

/* These take points and boxes that are within 16,384 units of the mover. */
vec3_t placement_point(const placement_t *placement, vec3_t at_rest);
vec3_t placement_point_at_rest(const placement_t *placement, vec3_t point);
box_t placement_box(const placement_t *placement, const box_t *at_rest);
box_t placement_box_at_rest(const placement_t *placement, const box_t *box);

#endif
