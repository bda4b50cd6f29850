#include "move/pick.h"

#include "move/body.h"
#include "move/targets.h"

#define SLACK F16(24) /* a target may be this far from the face that it marks */
#define APART TURN_DEG(1)

static bool takes_hook(const tick_t *tick, const target_t *target)
{
    vec3_t eye = tick->command->eye, way = vec3_sub(target->point, eye);
    if (vec3_length(vec3_sub(target->point, body_middle(tick))) > tick->tuning->hook.range)
        return false;
    if (target->is_drone)
        return !body_probe(tick, shape_ray(), eye, way).hit;
    trace_t ray =
        body_probe(tick, shape_ray(), eye, vec3_along(way, vec3_normalize(way), 2 * SLACK));
    return (ray.flags & SURFACE_HOOK) && vec3_is_near(ray.end, target->point, 2 * SLACK);
}

void pick_target(tick_t *tick, int32_t side)
{
    player_t *player = tick->player;
    const command_t *command = tick->command;
    angle_t cone = angle_from_degrees(tick->tuning->aim.pick_cone);
    angle_t best = side ? 2 * cone : cone;
    angle_t from = player->target_is_picked ? vec3_yaw(vec3_sub(player->target_point, command->eye))
                                            : command->view_yaw;
    int32_t current = player->target_is_picked ? player->target : ENTITY_NONE;
    for (target_t target = {0}; targets_next(tick, &target);) {
        vec3_t way = vec3_sub(target.point, command->eye);
        turn_t left = angle_between(from, vec3_yaw(way));
        angle_t off = fix_abs(left);
        /* One that the runner is already at is between them and the eye, or overhead. */
        bool is_ahead =
            vec3_dot(vec3_sub(target.point, body_middle(tick)), vec3_from_yaw(from)) > SLACK;
        if (off >= best || target.entity == current || (!side && !is_ahead) ||
            (side > 0 && left > -APART) || (side < 0 && left < APART) || !takes_hook(tick, &target))
            continue;
        best = off;
        player->target = target.entity;
        player->target_point = target.point;
        player->target_is_picked = true;
    }
}
