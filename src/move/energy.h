/* Energy: what drains it, what it limits, and how it comes back. */
#ifndef MOVE_ENERGY_H
#define MOVE_ENERGY_H

#include "move/tick.h"

void energy_spend(tick_t *tick, fix16_t cost);

static inline void energy_drain(tick_t *tick, fix16_t rate)
{
    energy_spend(tick, tick_share(tick, rate));
}

/* Gains at `rate`, in place of the usual recovery. */
void energy_rest(tick_t *tick, fix16_t rate);

/* Whether the runner has the strength for a move that `press` asks for. If not, it is used up. */
bool energy_allows(tick_t *tick, int32_t *press);

/* `speed`, lowered when energy is low. */
fix16_t energy_speed(const tick_t *tick, fix16_t speed);

/* Ends the tick: recovers if nothing drained. */
void energy_settle(tick_t *tick);

#endif
