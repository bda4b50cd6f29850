/* Aiming the hookshot. The state that the runner was in goes on underneath, in slow motion. */
#include "move/assist.h"
#include "move/energy.h"
#include "move/moves.h"
#include "move/pick.h"
#include "move/targets.h"

bool aim_try(tick_t *tick)
{
    player_t *player = tick->player;
    if (!tick->tuning->aim.enabled || player->presses.aim == 0 || !tick_holds(tick, BUTTON_AIM) ||
        !energy_allows(tick, &player->presses.aim))
        return false;
    player->presses.aim = 0;
    player->aimed_from = player->state;
    player->aimed_from_ticks = player->state_ticks;
    player->state = STATE_AIM;
    player->state_ticks = 0;
    player->time_scale = tick->tuning->aim.time_scale;
    player->events |= EVENT_ENTER;
    pick_target(tick, 0);
    return true;
}

void aim_end(player_t *player)
{
    player->state = player->aimed_from;
    player->state_ticks = player->aimed_from_ticks;
    player->time_scale = FIX_ONE;
    player->can_hook = player->target_is_picked = false;
    player->target = player->hooked_drone = ENTITY_NONE;
}

bool aim_end_try(tick_t *tick)
{
    player_t *player = tick->player;
    if (tick_holds(tick, BUTTON_AIM) && !player->exhausted && tick->tuning->aim.enabled)
        return false;
    aim_end(player);
    return true;
}

static bool is_in_range(const tick_t *tick, vec3_t point)
{
    return vec3_length(vec3_sub(point, body_middle(tick))) <= tick->tuning->hook.range;
}

void aim_look(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    vec3_t eye = tick->command->eye;
    vec3_t sight = vec3_from_angles(tick->command->view_yaw, tick->command->view_pitch);
    /* A picked target is hit even if the reticle has not got there yet. */
    if (player->target_is_picked)
        sight = vec3_normalize(vec3_sub(player->target_point, eye));
    fix16_t length =
        tuning->hook.range + int_max(vec3_dot(vec3_sub(body_middle(tick), eye), sight), 0);
    trace_t ray = body_probe(tick, shape_ray(), eye, vec3_scale(sight, length));
    player->hook_point = ray.end;
    player->hook_mover = ray.mover;
    player->can_hook = (ray.flags & SURFACE_HOOK) != 0;
    int32_t picked = player->target_is_picked ? player->target : ENTITY_NONE;
    player->target = player->hooked_drone = ENTITY_NONE;

    fix16_t nearest = fix_mul(length, ray.fraction);
    fix16_t best_cosine = cosine_of_degrees(tuning->aim.assist_cone);
    for (target_t target = {0}; targets_next(tick, &target);) {
        vec3_t way = vec3_sub(target.point, eye);
        fix16_t depth = vec3_dot(way, sight);
        if ((depth <= 0 && target.entity != picked) || !is_in_range(tick, target.point))
            continue;
        if (target.is_drone && depth < nearest &&
            vec3_length(vec3_reject(way, sight)) <= tuning->hook.drone_radius) {
            nearest = depth;
            player->hook_point = target.point;
            player->hooked_drone = target.entity;
            player->hook_mover = MOVER_NONE;
            player->can_hook = true;
        }
        fix16_t cosine = target.entity == picked ? INT32_MAX : vec3_dot(vec3_normalize(way), sight);
        if (cosine > best_cosine && assist_can_see(tick, eye, target.point)) {
            best_cosine = cosine;
            player->target = target.entity;
            player->target_point = target.point;
        }
    }
    player->target_is_picked = picked != ENTITY_NONE && player->target == picked;
    player->can_hook &= tuning->hook.enabled;
}

void aim_step(tick_t *tick)
{
    player_t *player = tick->player;
    energy_drain(tick, tick->tuning->energy.aim);

    /* No press reaches the move underneath. */
    command_t idle = *tick->command;
    idle.right = idle.forward = idle.throttle = 0;
    idle.wish = VEC3_ZERO;
    idle.stick_is_lent = true;
    tick_t slow = *tick;
    slow.command = &idle;
    slow.seconds = fix_mul(tick->seconds, player->time_scale);

    if (tick->command->looked)
        player->target_is_picked = false;
    else if (tick->command->aim_step)
        pick_target(tick, tick->command->aim_step);

    fix16_t aiming_ticks = player->state_ticks;
    int32_t target = player->target;
    player->state = player->aimed_from;
    player->state_ticks = player->aimed_from_ticks;
    move_step(&slow);
    player->aimed_from = player->state;
    player->aimed_from_ticks = player->state_ticks;
    player->state = STATE_AIM;
    player->state_ticks = aiming_ticks;
    player->target = target;
    if (player->exhausted)
        aim_end(player);
    else
        aim_look(tick);
}
