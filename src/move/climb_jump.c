/* Jumping while climbing: a lunge along the surface, or a jump out from it. */
#include "move/energy.h"
#include "move/moves.h"
#include "move/wall_jump.h"

#define REGRAB_TICKS 12

static int32_t lunge_length_ticks(const tuning_t *tuning)
{
    return fix16_to_int(tuning->climb_jump.time * TICKS_PER_SECOND);
}

vec3_t climb_jump_pace(const tick_t *tick)
{
    /* From one and a half times the mean speed down to a half of it. */
    const player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    int32_t length = lunge_length_ticks(tuning);
    fix16_t mean = tuning->climb_jump.distance / length * TICKS_PER_SECOND;
    fix16_t left = fix_div(2 * player->lunge_ticks - 1, 2 * length);
    return vec3_scale(vec3(player->lunge_right, player->lunge_up, 0),
                      fix_mul(mean, FIX_HALF + left));
}

bool climb_jump_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (!tuning->climb_jump.enabled || !wall_jump_is_asked(tick))
        return false;
    bool is_fresh = (tick->command->pressed & BUTTON_JUMP) != 0;
    if (tick->command->throttle == 0 && player->lunge_wait_ticks > 0 && !is_fresh) {
        /* This press was for a lunge, and must not throw the runner off the wall. */
        player->presses.jump = 0;
        return false;
    }
    if (tick->command->throttle == 0) {
        vec3_t out = vec3_scale(wall_outward(player->wall_normal), tuning->climb_jump.push);
        wall_jump_launch(tick, LAUNCH_CLIMB_JUMP,
                         vec3_raised(out, wall_jump_lift(tick, tuning->climb_jump.lift)));
        player->regrab_ticks = REGRAB_TICKS;
        return true;
    }
    if (player->lunge_wait_ticks > 0) {
        /* A press that is held waits out the cooldown. */
        if (tick_holds(tick, BUTTON_JUMP))
            player->presses.jump = int_max(player->presses.jump, 2);
        return false;
    }
    vec3_t way = vec3_normalize(wall_stick(tick));
    player->lunge_right = way.x;
    player->lunge_up = way.y;
    player->lunge_ticks = lunge_length_ticks(tuning);
    player->lunge_wait_ticks =
        int_max(fix16_to_int(tuning->climb_jump.cooldown * TICKS_PER_SECOND), player->lunge_ticks);
    player->presses.jump = 0;
    player->events |= EVENT_LUNGE;
    energy_spend(tick, tuning->energy.climb_jump);
    return true;
}
