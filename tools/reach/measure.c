/* Playing a feat. */
#include "compile/compile.h"
#include "reach/feat.h"

#include <stdlib.h>

#define COARSE_STEP 16
#define GIVE_UP_AFTER 200
#define LARGEST 3200
#define GRID 4
#define JUMP_BEFORE_WALL F16(0.25) /* seconds */
#define SLIDE_BEFORE_EDGE F16(0.1)
#define SLIDE_BEFORE_TUNNEL F16(0.25)
#define AIM_BEFORE_EDGE F16(0.06)
#define VEER_TICKS 24
#define CLING_TICKS 8
#define AIM_TICKS 30
#define HOOK_BELOW_TOP F16(32)
#define FALLEN F16(120) /* below the start and the goal */

typedef struct {
    const feat_t *feat;
    const tuning_t *tuning;
    const materials_t *materials;
    report_t *report;
    reach_t latest;
} trial_t;

typedef struct {
    input_t input;
    int jumps;
    int ticks_since_jump;
} hands_t;

static void write_block(const block_t *block, buffer_t *map)
{
    buffer_printf(map, "{\n");
    for (int side = 0; side < 6; side++) {
        int axis = side / 2, is_high = side % 2;
        for (int corner = 0; corner < 3; corner++) {
            int point[3] = {0};
            point[axis] = is_high ? block->high[axis] : block->low[axis];
            if (corner != 1)
                point[(axis + ((corner == 0) == is_high ? 1 : 2)) % 3] = 64;
            buffer_printf(map, "( %d %d %d ) ", point[0], point[1], point[2]);
        }
        buffer_printf(map, "%s 0 0 0 8 8\n", block->texture);
    }
    buffer_printf(map, "}\n");
}

static bool build(const trial_t *trial, const scene_t *scene, level_t *level)
{
    buffer_t map = {0}, lvl = {0};
    buffer_printf(&map, "{\n\"classname\" \"worldspawn\"\n");
    for (int i = 0; i < scene->count; i++)
        write_block(&scene->blocks[i], &map);
    buffer_printf(&map, "}\n{\n\"classname\" \"info_player_start\"\n\"origin\" \"%d %d %d\"\n}\n",
                  scene->start[0], scene->start[1], scene->start[2] + 24);
    compile_options_t options = {.fast = true, .threads = 1};
    const char *name = trial->feat->name;
    bool built = (!map.failed || report_error(trial->report, name, 0, "out of memory")) &&
                 compile_text(name, (const char *)map.data, &options, &lvl, trial->report) &&
                 level_open(level, name, lvl.data, lvl.size, trial->report);
    for (uint32_t i = 0; built && i < level->textures.count; i++)
        level->texture_flags[i] =
            materials_find(trial->materials, level_texture_name(level, i)).flags;
    buffer_free(&map);
    buffer_free(&lvl);
    return built;
}

/* Whether the runner will be at x = 0 within `seconds`. */
static bool is_near_mark(const player_t *player, fix16_t seconds)
{
    return player->position.x + fix_mul(player->velocity.x, seconds) >= 0;
}

static bool wants_jump(const trial_t *trial, const player_t *player, const hands_t *hands)
{
    uint32_t play = trial->feat->play;
    if (state_is_grounded(player->state)) {
        bool at_wall = trial->feat->obstacle == OBSTACLE_WALL;
        return (play & PLAY_JUMP) && hands->jumps == 0 &&
               is_near_mark(player, at_wall ? JUMP_BEFORE_WALL : 0);
    }
    if (player->state == STATE_WALL_RUN)
        return (play & PLAY_ONE_BOOST) && hands->jumps == 1 && player->progress > F16(0.8);
    if (player->state == STATE_CLING)
        return ((play & PLAY_WALL_JUMPS) || ((play & PLAY_ONE_LEAP) && hands->jumps == 1)) &&
               player->state_ticks >= CLING_TICKS * FIX_ONE;
    if (player->state == STATE_AIR)
        return (play & PLAY_WALL_JUMPS) && player->blocked && hands->jumps > 0;
    return (play & PLAY_WALL_JUMPS) && player->state == STATE_WALL_SLIDE;
}

static input_t shoot(const trial_t *trial, const sim_t *sim)
{
    const scene_t *scene = &trial->latest.scene;
    vec3_t mark = vec3(scene->goal_x * FIX_ONE, 0, scene->goal_z * FIX_ONE - HOOK_BELOW_TOP);
    turn_t error = vec3_pitch(vec3_sub(mark, sim->camera.view.eye)) - sim->camera.view.pitch;
    bool fires = sim->player.state == STATE_AIM &&
                 sim->player.state_ticks >= AIM_TICKS * sim->player.time_scale;
    return (input_t){.turn_up = (int16_t)(error / FIX_ONE),
                     .buttons = BUTTON_AIM | (fires ? BUTTON_JUMP : 0)};
}

static input_t choose_input(const trial_t *trial, const sim_t *sim, const hands_t *hands)
{
    const player_t *player = &sim->player;
    uint32_t play = trial->feat->play;
    input_t input = {.move_forward = INPUT_AXIS_MAX};
    if ((play & PLAY_HOOK) && hands->jumps == 0 && player->state != STATE_HOOK &&
        is_near_mark(player, AIM_BEFORE_EDGE))
        return shoot(trial, sim);

    bool rising =
        player->state == STATE_AIR && player->launch == LAUNCH_JUMP && player->velocity.z > 0;
    if (hands->input.buttons & BUTTON_JUMP ? rising : wants_jump(trial, player, hands))
        input.buttons |= BUTTON_JUMP;
    if ((play & PLAY_VEER) && hands->jumps == 1 && player->state == STATE_AIR &&
        hands->ticks_since_jump < VEER_TICKS)
        input.move_right = -INPUT_AXIS_MAX;
    if ((play & PLAY_SLIDE) && player->state == STATE_GROUND && player->position.x < 0 &&
        is_near_mark(player, play & PLAY_JUMP ? SLIDE_BEFORE_EDGE : SLIDE_BEFORE_TUNNEL))
        input.buttons |= BUTTON_DUCK;
    if ((play & PLAY_GRAB) && player->state == STATE_GROUND)
        input.buttons |= BUTTON_GRAB;
    return input;
}

static bool is_foul(const trial_t *trial, const player_t *player)
{
    uint32_t play = trial->feat->play;
    return (player->events & (EVENT_STAGGER | EVENT_EXHAUSTED)) || player->state == STATE_CROUCH ||
           ((play & PLAY_FEET_ONLY) && state_is_on_wall(player->state)) ||
           ((play & PLAY_NO_HANG) && player->state == STATE_HANG) ||
           player->position.z < int_min(trial->latest.scene.goal_z, 0) * FIX_ONE - FALLEN;
}

static bool play(trial_t *trial, const level_t *level)
{
    reach_t *reach = &trial->latest;
    tuning_t tuning = *trial->tuning;
    tuning.sprint.automatic = !(trial->feat->play & PLAY_WALK);
    tuning.camera.first_person = tuning.auto_turn.enabled = tuning.follow.enabled = false;
    sim_t sim;
    const player_t *player = &sim.player;
    hands_t hands = {0};
    sim_start(&sim, level, &tuning);
    for (reach->ticks = 0; reach->ticks < TRIAL_MAX_TICKS;) {
        hands.input = choose_input(trial, &sim, &hands);
        sim_tick(&sim, level, &tuning, &hands.input);
        hands.jumps += (player->events & EVENT_LAUNCH) != 0;
        hands.ticks_since_jump = player->events & EVENT_LAUNCH ? 0 : hands.ticks_since_jump + 1;
        reach->path[reach->ticks].position = player->position;
        reach->path[reach->ticks++].state = player->state;
        if (is_foul(trial, player) || sim.race.falls > 0)
            return false;
        if (player->state == STATE_GROUND && player->position.x > reach->scene.goal_x * FIX_ONE &&
            fix_abs(player->position.z - reach->scene.goal_z * FIX_ONE) < FIX_HALF)
            return true;
    }
    return false;
}

static bool try_size(trial_t *trial, int size, reach_t *best)
{
    trial->latest.size = size;
    trial->latest.scene = feat_scene(trial->feat, size);
    level_t level;
    if (!build(trial, &trial->latest.scene, &level))
        return false;
    bool done = play(trial, &level);
    level_close(&level);
    if (done)
        *best = trial->latest;
    return done;
}

bool feat_measure(const feat_t *feat, const tuning_t *tuning, const materials_t *materials,
                  reach_t *reach, report_t *report)
{
    trial_t *trial = calloc(1, sizeof *trial);
    if (!trial)
        return report_error(report, feat->name, 0, "out of memory");
    trial->feat = feat;
    trial->tuning = tuning;
    trial->materials = materials;
    trial->report = report;
    int errors = report->errors;
    reach->size = reach->ticks = 0;
    reach->scene = feat_scene(feat, COARSE_STEP);
    /* A chain can fail at one size and work at a larger one, as its last jump falls. */
    for (int size = COARSE_STEP; size < reach->size + GIVE_UP_AFTER && size <= LARGEST;
         size += COARSE_STEP)
        try_size(trial, size, reach);
    while (reach->size < LARGEST && try_size(trial, reach->size + 1, reach))
        continue;
    reach->unbounded = reach->size >= LARGEST;
    free(trial);
    return report->errors == errors;
}

int reach_with_room(const reach_t *reach)
{
    return reach->size * 4 / 5 / GRID * GRID;
}
