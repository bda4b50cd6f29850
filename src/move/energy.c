#include "move/energy.h"

void energy_spend(tick_t *tick, fix16_t cost)
{
    player_t *player = tick->player;
    if (!tick->tuning->energy.enabled || cost <= 0)
        return;
    tick->drained = true;
    player->recovery_wait_ticks =
        fix16_to_int(tick->tuning->energy.recovery_delay * TICKS_PER_SECOND);
    player->energy = int_max(player->energy - cost, 0);
    if (player->energy == 0 && !player->exhausted) {
        player->exhausted = true;
        player->events |= EVENT_EXHAUSTED;
    }
}

void energy_rest(tick_t *tick, fix16_t rate)
{
    tick->drained = true;
    tick->player->energy = int_min(tick->player->energy + tick_share(tick, rate), ENERGY_FULL);
}

bool energy_allows(tick_t *tick, int32_t *press)
{
    if (!tick->player->exhausted)
        return true;
    *press = 0;
    tick->player->events |= EVENT_REFUSED;
    return false;
}

fix16_t energy_speed(const tick_t *tick, fix16_t speed)
{
    fix16_t vigour = fix_share(tick->player->energy, 0, tick->tuning->energy.low);
    return fix_mul(speed, fix_lerp(tick->tuning->energy.low_speed, FIX_ONE, vigour));
}

void energy_settle(tick_t *tick)
{
    player_t *player = tick->player;
    if (!tick->tuning->energy.enabled)
        player->energy = ENERGY_FULL;
    else if (!tick->drained && player->recovery_wait_ticks == 0)
        energy_rest(tick, tick->tuning->energy.recovery);

    if (player->exhausted && player->energy >= tick->tuning->energy.rested) {
        player->exhausted = false;
        player->events |= EVENT_RESTED;
    }
}
