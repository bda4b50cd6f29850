/* What an attempt knows beyond the simulation: whether it counts, and where it could be taken up.
 */
#ifndef SAVE_STANDING_H
#define SAVE_STANDING_H

#include "save/records.h"
#include "sim/sim.h"

typedef struct {
    league_t league;
    flag_t ranked;
    vec3_t refuge; /* the first place stood on in the highest zone so far */
    vec3_t ground; /* the last firm one */
    angle_t ground_yaw;
    uint32_t ground_zone; /* its lasting_name */
    fix16_t best_height;  /* above the start */
} standing_t;

standing_t standing_start(const sim_t *sim, league_t league);

/* After each tick. */
void standing_follow(standing_t *standing, const sim_t *sim, const level_t *level);

/* For a level or physics that has changed. Stands the runner of a simulation that has just started
 * on the last firm ground if that is still there, and else at the start of its zone. */
void standing_place(standing_t *standing, sim_t *sim, const level_t *level, const tuning_t *tuning);

#endif
