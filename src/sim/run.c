#include "sim/run.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    HALF_UNIT_SHIFT = FIX_BITS - 1,
    YAW_SHIFT = 24,
};

bool run_create(run_t *run, int32_t capacity, report_t *report)
{
    *run = (run_t){.capacity = capacity};
    if (capacity > RUN_MAX_TICKS)
        return report_error(report, "run", 0, "%" PRId32 " ticks is more than the limit of %d",
                            capacity, RUN_MAX_TICKS);
    size_t ticks = (size_t)capacity;
    run->pads = ARENA_NEW(&run->memory, run_pad_t, ticks + 1);
    run->turns = ARENA_NEW(&run->memory, run_turn_t, ticks + 1);
    run->poses = ARENA_NEW(&run->memory, run_pose_t, ticks / RUN_POSE_TICKS + 1);
    run->checks = ARENA_NEW(&run->memory, uint32_t, ticks / RUN_CHECK_TICKS + 1);
    if (run->pads && run->turns && run->poses && run->checks)
        return true;
    run_free(run);
    return report_error(report, "run", 0, "there is not enough memory for it");
}

void run_free(run_t *run)
{
    arena_free(&run->memory);
    *run = (run_t){0};
}

void run_begin(run_t *run, const char *level_name, const level_t *level, const tuning_t *tuning)
{
    /* A run names a level by its file, and one folder at most. */
    while (strchr(level_name, '/') != strrchr(level_name, '/'))
        level_name = strchr(level_name, '/') + 1;
    (void)snprintf(run->level, sizeof run->level, "%s", level_name);
    run->physics_version = PHYSICS_VERSION;
    run->level_hash = level_play_hash(level);
    run->tuning_hash = tuning_hash(tuning);
    run->tuning = *tuning;
    run->flags = run->end_hash = 0;
    run->ticks = run->clock_ticks = run->idle_ticks = 0;
}

input_t run_input(const run_t *run, int32_t tick)
{
    const run_pad_t *pad = &run->pads[tick];
    const run_turn_t *turn = &run->turns[tick];
    return (input_t){pad->move_right, pad->move_forward, pad->look_right, pad->look_up,
                     turn->right,     turn->up,          pad->buttons};
}

void run_set_input(const run_t *run, int32_t tick, const input_t *input)
{
    run->pads[tick] = (run_pad_t){input->move_right, input->move_forward, input->look_right,
                                  input->look_up, (uint8_t)input->buttons};
    run_turn_t *turn = &run->turns[tick];
    if (turn->right != input->turn_right || turn->up != input->turn_up)
        *turn = (run_turn_t){input->turn_right, input->turn_up};
}

static run_pose_t pose_of(const sim_t *sim, const level_t *level)
{
    const player_t *player = &sim->player;
    const uint32_t mover = player_stance(player) == STATE_HOOK ? MOVER_NONE : player->ride.mover;
    vec3_t feet = player->position;
    angle_t yaw = player->yaw;
    if (mover != MOVER_NONE) {
        placement_t placement = machinery_place(&sim->machinery, level, mover);
        feet = placement_point_at_rest(&placement, feet);
        yaw -= placement.yaw;
    }
    run_pose_t pose = {
        .mover = (uint8_t)mover,
        .yaw = (uint8_t)(yaw >> YAW_SHIFT),
        .state = (uint8_t)player->state,
        .height = (uint8_t)int_min(player->height >> FIX_BITS, UINT8_MAX),
        .progress = (uint8_t)fix_mul(fix16_clamp(player->progress, 0, FIX_ONE), UINT8_MAX),
    };
    for (int axis = 0; axis < 3; axis++)
        pose.position[axis] =
            (int16_t)int_clamp(feet.axis[axis] >> HALF_UNIT_SHIFT, INT16_MIN, INT16_MAX);
    return pose;
}

bool run_add(run_t *run, const input_t *input, const sim_t *sim, const level_t *level)
{
    if (run->ticks == run->capacity)
        return false;
    run->idle_ticks += run->idle_ticks == run->ticks && !race_is_started_by(input);
    run_set_input(run, run->ticks++, input);
    run->flags |= sim->race.finished ? RUN_FINISHED : 0;
    run->clock_ticks = sim->race.ticks;
    run->end_hash = sim_hash(sim);
    if (run->ticks % RUN_POSE_TICKS == 0)
        run->poses[run->ticks / RUN_POSE_TICKS - 1] = pose_of(sim, level);
    if (run->ticks % RUN_CHECK_TICKS == 0)
        run->checks[run->ticks / RUN_CHECK_TICKS - 1] = run->end_hash;
    return true;
}

bool run_is_current(const run_t *run, uint32_t level_hash)
{
    return run->physics_version == PHYSICS_VERSION && run->level_hash == level_hash &&
           !run->tuning_is_lost;
}

bool run_agrees(const run_t *run, const sim_t *sim)
{
    if (sim->ticks == 0 || sim->ticks > (uint32_t)run->ticks)
        return true;
    /* The time that the file claims must be the time that its inputs give. */
    if (sim->ticks == (uint32_t)run->ticks)
        return sim_hash(sim) == run->end_hash && sim->race.ticks == run->clock_ticks &&
               !sim->race.finished == !(run->flags & RUN_FINISHED);
    return sim->ticks % RUN_CHECK_TICKS != 0 ||
           sim_hash(sim) == run->checks[sim->ticks / RUN_CHECK_TICKS - 1];
}

bool run_replay_tick(const run_t *run, sim_t *sim, const level_t *level)
{
    const input_t input = run_input(run, (int32_t)sim->ticks);
    sim_tick(sim, level, &run->tuning, &input);
    return run_agrees(run, sim);
}

static const char *likely_cause(const run_t *run, const level_t *level, const tuning_t *tuning)
{
    if (run->physics_version != PHYSICS_VERSION)
        return "it was recorded with another version of the physics";
    if (run->level_hash != level_play_hash(level))
        return "the level or its materials are not those that it was recorded with";
    if (run->tuning_is_lost || run->tuning_hash != tuning_hash(tuning))
        return "the tuning is not the one that it was recorded with";
    return "level, tuning and physics version all match, so the run was altered or this build "
           "computes differently";
}

bool run_report_astray(const run_t *run, const char *name, const sim_t *sim, const level_t *level,
                       const tuning_t *tuning, report_t *report)
{
    return report_error(report, name, 0,
                        "by tick %" PRIu32 " it does not play back as recorded: %s", sim->ticks,
                        likely_cause(run, level, tuning));
}
