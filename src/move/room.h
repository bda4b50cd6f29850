/* Looking for a place that the body fits in. */
#ifndef MOVE_ROOM_H
#define MOVE_ROOM_H

#include "level/trace.h"

/* Looks in ever wider shells round `*feet`, out to `furthest`, and moves them to the first place
 * that has room. With `in_sight`, no still wall may lie between. False if there is none. */
bool room_find(const terrain_t *terrain, shape_t shape, vec3_t *feet, fix16_t furthest,
               bool in_sight);

#endif
