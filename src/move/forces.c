/* Launch pads and wind. */
#include "move/body.h"
#include "move/carry.h"
#include "move/move.h"

void move_throw(player_t *player, const surroundings_t *surroundings, vec3_t velocity)
{
    tick_t tick = tick_begin(player, &(command_t){0}, surroundings);
    /* One that throws straight up leaves the runner their run. */
    if (velocity.x == 0 && velocity.y == 0)
        velocity = vec3_raised(vec3_flat(player_world_velocity(player)), velocity.z);
    bool is_in_flight = player_stance(player) == STATE_AIR && player->launch == LAUNCH_THROW &&
                        player->state_ticks < 2 * FIX_ONE;
    uint32_t events = player->events;
    carry_drop(&tick, LAUNCH_THROW, velocity);
    if (player_level_speed(player) > surroundings->tuning->walk.speed)
        player->heading = vec3_yaw(velocity);
    /* A throw is one event, however long the runner takes to leave the pad. */
    player->events = is_in_flight ? events : player->events;
}

static void lift(tick_t *tick, fix16_t updraught)
{
    player_t *player = tick->player;
    if (updraught > 0 && state_is_grounded(player->state)) {
        tick_launch(tick, LAUNCH_FALL, player->velocity);
        carry_settle(tick);
    }
    if (player_stance(player) != STATE_AIR)
        return;
    fix16_t pull =
        tick_share(tick, tick->tuning->wind.grip + (updraught > 0 ? tick->tuning->air.gravity : 0));
    fix16_t drawn = fix_approach(player->velocity.z, updraught, pull);
    player->velocity.z = (updraught > 0 ? int_max : int_min)(player->velocity.z, drawn);
}

void move_blow(player_t *player, const surroundings_t *surroundings, vec3_t wind)
{
    vec3_t *felt = &player->ride.wind;
    if (vec3_is_zero(wind) && vec3_is_zero(*felt))
        return;
    tick_t tick = tick_begin(player, &(command_t){0}, surroundings);
    tick.seconds = fix_mul(tick.seconds, player->time_scale);
    if (wind.z != 0)
        lift(&tick, wind.z);

    /* A hold is proof against it. */
    state_t stance = player_stance(player);
    if (stance != STATE_AIR && !state_is_grounded(stance)) {
        *felt = VEC3_ZERO;
        return;
    }
    vec3_t lack = vec3_sub(vec3_flat(wind), *felt);
    fix16_t most = tick_share(&tick, tick.tuning->wind.grip);
    *felt =
        vec3_length(lack) <= most ? vec3_flat(wind) : vec3_along(*felt, vec3_normalize(lack), most);
    body_slide(&tick, tick_travel(&tick, *felt));
}
