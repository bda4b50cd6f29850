/* What the Restart button does in play. */
#ifndef SCREENS_RESTART_H
#define SCREENS_RESTART_H

#include "screens/stack.h"

/* All zeros is a button that is up. */
typedef struct {
    int32_t held_ticks; /* in practice mode */
} restart_t;

/* Whether it went down in this tick, and is meant for the game. */
bool restart_is_pressed(const screens_t *screens);

void restart_tick(restart_t *restart, screens_t *screens);
void restart_draw(const restart_t *restart, const screens_t *screens, const pen_t *pen);

#endif
