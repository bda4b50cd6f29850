/* The space that the runner went through in one tick, for triggers to be tried against. */
#ifndef SIM_PASSING_H
#define SIM_PASSING_H

#include "level/trace.h"
#include "move/player.h"

typedef struct {
    shape_t shape;
    vec3_t from, to;
    box_t box;
} passing_t;

static inline passing_t passing_of(const player_t *player, vec3_t from, fix16_t radius)
{
    passing_t passing = {shape_capsule(radius, player->height), from, .to = player->position};
    for (int i = 0; i < 3; i++) {
        fix16_t reach = i < 2 ? radius : 0;
        passing.box.min.axis[i] = int_min(from.axis[i], passing.to.axis[i]) - reach;
        passing.box.max.axis[i] = int_max(from.axis[i], passing.to.axis[i]) + reach;
    }
    passing.box.max.z += player->height;
    return passing;
}

static inline bool passing_meets(const passing_t *passing, const level_t *level,
                                 const entity_t *trigger)
{
    return box_overlaps(&trigger->bounds, &passing->box) &&
           trace_meets_trigger(level, trigger, passing->shape, passing->from,
                               vec3_sub(passing->to, passing->from));
}

#endif
