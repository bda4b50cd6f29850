/* Turns a run's track of poses back into enough of a runner to animate. It needs no physics, so it
 * works for a run from any version. */
#ifndef SIM_GHOST_H
#define SIM_GHOST_H

#include "sim/run.h"

/* Moves `ghost` on to the end of `tick`. It should be that of the tick before, or all zeros. After
 * the run's end it stands still. It rides the movers where `machinery` has them. False if the run
 * has no poses. */
bool ghost_follow(player_t *ghost, const run_t *run, uint32_t tick, const level_t *level,
                  const machinery_t *machinery);

/* Whether a ghost that was at `from` a tick ago has been sent back to a checkpoint. */
bool ghost_has_jumped(const player_t *ghost, vec3_t from);

/* In place of sim_tick, for a run whose inputs no longer play back: the runner follows the poses,
 * and the camera and the race follow the runner. */
void ghost_lead(sim_t *sim, const run_t *run, const level_t *level, const tuning_t *tuning);

#endif
