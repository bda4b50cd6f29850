#include "render/render.h"

#include "render/effects.h"
#include "render/figure.h"
#include "render/movers.h"
#include "render/props.h"
#include "render/sky.h"
#include "render/thrift.h"

#define PIXELS_A_PATCH 4 /* in the mean, at the least; past that the sky takes the rest */
#define SHORT_SIGHT F16(2400)
#define FLOW_STEP 128 /* of FIX_ONE in an instant: 30 texels a second */

struct renderer {
    frame_t frame;
    face_pass_t face_pass;
    tile_cache_t tiles;
    haze_t haze;
    drape_t drape;
    crew_t crew;
    depth_t depth;
    veils_t veils;
    movers_t movers;
    const machinery_t *machinery;

    pack_t pack;
    tile_source_t source;
    uint32_t coloured_lift; /* the haze's, when the faces were given their flat colours */
    thrift_t thrift;
    sky_t sky;
    facet_row_t *facet_rows;
    pixel_t **rows; /* where each goes, and then where each is on the canvas */
    region_t figure_regions[SCENE_MAX_FIGURES], prop_regions[SCENE_MAX_PROPS];
    effects_t effects;
    render_cost_t cost;
    bool has_drawn;
    machinery_t first_machinery;

    arena_t memory;
    arena_t sized_memory; /* of all that depends on the picture's size */
};

static int most_patches(int width, int height)
{
    return width * height / PIXELS_A_PATCH;
}

bool renderer_resize(renderer_t *renderer, int width, int height, report_t *report)
{
    arena_t memory = {0};
    frame_t frame = {
        .outline = ARENA_NEW(&memory, outline_row_t, (size_t)height),
        .patches = ARENA_NEW(&memory, patch_t, (size_t)most_patches(width, height) + SKY_PATCHES),
    };
    int32_t *depths = ARENA_NEW(&memory, int32_t, (size_t)(width * height));
    facet_row_t *facet_rows = ARENA_NEW(&memory, facet_row_t, (size_t)height);
    pixel_t **rows = ARENA_NEW(&memory, pixel_t *, 2 * (size_t)height);
    tile_cache_t tiles;
    veils_t veils;
    if (!rows || !frame.outline || !frame.patches || !depths || !facet_rows ||
        !claims_create(&frame.claims, &memory) || !veils_create(&veils, &memory, width, height) ||
        !coverage_create(&frame.coverage, &memory, width, height) ||
        !tile_cache_create(&tiles, &memory, renderer->source.level, width * height)) {
        arena_free(&memory);
        return report_error(report, "picture", 0,
                            "%dx%d does not fit in memory; choose a smaller size", width, height);
    }
    arena_free(&renderer->sized_memory);
    renderer->sized_memory = memory;
    renderer->frame = frame;
    renderer->tiles = tiles;
    renderer->veils = veils;
    renderer->crew.pool = tiles.pool;
    renderer->depth = (depth_t){depths, width, .height = height};
    renderer->facet_rows = facet_rows;
    renderer->drape.rows = renderer->crew.rows = renderer->rows = rows;
    renderer->drape.canvas_rows = rows + height;
    for (uint32_t i = 0; i < renderer->source.level->faces.count; i++)
        renderer->face_pass.looks[i].tile = 0;
    return true;
}

static bool load_level(renderer_t *renderer, const level_t *level, const char *const *folders,
                       report_t *report)
{
    arena_t *memory = &renderer->memory;
    renderer->source =
        (tile_source_t){level, textures_load(memory, level, folders, report), &renderer->haze};
    if (!renderer->source.textures || !sky_load(&renderer->sky, memory, level, folders, report))
        return false;
    look_t *looks = looks_create(memory, &renderer->source);
    if (!looks || !pack_level(&renderer->pack, memory, level) ||
        !movers_create(&renderer->movers, memory, level, &renderer->pack))
        return report_error(report, "picture", 0, "the level's faces do not fit in memory");
    machinery_start(&renderer->first_machinery, level);
    looks_colour_faces(looks, &renderer->pack, &renderer->source);
    renderer->face_pass = (face_pass_t){
        &renderer->frame,      &renderer->crew, &renderer->tiles,         &renderer->haze,
        level->surfaces.items, looks,           .veils = &renderer->veils};
    return true;
}

renderer_t *renderer_create(const level_t *level, const render_options_t *options, report_t *report)
{
    arena_t memory = {0};
    renderer_t *renderer = ARENA_NEW(&memory, renderer_t, 1);
    if (!renderer) {
        report_error(report, "picture", 0, "there is no memory left");
        return NULL;
    }
    renderer->memory = memory;
    if (!load_level(renderer, level, options->folders, report) ||
        !renderer_resize(renderer, options->width, options->height, report)) {
        renderer_destroy(renderer);
        return NULL;
    }
    crew_t *crew = &renderer->crew;
    crew->workers = workers_create(options->threads);
    crew->threads = options->threads;
    crew->portable = options->portable;
    crew->frame = &renderer->frame;
    crew->depth = &renderer->depth;
    crew->drape = &renderer->drape;
    crew->source = &renderer->source;
    return renderer;
}

void renderer_destroy(renderer_t *renderer)
{
    if (!renderer)
        return;
    workers_destroy(renderer->crew.workers);
    arena_free(&renderer->sized_memory);
    arena_t memory = renderer->memory;
    arena_free(&memory);
}

static ambience_t shortened(ambience_t ambience)
{
    ambience.fog_end = int_min(ambience.fog_end, SHORT_SIGHT);
    ambience.fog_start = int_min(ambience.fog_start, ambience.fog_end / 2);
    return ambience;
}

static void begin_frame(renderer_t *renderer, const scene_t *scene)
{
    frame_t *frame = &renderer->frame;
    const level_t *level = renderer->source.level;
    const ambience_t *ambience = scene->ambience ? scene->ambience : &level->world.ambience;
    const int width = frame->coverage.width, height = frame->coverage.height;
    bool is_first = !renderer->has_drawn;
    renderer->has_drawn = true;

    view_set(&frame->view, &scene->viewpoint, width, height);
    frame->world_view = frame->view;
    ambience_t seen = scene->is_short_sighted ? shortened(*ambience) : *ambience;
    haze_set(&renderer->haze, &seen, scene->brightness, scene->viewpoint.eye);
    renderer->face_pass.ends_at_fog = scene->is_short_sighted;
    if (renderer->coloured_lift != renderer->haze.lift)
        looks_colour_faces(renderer->face_pass.looks, &renderer->pack, &renderer->source);
    renderer->coloured_lift = renderer->haze.lift;
    sky_choose(&renderer->sky, level_string(level, ambience->sky), scene->cut || is_first);
    if (scene->cut || is_first)
        renderer->thrift = (thrift_t){TILE_CACHE_UNHURRIED, 0, scene->viewpoint.yaw};
    else
        thrift_plan(&renderer->thrift, &renderer->cost, scene, width * height);
    dress_begin(&renderer->face_pass, renderer->thrift.coarseness);
    tile_cache_begin(&renderer->tiles, &renderer->source, renderer->thrift.allowance);
    renderer->machinery = scene->machinery ? scene->machinery : &renderer->first_machinery;
    renderer->face_pass.flow =
        (fix16_t)(-renderer->machinery->clock * FLOW_STEP % (SURFACE_FLOW_ROOM * FIX_ONE));
    veils_begin(&renderer->veils, frame);
    coverage_clear(&frame->coverage);
    claims_begin(&frame->claims, &frame->coverage);
    frame->next_patch = frame->patches;
    frame->spans_taken = 0;
    frame->patches_left = most_patches(width, height);
}

/* The level's depth is worked out as it is drawn, so the places that need it come first. */
static void place_what_moves(renderer_t *renderer, const scene_t *scene)
{
    const view_t *view = &renderer->frame.world_view;
    depth_t *depth = &renderer->depth;
    depth_forget(depth);
    for (int i = 0; i < scene->figure_count; i++) {
        renderer->figure_regions[i] = figure_region(view, &scene->figures[i]);
        depth_want(depth, &renderer->figure_regions[i]);
    }
    for (int i = 0; i < scene->prop_count; i++) {
        renderer->prop_regions[i] = prop_region(view, &scene->props[i]);
        depth_want(depth, &renderer->prop_regions[i]);
    }
    effects_place(&renderer->effects, scene->particles, view, depth);
    depth_open(depth);
    shadow_place(&renderer->drape, &scene->shadow, view);
}

static void lay_out_level(void *context)
{
    renderer_t *renderer = context;
    const frame_t *frame = &renderer->frame;
    render_cost_t *cost = &renderer->cost;
    cost->faces =
        movers_walk_with_level(&renderer->movers, &renderer->face_pass, renderer->machinery);
    moving_patches_finish(&renderer->movers.patches, &renderer->crew, &renderer->veils);
    sky_draw(&renderer->sky, &renderer->crew, renderer->machinery->clock);
    cost->patches =
        most_patches(frame->view.width, frame->view.height) + SKY_PATCHES - frame->patches_left;
    cost->spans = frame->spans_taken;
    cost->depths = renderer->depth.pixels;
    cost->claims = frame->claims.count;
    cost->texels = renderer->tiles.texels_painted;
}

static void choose_rows(renderer_t *renderer, const scene_t *scene, const canvas_t *canvas)
{
    if (scene->shortcut)
        effects_avoid(&renderer->effects, scene->shortcut);
    if (scene->shortcut && scene->tint > 0)
        tint_avoid(scene->shortcut, canvas);
    rows_choose(renderer->rows, canvas, scene->shortcut);
    if (!rect_is_empty(renderer->drape.rect))
        rows_choose(renderer->rows + canvas->height, canvas, NULL);
}

static void draw_what_moves(renderer_t *renderer, const scene_t *scene)
{
    const view_t *view = &renderer->frame.world_view;
    const model_pass_t pass = {view,
                               &renderer->source.level->world,
                               &renderer->haze,
                               &renderer->depth,
                               renderer->rows,
                               renderer->facet_rows};
    streaks_draw(&renderer->effects, view, renderer->rows);
    if (scene->rope)
        line_draw(scene->rope, view, renderer->rows);
    for (int i = 0; i < scene->figure_count; i++)
        figure_draw(&pass, &scene->figures[i], &renderer->figure_regions[i]);
    for (int i = 0; i < scene->prop_count; i++)
        prop_draw(&pass, &scene->props[i], &renderer->prop_regions[i]);
    puffs_draw(&renderer->effects, &renderer->depth, renderer->rows);
}

void renderer_draw(renderer_t *renderer, const scene_t *scene, const canvas_t *canvas)
{
    begin_frame(renderer, scene);
    place_what_moves(renderer, scene);
    choose_rows(renderer, scene, canvas);
    crew_draw(&renderer->crew, lay_out_level, renderer);
    veils_draw(&renderer->veils, &renderer->crew);
    draw_what_moves(renderer, scene);
    if (scene->tint > 0)
        tint_draw(scene->tint, canvas);
    for (int i = 0; i < scene->line_count; i++)
        line_draw(&scene->lines[i], &renderer->frame.world_view, renderer->rows);
}

const frame_t *renderer_frame(const renderer_t *renderer)
{
    return &renderer->frame;
}

render_cost_t renderer_cost(const renderer_t *renderer)
{
    return renderer->cost;
}
