/* Picks the largest resolution that holds 60 Hz, from what the frames really cost. It steps up
 * while there is time to spare, and down when frames fall behind. After a step down it stays. */
#ifndef GAME_GOVERNOR_H
#define GAME_GOVERNOR_H

#include "game/handhold.h"
#include "save/home.h"

/* All zeros starts at the lowest. */
typedef struct {
    handhold_resolution_t resolution;
    bool has_fallen;
    int frames, late_frames;
    uint32_t spent_us;
} governor_t;

/* `was_late` if a picture was skipped before this one. True if the resolution has changed. */
bool governor_note_frame(governor_t *governor, uint32_t spent_us, bool was_late);

/* Its choice is kept for the next launch. A file that does not open costs only a new choice. */
void governor_save(const governor_t *governor, home_t *home);
void governor_load(governor_t *governor, const home_t *home);

#endif
