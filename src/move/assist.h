/* Target assist: wall jumps bend toward what the mapper has marked. */
#ifndef MOVE_ASSIST_H
#define MOVE_ASSIST_H

#include "move/body.h"

/* Sets the player's target to the one that a jump with `velocity` would bend to, if any, and
 * returns the bent velocity. */
vec3_t assist_bend(tick_t *tick, vec3_t velocity);

/* Whether nothing stands between `eye` and a target, which may be set just into a wall. */
bool assist_can_see(const tick_t *tick, vec3_t eye, vec3_t target);

#endif
