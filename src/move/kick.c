/* The kick: straight out from a wall slide or a run-up. */
#include "move/moves.h"
#include "move/wall_jump.h"

vec3_t kick_velocity(const tick_t *tick)
{
    return vec3_scale(wall_outward(tick->player->wall_normal), tick->tuning->kick.push);
}

bool kick_try(tick_t *tick)
{
    const tuning_t *tuning = tick->tuning;
    if (!tuning->kick.enabled || !wall_jump_is_asked(tick))
        return false;
    wall_jump_launch(tick, LAUNCH_KICK,
                     vec3_raised(kick_velocity(tick), wall_jump_lift(tick, tuning->kick.lift)));
    return true;
}
