/* Where a drone or a train is on its path at any time, so that it needs no state of its own. */
#ifndef LEVEL_JOURNEY_H
#define LEVEL_JOURNEY_H

#include "level/data.h"

#define JOURNEY_MAX_LEGS 65536 /* of all a level's together */

/* Fills in `level->journeys`. Gives what is wrong, or NULL. */
const char *journeys_plan(level_t *level);

vec3_t journey_place(const level_t *level, int32_t entity, uint32_t time);

#endif
