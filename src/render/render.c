#include "render/render.h"

#include "render/crew.h"
#include "render/effects.h"
#include "render/figure.h"
#include "render/props.h"
#include "render/shadow.h"
#include "render/sky.h"
#include "render/walk.h"

#define PIXELS_A_PATCH 4 /* in the mean, at the least; past that the sky takes the rest */

struct renderer {
    arena_t memory;
    crew_t crew;

    frame_t frame;
    haze_t haze;
    tile_cache_t tiles;
    face_pass_t face_pass;
    sky_t sky;
    depth_t depth;
    facets_t facets;
    puffs_t puffs;
    const scene_t *scene;
    bool has_drawn;
};

static bool make_room(renderer_t *renderer, const level_t *level, int width, int height)
{
    arena_t *memory = &renderer->memory;
    frame_t *frame = &renderer->frame;
    size_t patches = (size_t)(width * height / PIXELS_A_PATCH);
    frame->outline = ARENA_NEW(memory, outline_row_t, (size_t)height);
    frame->patches = ARENA_NEW(memory, patch_t, patches + SKY_PATCHES);
    renderer->depth =
        (depth_t){ARENA_NEW(memory, int32_t, (size_t)(width * height)), width, .height = height};
    if (!frame->outline || !frame->patches || !renderer->depth.values)
        return false;
    frame->patches_end = frame->patches + patches;
    renderer->face_pass =
        (face_pass_t){frame, level, .tiles = &renderer->tiles, .haze = &renderer->haze};
    return coverage_create(&frame->coverage, memory, width, height) &&
           tile_cache_create(&renderer->tiles, memory, level, width * height) &&
           face_pass_prepare(&renderer->face_pass, memory);
}

renderer_t *renderer_create(const level_t *level, const render_options_t *options, report_t *report)
{
    arena_t memory = {0};
    renderer_t *renderer = ARENA_NEW(&memory, renderer_t, 1);
    if (renderer)
        renderer->memory = memory;
    if (!renderer || !make_room(renderer, level, options->width, options->height)) {
        report_error(report, "picture", 0, "%dx%d does not fit in memory; choose a smaller size",
                     options->width, options->height);
        renderer_destroy(renderer);
        return NULL;
    }
    renderer->face_pass.textures =
        textures_load(&renderer->memory, level, options->folders, report);
    if (!renderer->face_pass.textures ||
        !sky_load(&renderer->sky, &renderer->memory, level, options->folders, report)) {
        renderer_destroy(renderer);
        return NULL;
    }
    renderer->crew.portable = options->portable;
    renderer->crew.workers = workers_create(options->threads);
    renderer->crew.threads = options->threads;
    renderer->crew.face_pass = &renderer->face_pass;
    return renderer;
}

void renderer_destroy(renderer_t *renderer)
{
    if (!renderer)
        return;
    workers_destroy(renderer->crew.workers);
    arena_t memory = renderer->memory;
    arena_free(&memory);
}

static void begin_frame(renderer_t *renderer, const scene_t *scene)
{
    frame_t *frame = &renderer->frame;
    face_pass_t *face_pass = &renderer->face_pass;
    const level_t *level = face_pass->level;
    const ambience_t *ambience = scene->ambience ? scene->ambience : &level->world.ambience;
    bool cut = scene->cut || !renderer->has_drawn;
    int last_patches = renderer_cost(renderer).patches;
    renderer->has_drawn = true;
    renderer->scene = scene;

    view_set(&frame->view, &scene->viewpoint, frame->coverage.width, frame->coverage.height);
    haze_set(&renderer->haze, ambience, scene->brightness, scene->viewpoint.eye);
    face_pass_begin(face_pass);
    sky_choose(&renderer->sky, level_string(level, ambience->sky), cut);
    tile_cache_begin(&renderer->tiles, &renderer->haze, cut, last_patches);
    coverage_clear(&frame->coverage);
    frame->next_patch = frame->patches;
}

/* All that can be done before any pixel is written. */
static void lay_out(void *context)
{
    renderer_t *renderer = context;
    const scene_t *scene = renderer->scene;
    walk_level(&renderer->face_pass);
    sky_draw(&renderer->sky, &renderer->frame);

    const frame_t *frame = &renderer->frame;
    const model_pass_t model_pass = {&frame->view, &renderer->face_pass.level->world,
                                     &renderer->haze, &renderer->facets, &renderer->depth};
    for (int i = 0; i < scene->figure_count; i++)
        figure_add(&model_pass, &scene->figures[i]);
    for (int i = 0; i < scene->prop_count; i++)
        prop_add(&model_pass, &scene->props[i]);
    puffs_place(&renderer->puffs, scene->particles, &frame->view, &renderer->depth);
    depth_fill(&renderer->depth, frame);
}

void renderer_draw(renderer_t *renderer, const scene_t *scene, const canvas_t *canvas)
{
    const view_t *view = &renderer->frame.view;
    begin_frame(renderer, scene);
    crew_draw(&renderer->crew, canvas, lay_out, renderer);
    shadow_draw(&scene->shadow, &renderer->frame, canvas);
    if (scene->particles)
        streaks_draw(scene->particles, view, canvas);
    if (scene->rope)
        line_draw(scene->rope, SPREAD_ONE, view, canvas);
    facets_draw(&renderer->facets, &renderer->frame, &renderer->depth, canvas);
    puffs_draw(&renderer->puffs, &renderer->depth, canvas);
    tint_draw(scene->tint, canvas);
    for (int i = 0; i < scene->line_count; i++)
        line_draw(&scene->lines[i], SPREAD_ONE, view, canvas);
}

const frame_t *renderer_frame(const renderer_t *renderer)
{
    return &renderer->frame;
}

render_cost_t renderer_cost(const renderer_t *renderer)
{
    const frame_t *frame = &renderer->frame;
    render_cost_t cost = {0};
    if (!renderer->has_drawn)
        return cost;
    cost.patches = (int)(frame->next_patch - frame->patches);
    cost.spans = (int)(frame->coverage.next_span - frame->coverage.spans);
    cost.texels = renderer->tiles.texels_painted;
    return cost;
}
