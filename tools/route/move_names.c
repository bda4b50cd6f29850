#include "route/route.h"

#include <string.h>

/* A launch with no name, such as a fall, is no move. */
const char *move_name(int move)
{
    static const char *const NAMES[MOVE_COUNT - MOVE_LUNGE] = {"lunge", "mantle", "rest"};
    if (move < MOVE_LAUNCHES)
        return state_name((state_t)move);
    return move < MOVE_LUNGE ? launch_name((launch_t)(move - MOVE_LAUNCHES))
                             : NAMES[move - MOVE_LUNGE];
}

static bool is_called(int move, const char *word, size_t length)
{
    const char *name = move_name(move);
    return name && strlen(name) == length && strncmp(word, name, length) == 0;
}

bool moves_parse(const char *list, move_set_t *moves)
{
    for (;; list++) {
        size_t length = strcspn(list, ",");
        int move = 0;
        while (move < MOVE_COUNT && !is_called(move, list, length))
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
    if ((player->events & EVENT_LAUNCH) && launch_name(player->launch))
        moves |= MOVE_BIT(MOVE_LAUNCHES + (int)player->launch);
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
