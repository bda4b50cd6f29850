/* The kick: straight out from a wall slide or a run-up. */
#include "move/moves.h"
#include "move/wall_jump.h"

#define KICK_RANGE F16(280)

vec3_t kick_velocity(const tick_t *tick)
{
    return vec3_scale(wall_outward(tick->player->wall_normal), tick->tuning->kick.push);
}

/* A sprint at a step starts a run-up by itself, often just before the jump that was meant to clear
 * it. With nothing behind to kick to, that jump must not throw the runner back. */
static bool is_meant_for_the_ledge(const tick_t *tick)
{
    const vec3_t out = wall_outward(tick->player->wall_normal);
    wall_t behind;
    return vec3_dot(tick->command->wish, out) < -FIX_HALF && run_up_nears_a_ledge(tick) &&
           !wall_ahead(tick, out, KICK_RANGE, &behind);
}

bool kick_try(tick_t *tick)
{
    const tuning_t *tuning = tick->tuning;
    if (!tuning->kick.enabled || !wall_jump_is_asked(tick))
        return false;
    if (is_meant_for_the_ledge(tick)) {
        tick->player->presses.jump = 0;
        return false;
    }
    wall_jump_launch(tick, LAUNCH_KICK,
                     vec3_raised(kick_velocity(tick), wall_jump_lift(tick, tuning->kick.lift)));
    return true;
}
