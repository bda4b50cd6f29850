/* The boost: off a wall that is beside the runner, keeping the speed along it. */
#include "move/moves.h"
#include "move/wall_jump.h"

#define FAN_RAYS 13
#define FAN_STEP ANGLE_DEG(15)
#define TRAVELLING F16(30)
#define SAME_FACE F16(0.9) /* the cosine between two normals */

/* Of two faces, whether the runner means `other` rather than `best`. */
static bool is_better(const wall_t *other, const wall_t *best, vec3_t onward)
{
    bool outer_corner = vec3_dot(other->normal, best->normal) < SAME_FACE &&
                        vec3_dot(vec3_sub(other->point, best->point), best->normal) < 0;
    if (outer_corner)
        return vec3_dot(other->normal, onward) < vec3_dot(best->normal, onward);
    return other->distance < best->distance;
}

static bool find_wall(const tick_t *tick, wall_t *best)
{
    const player_t *player = tick->player;
    angle_t travel =
        player_level_speed(player) < TRAVELLING ? player->heading : vec3_yaw(player->velocity);
    vec3_t onward = vec3_from_yaw(travel);
    bool found = false;
    for (angle_t i = 0; i < FAN_RAYS; i++) {
        vec3_t direction = vec3_from_yaw(travel - ANGLE_QUARTER + i * FAN_STEP);
        wall_t wall;
        if (wall_probe(tick, direction, tick->tuning->boost.reach, &wall) &&
            (wall.flags & SURFACE_RUN) &&
            vec3_dot(player->velocity, wall_outward(wall.normal)) < tick->tuning->boost.push / 2 &&
            (!found || is_better(&wall, best, onward))) {
            *best = wall;
            found = true;
        }
    }
    return found;
}

vec3_t boost_velocity(const tick_t *tick)
{
    vec3_t out = wall_outward(tick->player->wall_normal);
    vec3_t along = vec3_reject(vec3_flat(tick->player->velocity), out);
    vec3_t boosted = vec3_along(along, out, tick->tuning->boost.push);
    /* Or each push, once steered along the wall, would add to the last for ever. */
    fix16_t most = int_max(tick->tuning->flow.ceiling, vec3_length(along));
    fix16_t spare = int_max(vec3_length(boosted) - most, 0);
    return vec3_along(boosted, vec3_normalize(along), -spare);
}

bool boost_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (!tuning->boost.enabled || player->presses.jump == 0)
        return false;
    bool in_the_air = player->state == STATE_AIR;
    /* A press just before a landing or a ledge is meant for that. */
    if (in_the_air && (air_is_about_to_land(tick) || hang_is_coming(tick)))
        return false;
    wall_t wall;
    bool found = in_the_air && find_wall(tick, &wall);
    if ((in_the_air && !found && player->wall_grace_ticks == 0) || !wall_jump_is_asked(tick))
        return false;
    if (found)
        wall_take(tick, &wall);
    wall_jump_launch(tick, LAUNCH_BOOST,
                     vec3_raised(boost_velocity(tick), wall_jump_lift(tick, tuning->boost.lift)));
    return true;
}
