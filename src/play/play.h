/* A simulation in motion, and what follows it tick by tick to show and record it. An attempt, a
 * run that is watched and handhold-sim all go through here. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "content/loaded_level.h"
#include "show/hud.h"
#include "show/stage.h"

/* Its owner fills in the first group, calls play_restart, and frees what it put there. */
typedef struct {
    loaded_level_t *loaded;
    stage_t *stage;      /* NULL to draw nothing */
    run_t *recording;    /* may be NULL */
    const run_t *ghost;  /* may be NULL */
    probe_log_t *probes; /* may be NULL */
    tuning_t tuning;

    sim_t sim;
    hud_t hud;
    bool recording_is_whole; /* its inputs lead from the start to `sim` */
} play_t;

typedef struct {
    int width, height, threads;
} picture_format_t;

/* With the level's own textures before the shipped ones. NULL on failure. */
stage_t *play_create_stage(const loaded_level_t *loaded, const places_t *places,
                           const picture_format_t *format, report_t *report);

void play_restart(play_t *play);
void play_tick(play_t *play, const input_t *input);

/* A tick in which the runner follows the poses of `run`; see ghost_lead. */
void play_pose(play_t *play, const run_t *run);

/* Call it after changing `sim` by any other means than a tick. */
void play_jump_cut(play_t *play);

#endif
