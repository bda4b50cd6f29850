/* What shows while a level is on its way. */
#include "screens/loading.h"

#include "screens/menus.h"
#include "screens/steps.h"
#include "ui/print.h"

enum {
    BAR_WIDTH = 180,
    BAR_HEIGHT = 6,
    QUIET_TICKS = 12, /* a load that is quicker than this shows no bar */
};

/* Its state is the screen to open afterward, or NULL. */
SCREEN_STATE(const screen_t *)

static void arrive(screens_t *screens)
{
    const screen_t *next = *state_of(screens);
    screens_follow_session(screens);
    if (next)
        screens_push(screens, next);
}

void loading_then_open(screens_t *screens, const listing_t *listing, const screen_t *screen)
{
    screens_go_to_level(screens, listing, MODE_ATTEMPT);
    if (screens_top(screens) == &loading_screen)
        *state_of(screens) = screen;
    else
        screens_push(screens, screen);
}

static void give_up(screens_t *screens)
{
    listing_t first;
    home_t *home = screens->home;
    if (screens->session->next_mode != MODE_TITLE &&
        catalogue_find(&first, &home->places, FIRST_LEVEL, &home->faults))
        screens_go_to_level(screens, &first, MODE_TITLE);
    else
        screens_show(screens, &failure_screen);
}

static void tick_loading(screens_t *screens)
{
    session_t *session = screens->session;
    bool is_asked_for = session->next_mode != MODE_TITLE;
    load_outcome_t outcome = session_tick_loading(session);
    screens->changed = true;
    if (outcome == LOAD_DONE)
        arrive(screens);
    else if (outcome == LOAD_FAILED && is_asked_for && !session->has_loaded)
        screens->quit = screens->failed = true; /* the command line named it */
    else if (outcome == LOAD_FAILED || (is_asked_for && screen_cancelled(screens)))
        give_up(screens);
}

static void draw_loading(screens_t *screens, const pen_t *pen)
{
    const char *step = screens->session->loader.step;
    if (screens_ticks(screens) < QUIET_TICKS)
        return;
    int middle = pen->height / 2;
    print_title(pen, pen->width / 2, middle - 2 * PEN_LINE_HEIGHT, MENU_MAX_WIDTH,
                screens->session->card.title, COLOUR_GOLD);
    pen_bar(pen, (rect_t){(pen->width - BAR_WIDTH) / 2, middle - BAR_HEIGHT, BAR_WIDTH, BAR_HEIGHT},
            screens->session->loader.percent * FIX_ONE / PERCENT, COLOUR_GOLD);
    print_centred(pen, pen->width / 2, middle + PEN_LINE_HEIGHT / 2, step ? step : "loading",
                  COLOUR_FAINT);
    if (screens->session->next_mode != MODE_TITLE)
        screen_draw_prompts(screens, pen, NULL, "Cancel");
}

const screen_t loading_screen = {.tick = tick_loading, .draw = draw_loading};
