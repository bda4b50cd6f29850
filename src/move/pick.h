/* Picking a target for the hookshot, so that a d-pad need not steer the reticle to it. */
#ifndef MOVE_PICK_H
#define MOVE_PICK_H

#include "move/tick.h"

/* Picks the target nearest the middle of the view that a shot would take hold of. With a `side` of
 * -1 or 1, picks the next one to the left or the right. Changes nothing if there is none. */
void pick_target(tick_t *tick, int32_t side);

#endif
