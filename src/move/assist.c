/* Target assist: wall jumps bend toward what the mapper has marked. */
#include "move/wall_jump.h"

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
    angle_t course = vec3_yaw(velocity), goal = course;
    vec3_t ahead = vec3_from_yaw(course);
    angle_t nearest = angle_from_degrees(tuning->assist.cone);
    for (int i = 0; i < tick->surroundings->target_count; i++) {
        const target_t *target = &tick->surroundings->targets[i];
        vec3_t way = vec3_sub(target->point, from);
        if (vec3_dot_wide(way, way) > (wide_t)tuning->assist.range * tuning->assist.range ||
            vec3_dot(way, ahead) < int_max(TOO_NEAR, way.z))
            continue;
        angle_t bearing = vec3_yaw(way);
        if (angle_distance(course, bearing) < nearest &&
            vec3_dot(vec3_from_yaw(bearing), player->wall_normal) > LEAST_OUTWARD &&
            assist_can_see(tick, from, target->point)) {
            nearest = angle_distance(course, bearing);
            goal = bearing;
            player->target = target->entity;
            player->target_point = target->point;
        }
    }
    turn_t most = (turn_t)angle_from_degrees(tuning->assist.max_bend);
    return vec3_rotate_z(velocity, angle_approach(course, goal, most) - course);
}

void assist_preview(tick_t *tick)
{
    state_t state = tick->player->state;
    if (tick->surroundings->target_count == 0 && state_is_on_wall(state))
        tick->player->target = ENTITY_NONE;
    else if (state == STATE_RUN_UP || state == STATE_WALL_SLIDE)
        assist_bend(tick, kick_velocity(tick));
    else if (state == STATE_CLING)
        assist_bend(tick, leap_velocity(tick, tick->tuning->leap.speed));
    else if (state == STATE_WALL_RUN || state == STATE_HANG)
        assist_bend(tick, boost_velocity(tick));
}
