/* When a continuous level saves its bookmark. Each write wears the card, so they are few. */
#ifndef PLAY_AUTOSAVE_H
#define PLAY_AUTOSAVE_H

#include "save/standing.h"

#define AUTOSAVE_TICKS (5 * TICKS_PER_SECOND) /* the least between two, but for a fall */
#define AUTOSAVE_FALL F16(160)

typedef struct {
    vec3_t place; /* of the runner, at the last save */
    uint32_t sim_hash;
    standing_t standing;
    int32_t ticks;    /* since then */
    fix16_t held_top; /* the highest that they have been since they last had a hold or a floor */
} autosave_t;

/* Notes that the bookmark is of this moment. */
void autosave_mark(autosave_t *autosave, const sim_t *sim, const standing_t *standing);

bool autosave_is_stale(const autosave_t *autosave, const sim_t *sim, const standing_t *standing);

/* After each tick: whether to save now. */
bool autosave_tick(autosave_t *autosave, const sim_t *sim);

#endif
