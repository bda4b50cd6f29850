/* Riding movers. One step, before any move is chosen, carries the runner with all that they
 * remember of the mover, so no move knows about movers: to each, the one that it is on stands
 * still. */
#ifndef MOVE_CARRY_H
#define MOVE_CARRY_H

#include "move/tick.h"

/* The first half of a tick, once the movers have moved: they carry and push the runner. */
carried_t move_carry(player_t *player, const surroundings_t *surroundings);

/* After the state may have changed. Stepping on or off a mover changes what the runner's velocity
 * is relative to. */
void carry_settle(tick_t *tick);

/* Ends whatever the runner was doing, and leaves them in the air with `velocity` and no more. */
void carry_drop(tick_t *tick, launch_t launch, vec3_t velocity);

#endif
