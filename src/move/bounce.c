/* A landing that the floor gives back. */
#include "move/moves.h"

bool bounce_try(tick_t *tick, fix16_t fall_speed)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    bool jumping = tick_holds(tick, BUTTON_JUMP) && !tick->command->stick_is_lent;
    if (!tuning->bounce.enabled ||
        !(tick->level->texture_flags[player->texture] & SURFACE_BOUNCE) ||
        (fall_speed < tuning->bounce.min_speed && !jumping))
        return false;
    /* The last tick's fall was cut short, and counting it whole would bounce for ever. */
    fix16_t rise = fix_mul(fall_speed - tick_share(tick, tuning->air.gravity), tuning->bounce.keep);
    if (jumping) {
        fix16_t from = int_max(fall_speed, tick_speed_to_rise(tick, tuning->jump.height));
        rise = int_max(rise, int_min(from + tuning->bounce.gain, tuning->bounce.max_speed));
        player->presses.jump = 0;
    }
    /* It was a floor, so what a floor restores is restored. */
    tick_enter(tick, STATE_GROUND);
    tick_launch(tick, LAUNCH_BOUNCE, vec3_raised(vec3_flat(player->velocity), rise));
    return true;
}
