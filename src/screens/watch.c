/* A run being watched. */
#include "screens/menus.h"
#include "screens/steps.h"

enum {
    PROMPT_TICKS = 3 * TICKS_PER_SECOND,
    FAST_FORWARD = 4,
};

static void open_watch(screens_t *screens)
{
    const session_t *session = screens->session;
    if (!run_is_current(&session->shown, session->play.loaded->hash))
        notice_tell(&screens->notice, "A recording from another version");
}

static void tick_watch(screens_t *screens)
{
    watch_outcome_t outcome = screen_cancelled(screens) ? WATCH_IS_OVER : WATCH_GOES_ON;
    int count = controls_held(&screens->controls, HANDHOLD_RIGHT) ? FAST_FORWARD : 1;
    for (int i = 0; i < count && outcome == WATCH_GOES_ON; i++)
        outcome =
            session_tick_watch(screens->session, screens->replay ? screens->replay : "This run");
    screens->changed = true;
    if (outcome == WATCH_GOES_ON)
        return;
    /* A game that was started to show one run ends with it. */
    if (screens->replay) {
        screens->quit = true;
        screens->failed |= outcome == WATCH_IS_ASTRAY;
    } else {
        screens_go_to_title(screens);
        screens_push(screens, &chart_screen);
    }
}

static void draw_watch(screens_t *screens, const pen_t *pen)
{
    screen_draw_hud(screens, pen, NULL);
    if (screens_ticks(screens) < PROMPT_TICKS)
        screen_draw_prompts(screens, pen, NULL, "Stop");
}

const screen_t watch_screen = {
    .tick = tick_watch, .draw = draw_watch, .open = open_watch, .has_hud = true};
