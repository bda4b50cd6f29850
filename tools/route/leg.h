/* One leg of a route, as a list of decisions: playing it, and judging how fair it is. */
#ifndef ROUTE_LEG_H
#define ROUTE_LEG_H

#include "game/run.h"
#include "route/pilot.h"

#define LEG_MAX_DECISIONS 40

typedef struct {
    int32_t after; /* ticks since the last decision's press took effect, or since the start */
    intent_t intent;
} decision_t;

typedef struct {
    decision_t decisions[LEG_MAX_DECISIONS];
    int count;
    int32_t ticks; /* that it takes */
} leg_t;

/* How far off a person's timing and heading may be. */
typedef struct {
    int32_t ticks;
    turn_t heading;
} blur_t;

/* Sets a flight that has made one leg on to the next. */
void leg_begin(flight_t *flight);

/* By how many ticks the first decision and every other one after it are late, and the rest. */
typedef struct {
    int32_t first, second;
} lateness_t;

/* Plays `leg`, and adds the ticks to `run`, if there is one. Returns whether it reached the goal.
 */
bool leg_play(const leg_t *leg, flight_t *flight, const flight_plan_t *plan, lateness_t lateness,
              run_t *run);

/* Whether the leg still gets there when played early, late, and off to either side. */
bool leg_is_fair(const leg_t *leg, const flight_t *start, const flight_plan_t *plan, blur_t blur);

/* Waits at the goal for full energy, if the waypoint asks for that. */
void leg_rest(flight_t *flight, const flight_plan_t *plan, run_t *run);

#endif
