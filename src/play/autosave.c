#include "play/autosave.h"

#include <string.h>

void autosave_mark(autosave_t *autosave, const sim_t *sim, const standing_t *standing)
{
    autosave->place = sim->player.position;
    autosave->sim_hash = sim_hash(sim);
    autosave->standing = *standing;
    autosave->ticks = 0;
}

bool autosave_is_stale(const autosave_t *autosave, const sim_t *sim, const standing_t *standing)
{
    return autosave->sim_hash != sim_hash(sim) ||
           memcmp(&autosave->standing, standing, sizeof *standing) != 0;
}

bool autosave_tick(autosave_t *autosave, const sim_t *sim)
{
    const player_t *player = &sim->player;
    state_t stance = player_stance(player);
    bool is_held = state_flags[stance] & (IS_GROUNDED | HOLDS_LEDGE) || stance == STATE_CLIMB ||
                   stance == STATE_CLING;
    bool has_fallen = is_held && (int64_t)autosave->held_top - player->position.z > AUTOSAVE_FALL;
    autosave->held_top =
        is_held ? player->position.z : int_max(autosave->held_top, player->position.z);
    autosave->ticks = int_min(autosave->ticks + 1, AUTOSAVE_TICKS);
    return has_fallen || sim->race.events & RACE_FINISHED ||
           (autosave->ticks == AUTOSAVE_TICKS &&
            !vec3_is_near(player->position, autosave->place, FIX_ONE));
}
