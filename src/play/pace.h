/* Where a finished attempt gained and lost its time, from checkpoint to checkpoint. */
#ifndef PLAY_PACE_H
#define PLAY_PACE_H

#include "save/records.h"
#include "sim/run.h"

typedef struct {
    int32_t from, to; /* checkpoints, counted as they were reached; 0 is the start or the finish */
    int32_t ticks;
    int32_t lost; /* below 0 for a gain */
} stretch_t;

typedef struct {
    int count;
    int worst; /* the stretch that lost most */
    stretch_t stretches[RACE_MAX_SPLITS + 1];
} pace_t;

/* Against `rival`'s time and splits. A checkpoint that only one of the two reached ends no stretch.
 */
void pace_compare(pace_t *pace, const race_t *race, const record_t *rival);

/* The splits that `run` would have if it were played evenly faster or slower, to take `ticks`. */
record_t pace_of_run(const run_t *run, const level_t *level, int32_t ticks);

#endif
