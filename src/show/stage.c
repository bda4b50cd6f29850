#include "show/stage.h"

#include "level/trace.h"
#include "render/colour.h"
#include "show/things.h"
#include "sim/ghost.h"

#include <stdlib.h>

#define SHADOW_RADIUS F16(13)
#define SHADOW_DARKNESS F16(0.56)
#define SHADOW_REACH F16(4000)
#define SHADOW_SHRINKS_BY F16(400) /* of height */
#define SUN_REACH F16(1500)
#define SUN_TICKS 4 /* between two looks at the sun */
#define GHOST_CLEAR_OF_EYE F16(70)
#define FOG_STEP_TICKS 10
#define FOG_STEP F16(0.22)
#define LIMBS_REACH F16(100)
#define ROPE_COLOUR 0x4a2c18
#define MISS_TICKS 10
#define GLAD_TICKS (12 * TICKS_PER_SECOND)

struct stage {
    const level_t *level;
    renderer_t *renderer;
    bool cut;
    stage_extras_t extras;

    anim_t runner;
    particles_t particles;
    fix16_t sunlight, sunlight_goal;
    int miss_ticks; /* left in which a shot that took no hold is reeled in */
    vec3_t miss_point;

    bool has_ghost;
    uint32_t ghost_clock; /* the race clock, but it runs on after the finish */
    player_t ghost;
    anim_t ghost_anim;

    ambience_t ambience;
};

stage_t *stage_create(const level_t *level, const render_options_t *options, report_t *report)
{
    stage_t *stage = calloc(1, sizeof *stage);
    if (!stage) {
        report_error(report, "picture", 0, "there is no memory left");
        return NULL;
    }
    stage->level = level;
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

stage_extras_t *stage_extras(stage_t *stage)
{
    return &stage->extras;
}

bool stage_resize(stage_t *stage, int width, int height, report_t *report)
{
    return renderer_resize(stage->renderer, width, height, report);
}

static vec3_t chest_of(const player_t *player)
{
    return vec3_raised(player->position, player->height / 2);
}

static fix16_t sunlight_on(const level_t *level, const player_t *player)
{
    vec3_t ray = vec3_scale(level->world.to_sun, SUN_REACH);
    return trace_sweep(level, shape_ray(), chest_of(player), ray).hit ? 0 : FIX_ONE;
}

static void animate(anim_t *anim, bool goes_on, const player_t *player, const level_t *level,
                    const sim_t *sim, const tuning_t *tuning)
{
    terrain_room_t room;
    const terrain_t terrain =
        terrain_around(&room, level, &sim->machinery, player->position, LIMBS_REACH);
    (goes_on ? anim_tick : anim_reset)(anim, player, &terrain, tuning);
}

void stage_cut(stage_t *stage)
{
    stage->cut = true;
}

void stage_reset(stage_t *stage, const sim_t *sim, const tuning_t *tuning)
{
    stage->cut = true;
    animate(&stage->runner, false, &sim->player, stage->level, sim, tuning);
    stage->particles = (particles_t){0};
    stage->sunlight = stage->sunlight_goal = sunlight_on(stage->level, &sim->player);
    stage->miss_ticks = 0;
    stage->has_ghost = false;
    stage->ghost_clock = (uint32_t)sim->race.ticks;
    stage->ambience = *race_ambience(&sim->race, stage->level);
}

/* In steps, since each one has the whole picture lit again. */
static void approach_ambience(ambience_t *ambience, const ambience_t *goal)
{
    const int32_t colour_step = 8;
    uint32_t colour = 0;
    for (int i = 0; i < 3; i++)
        colour =
            colour << 8 | (uint32_t)fix_approach(colour_channel(ambience->fog_colour, i),
                                                 colour_channel(goal->fog_colour, i), colour_step);
    fix16_t step = fix_mul(fix16_min(ambience->fog_end, goal->fog_end), FOG_STEP / 2);
    *ambience =
        (ambience_t){colour, fix_approach(ambience->fog_start, goal->fog_start, step),
                     fix_approach(ambience->fog_end, goal->fog_end, step), goal->sky, goal->music};
}

static void follow_ghost(stage_t *stage, const sim_t *sim, const tuning_t *tuning, const run_t *run)
{
    bool had_ghost = stage->has_ghost;
    if (!had_ghost)
        stage->ghost = (player_t){0};
    vec3_t from = stage->ghost.position;
    stage->ghost_clock = sim->race.finished ? stage->ghost_clock + 1 : (uint32_t)sim->race.ticks;
    uint32_t tick = stage->ghost_clock + (run ? (uint32_t)run->idle_ticks : 0);
    if (stage->extras.guide) {
        run = stage->extras.guide;
        tick = stage->extras.guide_tick;
    }
    stage->has_ghost = run && ghost_follow(&stage->ghost, run, tick, stage->level, &sim->machinery);
    bool goes_on = had_ghost && !ghost_has_jumped(&stage->ghost, from);
    if (stage->has_ghost)
        animate(&stage->ghost_anim, goes_on, &stage->ghost, stage->level, sim, tuning);
}

static void celebrate(stage_t *stage, const sim_t *sim)
{
    static const struct {
        uint32_t event, colour;
    } bursts[] = {
        {RACE_COLLECTED, 0xffe060}, {RACE_CHECKPOINT, 0x90ffa0}, {RACE_FINISHED, 0xffffff}};
    for (size_t i = 0; i < COUNT_OF(bursts); i++)
        if (sim->race.events & bursts[i].event)
            particles_burst(&stage->particles, chest_of(&sim->player), bursts[i].colour);
    bool is_glad =
        sim->race.finished && stage->ghost_clock - (uint32_t)sim->race.ticks < GLAD_TICKS;
    stage->runner.mood = !is_glad                     ? MOOD_NONE
                         : stage->extras.is_best_time ? MOOD_ELATED
                                                      : MOOD_PLEASED;
}

void stage_tick(stage_t *stage, const sim_t *sim, const tuning_t *tuning, const run_t *ghost)
{
    const player_t *player = &sim->player;
    if (sim->race.events & (RACE_RESPAWNED | RACE_TELEPORTED))
        stage_reset(stage, sim, tuning);
    celebrate(stage, sim);
    animate(&stage->runner, true, player, stage->level, sim, tuning);
    particles_tick(&stage->particles, player, &stage->runner, &sim->camera.view);
    follow_ghost(stage, sim, tuning, ghost);

    if (sim->ticks % SUN_TICKS == 0)
        stage->sunlight_goal = sunlight_on(stage->level, player);
    stage->sunlight =
        fix_approach(stage->sunlight, stage->sunlight_goal, FIX_ONE / (2 * SUN_TICKS));
    if (sim->ticks % FOG_STEP_TICKS == 0)
        approach_ambience(&stage->ambience, race_ambience(&sim->race, stage->level));
    stage->miss_ticks = int_max(stage->miss_ticks - 1, 0);
    if (player->events & EVENT_HOOK_MISS) {
        stage->miss_ticks = MISS_TICKS;
        stage->miss_point = player->hook_point;
    }
}

/* A sphere finds the floor, so that the shadow stays on a ledge that the runner is half off. */
static shadow_t shadow_of(const level_t *level, const sim_t *sim)
{
    const player_t *player = &sim->player;
    const fix16_t radius = F16(6);
    vec3_t start = vec3_raised(player->position, 2 * radius);
    trace_t trace = {.end = vec3_raised(player->position, radius), .hit = true};
    if (!state_is_grounded(player_stance(player))) {
        terrain_room_t room;
        const terrain_t terrain =
            terrain_around(&room, level, &sim->machinery, vec3_raised(start, -SHADOW_SHRINKS_BY),
                           SHADOW_SHRINKS_BY);
        trace = terrain_sweep(&terrain, shape_sphere(radius), start, vec3(0, 0, -SHADOW_REACH));
    }
    if (!trace.hit)
        return (shadow_t){0};
    fix16_t far = fix_share(start.z - trace.end.z, 0, SHADOW_SHRINKS_BY);
    return (shadow_t){vec3_raised(trace.end, -radius),
                      fix_lerp(SHADOW_RADIUS, SHADOW_RADIUS * 5 / 6, far),
                      fix_lerp(SHADOW_DARKNESS, SHADOW_DARKNESS * 5 / 6, far)};
}

static void add_figures(scene_t *scene, const stage_t *stage, const sim_t *sim, bool own_camera)
{
    fix16_t fade = sim->camera.first_person ? FIX_ONE : sim->camera.fade;
    scene->figures[scene->figure_count++] =
        (figure_t){&stage->runner,         false,
                   stage->sunlight,        own_camera ? fade : 0,
                   .has_silhouette = true, .scarf = stage->extras.scarf};
    int32_t ghost_distance = things_distance(scene, chest_of(&stage->ghost));
    if (stage->has_ghost && ghost_distance < THINGS_RANGE)
        scene->figures[scene->figure_count++] =
            (figure_t){&stage->ghost_anim, true, FIX_ONE,
                       .fade = FIX_ONE - fix_share(ghost_distance * FIX_ONE, GHOST_CLEAR_OF_EYE / 2,
                                                   GHOST_CLEAR_OF_EYE)};
}

void stage_draw(stage_t *stage, const sim_t *sim, const stage_view_t *view, const canvas_t *canvas)
{
    const player_t *player = &sim->player;
    scene_t scene = {
        .viewpoint = view->viewpoint ? *view->viewpoint : sim->camera.view,
        .cut = view->cut || stage->cut,
        .machinery = &sim->machinery,
        .ambience = &stage->ambience,
        .brightness = view->brightness,
        .tint = view->viewpoint ? 0 : sim->camera.aim_blend,
        .shadow = shadow_of(stage->level, sim),
        .particles = &stage->particles,
        .lines = view->lines,
        .line_count = view->line_count,
        .is_short_sighted = view->is_short_sighted,
        .shortcut = view->shortcut,
    };
    add_figures(&scene, stage, sim, !view->viewpoint);
    things_add(&scene, stage->level, sim);

    line_t rope = {anim_limb_end(&stage->runner, LIMB_HANDS + RIGHT), player->hook_point,
                   ROPE_COLOUR};
    if (player->state != STATE_HOOK)
        rope.to = vec3_lerp(rope.from, stage->miss_point, stage->miss_ticks * FIX_ONE / MISS_TICKS);
    if (player->state == STATE_HOOK || stage->miss_ticks > 0)
        scene.rope = &rope;
    stage->cut = false;
    renderer_draw(stage->renderer, &scene, canvas);
}

render_cost_t stage_cost(const stage_t *stage)
{
    return renderer_cost(stage->renderer);
}
