/* What the jumps off walls share: their cost, their tiring, and the target assist. */
#ifndef MOVE_WALL_JUMP_H
#define MOVE_WALL_JUMP_H

#include "move/wall.h"

/* Whether jump has been pressed, by a runner with the strength for it. */
bool wall_jump_is_asked(tick_t *tick);

/* The upward speed of the next wall jump, given `lift` against a fresh jump from the ground. */
fix16_t wall_jump_lift(const tick_t *tick, fix16_t lift);

/* Leaves the wall that the runner has taken, with `velocity` bent toward any target. */
void wall_jump_launch(tick_t *tick, launch_t launch, vec3_t velocity);

/* The level velocity that each jump would have from the wall that the runner has taken. */
vec3_t kick_velocity(const tick_t *tick);
vec3_t leap_velocity(const tick_t *tick, fix16_t speed);
vec3_t boost_velocity(const tick_t *tick);

#endif
