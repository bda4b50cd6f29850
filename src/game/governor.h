/* Picks the largest resolution that holds 60 Hz, from what whole frames really cost. It steps up
 * when it expects the next size to leave time to spare, and down when frames fall behind; after a
 * step down it stays. If even the smallest falls behind, it shortens the view until that passes. */
#ifndef GAME_GOVERNOR_H
#define GAME_GOVERNOR_H

#include "game/handhold.h"
#include "save/home.h"

typedef struct {
    uint32_t drawing_us, showing_us, other_us;
    bool was_late;            /* a picture was skipped before this one */
    int pixels, finer_pixels; /* of this picture, and at the next resolution up */
} frame_cost_t;

/* All zeros starts at the lowest. */
typedef struct {
    handhold_resolution_t resolution;
    bool has_fallen;
    bool is_short_sighted;

    int frames, late_frames, slow_frames;
    uint32_t spent_us, expected_us;
} governor_t;

/* True if the resolution has changed. */
bool governor_note_frame(governor_t *governor, const frame_cost_t *cost);

/* Its resolution is kept for the next launch. A file that does not open costs only a new choice. */
void governor_save(const governor_t *governor, home_t *home);
void governor_load(governor_t *governor, const home_t *home);

#endif
