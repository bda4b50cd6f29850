/* What the player sees of a simulation: the level, the runner, a ghost, the things to collect and
 * the dust. It keeps the state that only pictures need, and never changes the simulation. */
#ifndef SHOW_STAGE_H
#define SHOW_STAGE_H

#include "render/render.h"
#include "sim/run.h"

typedef struct stage stage_t;

/* All zeros is the game's own view. */
typedef struct {
    const viewpoint_t *viewpoint; /* in place of the simulation's camera */
    bool cut;                     /* as in scene_t; a reset or a respawn needs none */
    fix16_t brightness;           /* as in scene_t */
    const line_t *lines;
    int line_count;
    bool is_short_sighted; /* as in scene_t */
    shortcut_t *shortcut;  /* as in scene_t */
} stage_view_t;

/* What the simulation does not decide. The stage's owner may change it at any time. */
typedef struct {
    const scarf_colours_t *scarf; /* NULL for the red one */
    bool is_best_time;            /* so the runner cheers at the finish */
    const run_t *guide;           /* if not NULL, it is shown in place of the ghost */
    uint32_t guide_tick;
} stage_extras_t;

/* NULL on failure. `level` must outlive the stage. */
stage_t *stage_create(const level_t *level, const render_options_t *options, report_t *report);
void stage_destroy(stage_t *stage);

stage_extras_t *stage_extras(stage_t *stage);

/* On failure the old size stays. */
bool stage_resize(stage_t *stage, int width, int height, report_t *report);

/* The next picture does not follow from the last, though the simulation does. */
void stage_cut(stage_t *stage);

/* Starts again from `sim` as it is, with no blend: after a start, a restore or a rewind. */
void stage_reset(stage_t *stage, const sim_t *sim, const tuning_t *tuning);

/* Follows each sim_tick, whether or not a picture is drawn. `ghost` may be NULL. */
void stage_tick(stage_t *stage, const sim_t *sim, const tuning_t *tuning, const run_t *ghost);

void stage_draw(stage_t *stage, const sim_t *sim, const stage_view_t *view, const canvas_t *canvas);

render_cost_t stage_cost(const stage_t *stage);

#endif
