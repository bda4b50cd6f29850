/* What every move works with during one tick. Private to this folder. */
#ifndef MOVE_TICK_H
#define MOVE_TICK_H

#include "move/command.h"
#include "move/player.h"

typedef struct {
    player_t *player;
    const command_t *command;
    const surroundings_t *surroundings;
    const terrain_t *terrain;
    const level_t *level;
    const tuning_t *tuning;
    fine_t seconds;     /* of world time in this tick */
    fix16_t floor_rise; /* the least z of a floor's normal */
    fix16_t wall_rise;  /* the most z, either way, of a wall's */
    bool drained;       /* something has used energy */
} tick_t;

tick_t tick_begin(player_t *player, const command_t *command, const surroundings_t *surroundings);

/* How much of a rate a second falls in this tick. */
static inline fix16_t tick_share(const tick_t *tick, fix16_t rate)
{
    return fine_mul(rate, tick->seconds);
}

static inline turn_t tick_turn(const tick_t *tick, fix16_t degrees_a_second)
{
    return (turn_t)angle_from_degrees(tick_share(tick, degrees_a_second));
}

static inline vec3_t tick_travel(const tick_t *tick, vec3_t velocity)
{
    return vec3(tick_share(tick, velocity.x), tick_share(tick, velocity.y),
                tick_share(tick, velocity.z));
}

static inline bool tick_holds(const tick_t *tick, uint32_t button)
{
    return (tick->command->held & button) != 0;
}

/* Moves `progress` on through a move that lasts `duration` seconds. True at its end. */
bool tick_advance(tick_t *tick, fix16_t duration);

/* The one way to change state, but for aiming, which keeps the old one going underneath. */
void tick_enter(tick_t *tick, state_t state);

/* Notes the floor or wall that the runner is using. A mover that it belongs to will carry them. */
void tick_use(tick_t *tick, uint32_t texture, uint32_t mover);

/* Takes to the air with `velocity`. */
void tick_launch(tick_t *tick, launch_t launch, vec3_t velocity);

/* The upward speed that rises by `height`. */
fix16_t tick_speed_to_rise(const tick_t *tick, fix16_t height);

/* The stick's direction in the world; zero while it is only left over from an earlier move. */
static inline vec3_t tick_fresh_wish(const tick_t *tick)
{
    return tick->player->stick_is_old ? VEC3_ZERO : tick->command->wish;
}

static inline fix16_t cosine_of_degrees(fix16_t degrees)
{
    return angle_cos(angle_from_degrees(degrees));
}

#endif
