/* The last screen, when not even the title's level loads. It stays long enough for the fault to be
 * read, since a handheld has no terminal. */
#include "screens/menus.h"
#include "screens/steps.h"
#include "ui/print.h"

enum {
    READING_TICKS = 10 * TICKS_PER_SECOND
};

static void tick_failure(screens_t *screens)
{
    if (screen_confirmed(screens) || screens_ticks(screens) >= READING_TICKS)
        screens_quit(screens);
}

static void draw_failure(screens_t *screens, const pen_t *pen)
{
    int middle = pen->height / 2;
    print_centred(pen, pen->width / 2, middle - PEN_LINE_HEIGHT, "Handhold cannot start",
                  COLOUR_GOLD);
    print_centred(pen, pen->width / 2, middle + PEN_LINE_HEIGHT / 2,
                  "Mend that file, or reinstall the game", COLOUR_FAINT);
    screen_draw_prompts(screens, pen, "Quit", NULL);
}

static void open_failure(screens_t *screens)
{
    screens->failed = true;
}

const screen_t failure_screen = {.tick = tick_failure, .draw = draw_failure, .open = open_failure};
