#include "sim/ghost.h"

#include "sim/contraptions.h"

#define TELEPORT F16(200) /* a larger move between two poses is a respawn */
#define WALL_SEARCH F16(36)
#define LEDGE_ABOVE_HEAD F16(4)
#define RUNNING_STEP F16(56)
#define CLIMBING_STEP F16(22)

typedef struct {
    vec3_t feet;
    angle_t yaw;
} stance_t;

/* A level that has changed may lack the mover. */
static stance_t stance_of(const run_pose_t *pose, const level_t *level,
                          const machinery_t *machinery)
{
    stance_t stance = {vec3(pose->position[0] * FIX_HALF, pose->position[1] * FIX_HALF,
                            pose->position[2] * FIX_HALF),
                       (angle_t)pose->yaw << 24};
    if (pose->mover == MOVER_NONE || pose->mover > level->movers.count)
        return stance;
    const box_t around = box_grown(level_mover(level, pose->mover)->bounds, TELEPORT);
    if (!box_contains(&around, stance.feet))
        return stance;
    placement_t placement = machinery_place(machinery, level, pose->mover);
    return (stance_t){placement_point(&placement, stance.feet), stance.yaw + placement.yaw};
}

/* The nearest wall ahead or to a side. */
static void find_wall(player_t *ghost, const level_t *level, const machinery_t *machinery)
{
    terrain_room_t room;
    const terrain_t terrain = terrain_around(&room, level, machinery, ghost->position, TELEPORT);
    vec3_t chest = vec3_raised(ghost->position, ghost->height / 2);
    vec3_t ahead = vec3_from_yaw(ghost->yaw);
    ghost->wall_normal = vec3_negate(ahead);
    ghost->wall_point = vec3_along(chest, ahead, WALL_SEARCH / 3);
    fix16_t nearest = FIX_ONE;
    for (angle_t i = 0; i < 3; i++) {
        vec3_t way = vec3_from_yaw(ghost->yaw + (i - 1) * ANGLE_QUARTER);
        trace_t trace = terrain_sweep(&terrain, shape_ray(), chest, vec3_scale(way, WALL_SEARCH));
        if (!trace.stuck && trace.fraction < nearest) {
            nearest = trace.fraction;
            ghost->wall_normal = trace.normal;
            ghost->wall_point = trace.end;
        }
    }
    ghost->ledge_point = vec3_raised(ghost->wall_point, ghost->height / 2 + LEDGE_ABOVE_HEAD);
}

static void take_state(player_t *ghost, const run_pose_t *pose)
{
    state_t state = pose->state, before = player_stance(ghost);
    if (state == STATE_AIR && before != STATE_AIR)
        ghost->launch = before == STATE_CLING      ? LAUNCH_LEAP
                        : before == STATE_HOOK     ? LAUNCH_HOOK
                        : state_is_on_wall(before) ? LAUNCH_KICK
                                                   : LAUNCH_JUMP;
    ghost->state = state == STATE_AIM ? before : state;
    ghost->time_scale = state == STATE_AIM ? F16(0.1) : FIX_ONE;
    ghost->energy = ENERGY_FULL;
    ghost->ground_normal = VEC3_UP;
}

bool ghost_follow(player_t *ghost, const run_t *run, uint32_t tick, const level_t *level,
                  const machinery_t *machinery)
{
    int32_t last = run->ticks / RUN_POSE_TICKS - 1;
    if (last < 0)
        return false;
    int32_t index = (int32_t)(tick / RUN_POSE_TICKS) - 1;
    const run_pose_t *from = &run->poses[int_clamp(index, 0, last)];
    const run_pose_t *to = &run->poses[int_clamp(index + 1, 0, last)];
    const stance_t start = stance_of(from, level, machinery);
    stance_t end = stance_of(to, level, machinery);
    if (!vec3_is_near(end.feet, start.feet, TELEPORT)) {
        to = from;
        end = start;
    }
    vec3_t move = vec3_sub(end.feet, start.feet);
    fix16_t share = (fix16_t)(tick % RUN_POSE_TICKS) * (FIX_ONE / RUN_POSE_TICKS);

    const vec3_t was = ghost->position;
    take_state(ghost, from);
    ghost->position = vec3_along(start.feet, move, share);
    ghost->velocity = vec3_scale(move, FIX_ONE * TICKS_PER_SECOND / RUN_POSE_TICKS);
    ghost->yaw = angle_lerp(start.yaw, end.yaw, share);
    ghost->height = fix_lerp(from->height * FIX_ONE, to->height * FIX_ONE, share);
    int at_its_end = from->state == STATE_SWING ? from->progress : UINT8_MAX;
    int next_progress = to->state == from->state ? to->progress : at_its_end;
    ghost->progress = fix_lerp(from->progress << 8, next_progress << 8, share);
    ghost->hook_point = vec3_add(vec3_raised(ghost->position, ghost->height / 2), move);

    bool is_slow =
        ghost->state == STATE_CLIMB || ghost->state == STATE_HANG || ghost->state == STATE_CROUCH;
    fix16_t steps =
        fix_div(vec3_length(move) / RUN_POSE_TICKS, is_slow ? CLIMBING_STEP : RUNNING_STEP);
    ghost->stride += (angle_t)steps << 15;
    if (state_is_on_wall(ghost->state) && ghost->state != STATE_LEDGE_UP)
        find_wall(ghost, level, machinery);
    ghost->mantling = false;
    ghost->ride.mover = from->mover <= level->movers.count ? from->mover : MOVER_NONE;
    ghost->ride.velocity = VEC3_ZERO;
    if (ghost->ride.mover != MOVER_NONE && vec3_is_near(ghost->position, was, TELEPORT))
        ghost->ride.velocity =
            vec3_sub(vec3_scale(vec3_sub(ghost->position, was), TICKS_PER_SECOND * FIX_ONE),
                     ghost->velocity);
    return true;
}

bool ghost_has_jumped(const player_t *ghost, vec3_t from)
{
    return !vec3_is_near(ghost->position, from, TELEPORT);
}

void ghost_lead(sim_t *sim, const run_t *run, const level_t *level, const tuning_t *tuning)
{
    player_t *player = &sim->player;
    vec3_t from = player->position;
    machinery_tick(&sim->machinery, level, player->time_scale);
    (void)ghost_follow(player, run, ++sim->ticks, level, &sim->machinery);
    terrain_room_t room;
    const terrain_t terrain = sim_terrain(&room, sim, level);
    player->heading = player->yaw;
    bool jumped = ghost_has_jumped(player, from);
    if (jumped)
        camera_start(&sim->camera, player, &terrain, tuning);
    sim->camera.idle_ticks = INT16_MAX;
    camera_follow(&sim->camera, player, &(input_t){0}, &terrain, tuning);

    race_t *race = &sim->race;
    const passing_t passing =
        passing_of(player, jumped ? player->position : from, tuning->body.radius);
    contraptions_set_off(&sim->machinery, &terrain, player, &passing);
    /* The clock of release 0.1 did not wait. */
    int32_t wait = int_min(run->idle_ticks, run->ticks - run->clock_ticks);
    race->ticks = int_clamp((int32_t)sim->ticks - wait, 0, run->clock_ticks);
    race_tick(race, level, &passing);
    race->events = (race->events & ~(uint32_t)RACE_RESPAWNED) | (jumped ? RACE_RESPAWNED : 0);
    race->finished = run->flags & RUN_FINISHED && race->ticks == run->clock_ticks;
}
