#include "route/route.h"

#include <string.h>

_Static_assert(MOVE_LUNGE - MOVE_JUMP == LAUNCH_HOOK - LAUNCH_JUMP, "a move for each jump");

const char *move_name(int move)
{
    static const char *const NAMES[MOVE_COUNT - STATE_COUNT] = {
        "jump", "kick", "leap", "dive", "boost", "climb_jump", "lunge", "mantle", "rest",
    };
    return move < STATE_COUNT ? state_name((state_t)move) : NAMES[move - STATE_COUNT];
}

bool moves_parse(const char *list, move_set_t *moves)
{
    for (;; list++) {
        size_t length = strcspn(list, ",");
        int move = 0;
        while (move < MOVE_COUNT &&
               (strlen(move_name(move)) != length || strncmp(list, move_name(move), length) != 0))
            move++;
        if (move == MOVE_COUNT)
            return false;
        *moves |= MOVE_BIT(move);
        list += length;
        if (*list == '\0')
            return true;
    }
}

move_set_t moves_made(const player_t *player)
{
    move_set_t moves = MOVE_BIT(player->state);
    if ((player->events & EVENT_LAUNCH) && player->launch != LAUNCH_HOOK)
        moves |= MOVE_BIT(MOVE_JUMP + (int)player->launch - LAUNCH_JUMP);
    if (player->events & EVENT_LUNGE)
        moves |= MOVE_BIT(MOVE_LUNGE);
    if (player->state == STATE_LEDGE_UP && player->mantling)
        moves |= MOVE_BIT(MOVE_MANTLE);
    if (player->resting)
        moves |= MOVE_BIT(MOVE_REST);
    return moves;
}

bool move_switch_off(tuning_t *tuning, int move)
{
    const config_key_t *key = config_find(&tuning_table, move_name(move), "enabled");
    if (key)
        config_put(key, tuning, false);
    return key != NULL;
}
