/* Finding walls, and what the moves on and off them share. */
#ifndef MOVE_WALL_H
#define MOVE_WALL_H

#include "move/body.h"

#define WALL_TOUCH F16(3)    /* a capsule this near a wall is against it */
#define WALL_LEAVING F16(60) /* a runner going out from a wall faster than this has left it */

typedef struct {
    vec3_t point, normal;
    fix16_t distance; /* from the capsule, along the probe */
    surface_flags_t flags;
    uint32_t texture, mover;
} wall_t;

/* The upright face that a ray from the chest meets, in the level unit `direction`, within `reach`
 * of the capsule. */
bool wall_probe(const tick_t *tick, vec3_t direction, fix16_t reach, wall_t *wall);

/* The upright face that the capsule would run into within `reach`, at any angle. */
bool wall_ahead(const tick_t *tick, vec3_t direction, fix16_t reach, wall_t *wall);

/* The wall that the runner is on, if it is still there and still has `flag`. */
bool wall_find_again(const tick_t *tick, surface_flags_t flag, fix16_t reach, wall_t *wall);

/* Makes `wall` the one that the runner is on. */
void wall_take(tick_t *tick, const wall_t *wall);

/* Moves at the player's velocity, drawn in to the wall. Lands if it meets a floor; false if so. */
bool wall_travel(tick_t *tick, const wall_t *wall);

/* Falls off a wall. A jump in the next few ticks still counts as one from the wall. */
void wall_let_go(tick_t *tick);

/* Whether the player is steering away from the wall with this normal. */
bool wall_is_shunned(const tick_t *tick, vec3_t normal);

/* The stick in the runner's own frame: x to the right, y up the wall. */
vec3_t wall_stick(const tick_t *tick);

/* The level unit vector out of a wall. */
static inline vec3_t wall_outward(vec3_t normal)
{
    return normal.z == 0 ? normal : vec3_normalize(vec3_flat(normal));
}

/* The level unit vector to the right of someone who faces a wall. */
static inline vec3_t wall_right(vec3_t normal)
{
    vec3_t out = wall_outward(normal);
    return vec3(-out.y, out.x, 0);
}

static inline angle_t wall_facing(vec3_t normal)
{
    return vec3_yaw(normal) + ANGLE_HALF;
}

#endif
