/* The whole simulation. The same level, tuning and inputs give the same sim_t on every CPU. It
 * holds no pointers and only 32-bit words, so a copy of it is a snapshot. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "camera/camera.h"
#include "sim/race.h"

/* Goes up whenever the same inputs would play out differently. */
#define PHYSICS_VERSION 2

typedef struct {
    player_t player;
    camera_t camera;
    uint32_t ticks; /* played so far */
    race_t race;
    machinery_t machinery;
} sim_t;

void sim_start(sim_t *sim, const level_t *level, const tuning_t *tuning);

/* Stands the runner at `feet`, or at the nearest place with room, with the camera behind. The race
 * goes on. */
void sim_place(sim_t *sim, const level_t *level, const tuning_t *tuning, vec3_t feet, angle_t yaw);

/* Carries on in a level or under a tuning that has changed, with the runner where they were. The
 * race starts again. */
void sim_reload(sim_t *sim, const level_t *level, const tuning_t *tuning);

void sim_tick(sim_t *sim, const level_t *level, const tuning_t *tuning, const input_t *input);

/* The same, and lists in `log` the sweeps that the moves made. */
void sim_tick_logged(sim_t *sim, const level_t *level, const tuning_t *tuning, const input_t *input,
                     probe_log_t *log);

/* All that is solid and near enough to matter to the runner or the camera. */
terrain_t sim_terrain(terrain_room_t *room, const sim_t *sim, const level_t *level);

uint32_t sim_hash(const sim_t *sim);

#endif
