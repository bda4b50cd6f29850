#include "screens/restart.h"

#include "show/prompt.h"
#include "ui/print.h"

enum {
    HOLD_TICKS = 24, /* to save a moment */
    MARGIN = 3,
};

static bool is_for_the_firmware(const screens_t *screens)
{
    return controls_hold_a_trigger(&screens->controls, &screens->home->settings.bindings);
}

bool restart_is_pressed(const screens_t *screens)
{
    return controls_begun(&screens->controls, ACTION_RESTART) && !is_for_the_firmware(screens);
}

/* A climb is too long to lose to one press. */
static bool is_a_race(const screens_t *screens)
{
    return !screens->session->card.continuous;
}

/* Someone who is still learning goes back only as far as the checkpoint. */
static void try_again(session_t *session)
{
    if (attempt_is_learning(&session->attempt))
        attempt_go_back(&session->attempt);
    else
        session_restart(session);
}

static void practise(restart_t *restart, screens_t *screens)
{
    attempt_t *attempt = &screens->session->attempt;
    bool held = controls_acting(&screens->controls, ACTION_RESTART);
    bool tapped = !held && restart->held_ticks > 0 && restart->held_ticks < HOLD_TICKS;
    if (restart_is_pressed(screens) || (held && restart->held_ticks > 0))
        restart->held_ticks = int_min(restart->held_ticks + 1, HOLD_TICKS + 1);
    else
        restart->held_ticks = 0;

    if (restart->held_ticks == HOLD_TICKS) {
        attempt->moment = screens->session->play.sim;
        attempt->has_moment = true;
        notice_tell(&screens->notice, "Moment saved");
    } else if (tapped && attempt->has_moment) {
        screens->session->play.sim = attempt->moment;
        attempt_mark_assisted(attempt);
    } else if (tapped && is_a_race(screens)) {
        try_again(screens->session);
    }
}

void restart_tick(restart_t *restart, screens_t *screens)
{
    if (is_for_the_firmware(screens))
        restart->held_ticks = 0;
    else if (screens->home->settings.practice)
        practise(restart, screens);
    else if (restart_is_pressed(screens) && is_a_race(screens))
        try_again(screens->session);
}

static void draw_hold(const restart_t *restart, const pen_t *pen)
{
    int x = pen->width / 2;
    int y = pen->height / 3;
    pen_ring(pen, x, y, 6, 13, FIX_ONE, COLOUR_INK);
    pen_ring(pen, x, y, 7, 12, restart->held_ticks * FIX_ONE / HOLD_TICKS, COLOUR_GOLD);
    print_centred(pen, x, y + 18, "Save", COLOUR_PAPER);
}

void restart_draw(const restart_t *restart, const screens_t *screens, const pen_t *pen)
{
    const attempt_t *attempt = &screens->session->attempt;
    const settings_t *settings = &screens->home->settings;
    if (restart->held_ticks > 0 && restart->held_ticks <= HOLD_TICKS)
        draw_hold(restart, pen);
    /* It is offered when it is wanted: after a fall, and at the finish. */
    bool is_wanted = attempt_pause_left(attempt) > 0 || attempt_is_pulling_up(attempt);
    if (is_wanted && !attempt_is_learning(attempt) && is_a_race(screens) && settings->hints &&
        !settings->practice)
        prompt_draw_row(pen,
                        &(prompt_t){glyphs_of_action(&screens->controls.pad, &settings->bindings,
                                                     ACTION_RESTART),
                                    "Try again"},
                        1, pen->height - MARGIN);
}
