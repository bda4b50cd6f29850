/* One leg of a route, as a list of decisions, and playing it. */
#ifndef ROUTE_LEG_H
#define ROUTE_LEG_H

#include "route/pilot.h"
#include "sim/run.h"

#define LEG_MAX_DECISIONS 40
#define LEG_SPARE_TICKS 90 /* a leg that is played differently may take this much longer */

typedef struct {
    int32_t after; /* ticks since the last decision's press took effect, or since the start */
    intent_t intent;
} decision_t;

typedef struct {
    decision_t decisions[LEG_MAX_DECISIONS];
    int count;
    int32_t ticks; /* that it takes */
} leg_t;

/* What a player would see at the moment of a decision, and time it by. */
typedef struct {
    vec3_t position, velocity;
    state_t state;
    fix16_t state_ticks;
} cue_t;

/* Sets a flight that has made one leg on to the next. */
void leg_begin(flight_t *flight);

/* Plays `leg` to the tick, and returns whether it reached the goal. Lists each decision's cue in
 * `cues`, and adds the ticks to `run`; either may be NULL. */
bool leg_play(const leg_t *leg, flight_t *flight, const flight_plan_t *plan, cue_t *cues,
              run_t *run);

/* Waits at the goal for full energy, if the waypoint asks for that. */
void leg_rest(flight_t *flight, const flight_plan_t *plan, run_t *run);

#endif
