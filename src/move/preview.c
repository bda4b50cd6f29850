/* Showing where a wall jump would go, before it is made. */
#include "move/assist.h"
#include "move/moves.h"
#include "move/targets.h"
#include "move/wall_jump.h"

void preview_target(tick_t *tick)
{
    state_t state = tick->player->state;
    if (state_is_on_wall(state) && !targets_next(tick, &(target_t){0}))
        tick->player->target = ENTITY_NONE;
    else if (state == STATE_RUN_UP || state == STATE_WALL_SLIDE)
        assist_bend(tick, kick_velocity(tick));
    else if (state == STATE_CLING)
        assist_bend(tick, leap_velocity(tick, tick->tuning->leap.speed));
    else if (state == STATE_WALL_RUN || state == STATE_HANG)
        assist_bend(tick, boost_velocity(tick));
}
