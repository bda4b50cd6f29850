/* The debug view: what the runner touches and probes, the last jump, and control of time. */
#ifndef PLAY_DEBUG_H
#define PLAY_DEBUG_H

#include "input/controls.h"
#include "play/play.h"

#define DEBUG_HISTORY_TICKS (10 * TICKS_PER_SECOND)
#define DEBUG_ARC_POINTS 120
#define DEBUG_MAX_LINES 512

/* All zeros is a view with nothing to rewind. */
typedef struct {
    bool frozen;
    viewpoint_t eye; /* the free camera, while frozen */

    sim_t history[DEBUG_HISTORY_TICKS];
    int newest, history_count;

    probe_log_t probes; /* of the last tick */
    vec3_t arc[DEBUG_ARC_POINTS];
    int arc_count;
    bool in_the_air;

    line_t lines[DEBUG_MAX_LINES];
    int line_count;
} debug_t;

/* Before each tick of play. */
void debug_remember(debug_t *debug, const sim_t *sim);

/* False if there is nothing left to go back to. */
bool debug_rewind(debug_t *debug, sim_t *sim);

void debug_fly(debug_t *debug, const controls_t *controls, const input_t *input);

/* Fills `lines`. */
void debug_outline(debug_t *debug, const play_t *play);

void debug_draw_figures(const debug_t *debug, const play_t *play, const pen_t *pen);

#endif
