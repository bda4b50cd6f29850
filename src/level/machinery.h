/* All that changes in a level: the world's clock, and a timer for each thing that can be set off.
 * Like the rest of the simulation it is all words. */
#ifndef LEVEL_MACHINERY_H
#define LEVEL_MACHINERY_H

#include "level/placement.h"

typedef struct {
    uint32_t clock;    /* instants; it wraps after 77 hours */
    uint32_t fraction; /* 256ths of one, that slow motion has left over */
    int32_t step;      /* instants, in the last tick */
    uint32_t timer_count;

    /* Instants since each was set off, or 0 at rest. One that has yet to be set off often enough
     * counts down from 0. Number 0 belongs to nothing, and stays at rest. */
    int32_t timers[1 + LEVEL_MAX_TIMERS];
} machinery_t;

void machinery_start(machinery_t *machinery, const level_t *level);

/* Goes on by one tick, of which the world sees `time_scale`. */
void machinery_tick(machinery_t *machinery, const level_t *level, fix16_t time_scale);

/* For an entity that the runner has entered, touched or stood on. */
void machinery_set_off(machinery_t *machinery, const level_t *level, const entity_t *entity);

/* Keeps fallen stone from coming back in the next tick. */
void machinery_hold_back(machinery_t *machinery, const entity_t *entity);

/* Where a mover is, and where it was one tick ago. */
placement_t machinery_place(const machinery_t *machinery, const level_t *level, uint32_t mover);
placement_t machinery_place_before(const machinery_t *machinery, const level_t *level,
                                   uint32_t mover);

/* Where a point entity is. A drone flies, and another may be fixed to a mover. */
vec3_t machinery_locate(const machinery_t *machinery, const level_t *level, int32_t index);

/* Whether the last tick took an entity past `after` instants from when it was set off. */
static inline bool machinery_has_begun(const machinery_t *machinery, const entity_t *entity,
                                       int32_t after)
{
    int32_t timer = machinery->timers[entity->timer];
    return timer > after + 1 && timer - machinery->step <= after + 1;
}

#endif
