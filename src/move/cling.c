/* Clinging to a face that is made for it. */
#include "move/energy.h"
#include "move/moves.h"
#include "move/wall.h"

/* The nearest cling face to the left, to the right or ahead. */
static bool find_face(const tick_t *tick, wall_t *nearest)
{
    const player_t *player = tick->player;
    fix16_t reach = tick->tuning->cling.reach;
    /* One look settles it wherever nothing at all is near. */
    shape_t around = shape_sphere(tick->tuning->body.radius + reach + player->height / 8);
    if (body_fits(tick, around, body_middle(tick)))
        return false;

    bool found = false;
    for (angle_t eighth = 0; eighth <= 4; eighth++) {
        wall_t wall;
        angle_t yaw = player->heading - ANGLE_QUARTER + eighth * (ANGLE_QUARTER / 2);
        if (wall_probe(tick, vec3_from_yaw(yaw), reach, &wall) && (wall.flags & SURFACE_CLING) &&
            vec3_dot(player->velocity, wall_outward(wall.normal)) <= WALL_LEAVING &&
            (!found || wall.distance < nearest->distance)) {
            *nearest = wall;
            found = true;
        }
    }
    /* Square on, so that the face is found again from here. */
    return found && wall_probe(tick, vec3_negate(wall_outward(nearest->normal)), reach, nearest) &&
           (nearest->flags & SURFACE_CLING);
}

static bool is_dropping(const tick_t *tick)
{
    return tick->player->duck_ticks >
           fix16_to_int(tick->tuning->cling.drop_time * TICKS_PER_SECOND);
}

bool cling_try(tick_t *tick)
{
    player_t *player = tick->player;
    /* Duck that is still held from a dive is no reason to miss the next face. */
    bool dived = player->state == STATE_AIR && player->launch == LAUNCH_DIVE;
    wall_t wall;
    if (!tick->tuning->cling.enabled || player->exhausted || (is_dropping(tick) && !dived) ||
        !find_face(tick, &wall) || air_is_about_to_land(tick))
        return false;
    tick_enter(tick, STATE_CLING);
    wall_take(tick, &wall);
    player->duck_ticks = 0;
    return true;
}

void cling_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    wall_t wall;
    if (player->exhausted || is_dropping(tick) ||
        !wall_find_again(tick, SURFACE_CLING, tuning->cling.reach, &wall)) {
        wall_let_go(tick);
        air_step(tick);
        return;
    }
    wall_take(tick, &wall);
    player->heading = wall_facing(wall.normal);
    energy_drain(tick, tuning->energy.cling);

    fix16_t braking = tick_share(tick, tuning->cling.braking);
    vec3_t right = wall_right(wall.normal);
    fix16_t across = fix_approach(vec3_dot(player->velocity, right), 0, braking);
    fix16_t rise =
        fix_approach(player->velocity.z, 0,
                     player->velocity.z > 0 ? tick_share(tick, tuning->air.gravity) : braking);
    player->velocity = vec3_raised(vec3_scale(right, across), rise);
    wall_travel(tick, &wall);
}
