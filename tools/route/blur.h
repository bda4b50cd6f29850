/* Whether a leg is fair to a person, whose presses come early or late and whose heading is off. */
#ifndef ROUTE_BLUR_H
#define ROUTE_BLUR_H

#include "route/leg.h"

typedef struct {
    int32_t ticks;
    turn_t heading;
} blur_t;

/* Plays the leg with each of a dozen mixes of error, and counts those that miss the goal. It stops
 * counting at `enough`. */
int blur_count_misses(const leg_t *leg, const flight_t *start, const flight_plan_t *plan,
                      blur_t blur, int enough);

/* Moves the leg's decisions toward the middles of their windows. True if it then has no misses. */
bool blur_centre(leg_t *leg, const flight_t *start, const flight_plan_t *plan, blur_t blur);

#endif
