#include "move/wall_jump.h"

#include "move/assist.h"
#include "move/energy.h"

#define MAX_COUNT 1000

bool wall_jump_is_asked(tick_t *tick)
{
    return tick->player->presses.jump > 0 && energy_allows(tick, &tick->player->presses.jump);
}

fix16_t wall_jump_lift(const tick_t *tick, fix16_t lift)
{
    fix16_t vigour =
        int_max(FIX_ONE - tick->player->wall_jumps * tick->tuning->wall_jump.tiring, 0);
    return fix_mul(tick_speed_to_rise(tick, tick->tuning->jump.height), fix_mul(lift, vigour));
}

void wall_jump_launch(tick_t *tick, launch_t launch, vec3_t velocity)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    energy_spend(tick, launch == LAUNCH_CLIMB_JUMP ? tuning->energy.climb_jump
                                                   : tuning->energy.wall_jump);
    tick_launch(tick, launch, velocity);
    player->velocity = assist_bend(tick, velocity);
    player->heading = vec3_yaw(player->velocity);
    player->presses.jump = 0;
    player->wall_jumps = int_min(player->wall_jumps + 1, MAX_COUNT);
    player->spent_wall = wall_outward(player->wall_normal);
    /* A thumb that is still pushing at the wall must not undo the jump. */
    player->stick_is_old = tick->command->throttle > 0;
}
