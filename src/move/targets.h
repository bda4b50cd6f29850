/* The things that draw wall jumps and the reticle: drones, targets and stars. */
#ifndef MOVE_TARGETS_H
#define MOVE_TARGETS_H

#include "move/tick.h"

typedef struct {
    vec3_t point;
    int32_t entity;
    bool is_drone;
} target_t;

/* Begin with all zeros. Each call moves on to the next that is near the runner, if there is one. */
bool targets_next(const tick_t *tick, target_t *target);

#endif
