#include "move/assist.h"

#include "move/targets.h"

#define SUNK F16(16)
#define TOO_NEAR F16(32)
#define LEAST_OUTWARD F16(0.15) /* a bent jump still leaves the wall */

bool assist_can_see(const tick_t *tick, vec3_t eye, vec3_t target)
{
    trace_t ray = body_probe(tick, shape_ray(), eye, vec3_sub(target, eye));
    return !ray.hit || vec3_length(vec3_sub(target, ray.end)) <= SUNK;
}

vec3_t assist_bend(tick_t *tick, vec3_t velocity)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    player->target = ENTITY_NONE;
    if (!tuning->assist.enabled)
        return velocity;

    vec3_t from = body_middle(tick);
    angle_t onward = vec3_yaw(velocity), goal = onward;
    vec3_t ahead = vec3_from_yaw(onward);
    angle_t nearest = angle_from_degrees(tuning->assist.cone);
    for (target_t target = {0}; targets_next(tick, &target);) {
        vec3_t way = vec3_sub(target.point, from);
        if (vec3_dot_wide(way, way) > (wide_t)tuning->assist.range * tuning->assist.range ||
            vec3_dot(way, ahead) < int_max(TOO_NEAR, way.z))
            continue;
        angle_t bearing = vec3_yaw(way);
        if (angle_distance(onward, bearing) < nearest &&
            vec3_dot(vec3_from_yaw(bearing), player->wall_normal) > LEAST_OUTWARD &&
            assist_can_see(tick, from, target.point)) {
            nearest = angle_distance(onward, bearing);
            goal = bearing;
            player->target = target.entity;
            player->target_point = target.point;
        }
    }
    turn_t most = (turn_t)angle_from_degrees(tuning->assist.max_bend);
    return vec3_rotate_z(velocity, angle_approach(onward, goal, most) - onward);
}
