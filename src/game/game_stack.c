/* The stack of screens. */
#include "game/game.h"

void game_show(handhold_t *game, const screen_t *screen)
{
    game->depth = 0;
    game_push(game, screen);
}

void game_push(handhold_t *game, const screen_t *screen)
{
    game->depth = int_min(game->depth + 1, GAME_MAX_SCREENS);
    game->stack[game->depth - 1].screen = screen;
    game->stack[game->depth - 1].cursor = 0;
    game->stack[game->depth - 1].ticks = 0;
    controls_spend(&game->controls);
    game->status.changed = true;
}

void game_pop(handhold_t *game)
{
    game->depth = int_max(game->depth - 1, 1);
    controls_spend(&game->controls);
    game->status.changed = true;
}
