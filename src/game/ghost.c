#include "game/ghost.h"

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
    for (int i = 0; i < 3; i++)
        if (fix_abs(to->position[i] - from->position[i]) > TELEPORT / FIX_HALF)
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
