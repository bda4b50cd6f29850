/* Flow: speed above a sprint, which linked moves earn and plain running slowly loses. */
#ifndef MOVE_FLOW_H
#define MOVE_FLOW_H

#include "move/tick.h"

/* Notes a move that has begun since the last call, and pays for it if it is a link. */
void flow_note_move(tick_t *tick);

/* What is left of `speed` after a tick on level ground. It goes no lower than a sprint. */
fix16_t flow_bleed(const tick_t *tick, fix16_t speed);

/* From 0 at a sprint to 1 at the ceiling. */
static inline fix16_t flow_share(const tuning_t *tuning, fix16_t speed)
{
    return fix_share(speed, tuning->sprint.speed,
                     int_max(tuning->flow.ceiling, tuning->sprint.speed + FIX_ONE));
}

#endif
