/* The jump from the ground. */
#include "move/energy.h"
#include "move/moves.h"

#define HEADROOM F16(8)
#define SLOPE_LIFT F16(0.4) /* the share of the climb up a slope that a jump keeps */

bool jump_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    bool grounded = state_is_grounded(player->state);
    if (!tuning->jump.enabled || player->presses.jump == 0 || player->stagger_ticks > 0 ||
        (!grounded && player->grace_ticks == 0))
        return false;
    /* In a tunnel the press waits, in case the tunnel is about to end. */
    if (!body_can_stand(tick) &&
        body_probe(tick, body_shape(tick), player->position, vec3(0, 0, HEADROOM)).hit)
        return false;
    if (!energy_allows(tick, &player->presses.jump))
        return false;

    /* A late jump, from the round of an edge or just past it, rises as high as a timely one. */
    fix16_t sunk = fix16_clamp(player->floor_height - player->position.z, 0, tuning->body.radius);
    vec3_t velocity = player->velocity;
    velocity.z = tick_speed_to_rise(tick, tuning->jump.height + sunk) +
                 fix_mul(int_max(velocity.z, 0), SLOPE_LIFT);
    player->presses.jump = 0;
    energy_spend(tick, tuning->energy.jump);
    tick_launch(tick, LAUNCH_JUMP, velocity);
    return true;
}
