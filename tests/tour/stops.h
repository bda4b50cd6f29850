/* Places where a player can be: on any floor that holds them, at the top of a jump from it, or
 * falling past its edge. Floors that no route leads to are among them. */
#ifndef TOUR_STOPS_H
#define TOUR_STOPS_H

#include "level/trace.h"

/* In whole units and degrees. */
typedef struct {
    int x, y, z;    /* of the runner's feet */
    int pitch, yaw; /* of the camera */
} stop_t;

/* The same seed gives the same stop. False if no floor was found. */
bool stop_pick(stop_t *stop, const level_t *level, shape_t body, uint32_t *seed);

#endif
