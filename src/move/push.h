/* Movers pushing the runner out of their way. */
#ifndef MOVE_PUSH_H
#define MOVE_PUSH_H

#include "move/body.h"

/* Slides the runner by `delta`, as if there were no movers. */
void push_past_still_world(tick_t *tick, vec3_t delta);

/* Puts the runner clear of every mover, or else sets EVENT_CRUSHED. They were at `start`, and in
 * the open, before the movers moved. */
void push_clear(tick_t *tick, vec3_t start);

#endif
