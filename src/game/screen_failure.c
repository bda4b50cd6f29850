/* The last screen, when not even the title's level loads. It stays long enough for the fault to be
 * read, since a handheld has no terminal. */
#include "game/screens.h"
#include "ui/print.h"

enum {
    READING_TICKS = 10 * TICKS_PER_SECOND
};

static void tick_failure(handhold_t *game)
{
    if (screen_confirmed(game) || game_screen_ticks(game) >= READING_TICKS)
        screen_quit(game);
}

static void draw_failure(handhold_t *game, const pen_t *pen)
{
    int middle = pen->height / 2;
    print_centred(pen, pen->width / 2, middle - PEN_LINE_HEIGHT, "Handhold cannot start",
                  COLOUR_GOLD);
    print_centred(pen, pen->width / 2, middle + PEN_LINE_HEIGHT / 2,
                  "Mend that file, or reinstall the game", COLOUR_FAINT);
    screen_draw_prompts(game, pen, "Quit", NULL);
}

static const screen_t failure_screen = {tick_failure, draw_failure};

void screen_open_failure(handhold_t *game)
{
    game->status.failed = true;
    game_show(game, &failure_screen);
}
