#include "game/stage.h"

#include <stdlib.h>

struct stage {
    renderer_t *renderer;
    bool cut;
};

stage_t *stage_create(const level_t *level, const render_options_t *options, report_t *report)
{
    stage_t *stage = calloc(1, sizeof *stage);
    if (!stage) {
        report_error(report, "picture", 0, "there is no memory left");
        return NULL;
    }
    stage->renderer = renderer_create(level, options, report);
    if (stage->renderer)
        return stage;
    free(stage);
    return NULL;
}

void stage_destroy(stage_t *stage)
{
    if (stage)
        renderer_destroy(stage->renderer);
    free(stage);
}

void stage_reset(stage_t *stage, const sim_t *sim, const tuning_t *tuning)
{
    (void)sim, (void)tuning;
    stage->cut = true;
}

void stage_tick(stage_t *stage, const sim_t *sim, const tuning_t *tuning, const run_t *ghost)
{
    (void)tuning, (void)ghost;
    stage->cut |= sim->race.events & RACE_RESPAWNED;
}

void stage_draw(stage_t *stage, const sim_t *sim, const stage_view_t *view, const canvas_t *canvas)
{
    scene_t scene = {view->viewpoint ? *view->viewpoint : sim->camera.view, view->cut || stage->cut,
                     .brightness = view->brightness};
    stage->cut = false;
    renderer_draw(stage->renderer, &scene, canvas);
}

render_cost_t stage_cost(const stage_t *stage)
{
    return renderer_cost(stage->renderer);
}
