/* Resting on a climb. */
#include "move/energy.h"
#include "move/moves.h"

#define OVERHANGING F16(-0.05)

bool rest_step(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    if (!tuning->rest.enabled || !tick_holds(tick, BUTTON_DUCK) || player->lunge_ticks > 0)
        return false;
    player->presses.duck = 0;
    fix16_t lean = player->grip_normal.z;
    fix16_t ease = fix_share(lean, 0, angle_sin(angle_from_degrees(tuning->rest.lean_angle)));
    energy_rest(
        tick, lean < OVERHANGING ? 0 : fix_lerp(tuning->rest.vertical, tuning->rest.leaning, ease));
    return true;
}
