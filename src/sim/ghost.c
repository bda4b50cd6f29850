#include "sim/ghost.h"

#include "level/trace.h"

#define TELEPORT F16(200) /* a larger move between two poses is a respawn */
#define WALL_SEARCH F16(36)
#define LEDGE_ABOVE_HEAD F16(4)
#define RUNNING_STEP F16(56)
#define CLIMBING_STEP F16(22)

static vec3_t pose_position(const run_pose_t *pose)
{
    return vec3(pose->position[0] * FIX_HALF, pose->position[1] * FIX_HALF,
                pose->position[2] * FIX_HALF);
}

/* The nearest wall ahead or to a side. */
static void find_wall(player_t *ghost, const level_t *level)
{
    vec3_t chest = vec3_raised(ghost->position, ghost->height / 2);
    vec3_t ahead = vec3_from_yaw(ghost->yaw);
    ghost->wall_normal = vec3_negate(ahead);
    ghost->wall_point = vec3_along(chest, ahead, WALL_SEARCH / 3);
    fix16_t nearest = FIX_ONE;
    for (angle_t i = 0; i < 3; i++) {
        vec3_t way = vec3_from_yaw(ghost->yaw + (i - 1) * ANGLE_QUARTER);
        trace_t trace = trace_sweep(level, shape_ray(), chest, vec3_scale(way, WALL_SEARCH));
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

bool ghost_follow(player_t *ghost, const run_t *run, uint32_t tick, const level_t *level)
{
    int32_t last = run->ticks / RUN_POSE_TICKS - 1;
    if (last < 0)
        return false;
    int32_t index = (int32_t)(tick / RUN_POSE_TICKS) - 1;
    const run_pose_t *from = &run->poses[int_clamp(index, 0, last)];
    const run_pose_t *to = &run->poses[int_clamp(index + 1, 0, last)];
    if (!vec3_is_near(pose_position(to), pose_position(from), TELEPORT))
        to = from;
    vec3_t move = vec3_sub(pose_position(to), pose_position(from));
    fix16_t share = (fix16_t)(tick % RUN_POSE_TICKS) * (FIX_ONE / RUN_POSE_TICKS);

    take_state(ghost, from);
    ghost->position = vec3_along(pose_position(from), move, share);
    ghost->velocity = vec3_scale(move, FIX_ONE * TICKS_PER_SECOND / RUN_POSE_TICKS);
    ghost->yaw = angle_lerp((angle_t)from->yaw << 24, (angle_t)to->yaw << 24, share);
    ghost->height = fix_lerp(from->height * FIX_ONE, to->height * FIX_ONE, share);
    int next_progress = to->state == from->state ? to->progress : UINT8_MAX;
    ghost->progress = fix_lerp(from->progress << 8, next_progress << 8, share);
    ghost->hook_point = vec3_add(vec3_raised(ghost->position, ghost->height / 2), move);

    bool is_slow =
        ghost->state == STATE_CLIMB || ghost->state == STATE_HANG || ghost->state == STATE_CROUCH;
    fix16_t steps =
        fix_div(vec3_length(move) / RUN_POSE_TICKS, is_slow ? CLIMBING_STEP : RUNNING_STEP);
    ghost->stride += (angle_t)steps << 15;
    if (state_is_on_wall(ghost->state) && ghost->state != STATE_LEDGE_UP)
        find_wall(ghost, level);
    ghost->mantling = false;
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
    (void)ghost_follow(player, run, ++sim->ticks, level);
    player->heading = player->yaw;
    bool jumped = ghost_has_jumped(player, from);
    if (jumped)
        camera_start(&sim->camera, player, level, tuning);
    sim->camera.idle_ticks = INT16_MAX;
    camera_follow(&sim->camera, player, &(input_t){0}, level, tuning);

    race_t *race = &sim->race;
    race_move_drones(race, level, player->time_scale);
    /* The clock of release 0.1 did not wait. */
    int32_t wait = int_min(run->idle_ticks, run->ticks - run->clock_ticks);
    race->ticks = int_clamp((int32_t)sim->ticks - wait, 0, run->clock_ticks);
    race_tick(race, level, player, jumped ? player->position : from, tuning->body.radius);
    race->events = (race->events & ~(uint32_t)RACE_RESPAWNED) | (jumped ? RACE_RESPAWNED : 0);
    race->finished = run->flags & RUN_FINISHED && race->ticks == run->clock_ticks;
    sim_count_world_time(sim);
}
