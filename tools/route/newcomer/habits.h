/* A newcomer's play: straight at what comes next, loosely timed, with no steering in the air. */
#ifndef NEWCOMER_HABITS_H
#define NEWCOMER_HABITS_H

#include "route/route.h"

typedef struct {
    uint32_t chance;
    /* Drawn again at each change of state. */
    turn_t aslant;    /* the error in the heading */
    fix16_t lead;     /* how far before an edge jump is pressed; below zero, it is after */
    int32_t patience; /* from 0 to 100: how late in its window any other press comes */

    state_t state;
    int32_t ticks; /* in that state */
    input_t last;
} habits_t;

/* The next tick's input, on the way to `goal`. */
input_t habits_play(habits_t *habits, const sim_t *sim, const level_t *level,
                    const waypoint_t *goal);

#endif
