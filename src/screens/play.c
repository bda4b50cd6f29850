/* The player in control. */
#include "screens/menus.h"
#include "screens/steps.h"
#include "show/prompt.h"
#include "ui/print.h"

enum {
    HOLD_TICKS = 24,    /* of Restart, to restart or to save a moment */
    RESULTS_TICKS = 45, /* from the finish to the results */
    MARGIN = 3,
};

typedef struct {
    int32_t restart_ticks; /* for which Restart has been held */
} play_state_t;

SCREEN_STATE(play_state_t)

static void tick_restart(screens_t *screens)
{
    play_state_t *state = state_of(screens);
    attempt_t *attempt = &screens->session->attempt;
    if (controls_hold_a_trigger(&screens->controls, &screens->home->settings.bindings)) {
        state->restart_ticks = 0;
        return;
    }
    bool held = controls_acting(&screens->controls, ACTION_RESTART);
    bool tapped = !held && state->restart_ticks > 0 && state->restart_ticks < HOLD_TICKS;
    if (controls_begun(&screens->controls, ACTION_RESTART) || (held && state->restart_ticks > 0))
        state->restart_ticks = int_min(state->restart_ticks + 1, HOLD_TICKS + 1);
    else
        state->restart_ticks = 0;
    bool held_long = state->restart_ticks == HOLD_TICKS;

    if (!screens->home->settings.practice) {
        if (held_long && !screens->session->card.continuous)
            session_restart(screens->session);
    } else if (held_long) {
        attempt->moment = screens->session->play.sim;
        attempt->has_moment = true;
        notice_tell(&screens->notice, "Moment saved");
    } else if (tapped && attempt->has_moment) {
        screens->session->play.sim = attempt->moment;
        attempt_mark_assisted(attempt);
    }
}

/* Time stands still, but for a step either way. */
static void tick_frozen(screens_t *screens, input_t input)
{
    int step = controls_step(&screens->controls, HANDHOLD_L1, HANDHOLD_R1);
    sound_rest(&screens->session->sound);
    if (step > 0) {
        input.look_right = 0;
        session_tick_attempt(screens->session, &input);
    } else if (controls_held(&screens->controls, HANDHOLD_L1) &&
               debug_rewind(screens->session->debug, &screens->session->play.sim)) {
        play_jump_cut(&screens->session->play);
        screens->session->attempt.finished_ticks = 0;
    }
    if (!controls_held(&screens->controls, HANDHOLD_R1))
        debug_fly(screens->session->debug, &screens->controls, &input);
}

static void tick_play(screens_t *screens)
{
    attempt_t *attempt = &screens->session->attempt;
    debug_t *debug = screens->session->debug;
    screens->changed = true;
    if (controls_begun(&screens->controls, ACTION_PAUSE)) {
        screens_pause(screens);
        return;
    }
    if (!debug) {
        tick_restart(screens);
    } else if (controls_begun(&screens->controls, ACTION_RESTART)) {
        debug->frozen = !debug->frozen;
        debug->eye = screens->session->play.sim.camera.view;
        attempt->standing.ranked = false;
    }
    attempt->speed_credit += screens->home->settings.game_speed;
    if (attempt->speed_credit < FULL_GAME_SPEED)
        return;
    attempt->speed_credit -= FULL_GAME_SPEED;

    bool aiming = screens->session->play.sim.player.state == STATE_AIM;
    input_t input = controls_for_runner(&screens->controls, &screens->home->settings, aiming);
    if (debug && debug->frozen) {
        tick_frozen(screens, input);
        return;
    }
    bool is_pulling_up = attempt->finished_ticks > 0 && attempt->finished_ticks < RESULTS_TICKS;
    session_tick_attempt(screens->session, is_pulling_up ? &(input_t){0} : &input);
    if (attempt->finished_ticks == RESULTS_TICKS)
        screens_push(screens, screens->session->card.ending[0] ? &ending_screen : &results_screen);
}

static void draw_restart(const screens_t *screens, const pen_t *pen)
{
    int32_t ticks = state_of(screens)->restart_ticks;
    if (ticks == 0 || ticks > HOLD_TICKS ||
        (screens->session->card.continuous && !screens->home->settings.practice))
        return;
    int x = pen->width / 2;
    int y = pen->height / 3;
    pen_ring(pen, x, y, 6, 13, FIX_ONE, COLOUR_INK);
    pen_ring(pen, x, y, 7, 12, ticks * FIX_ONE / HOLD_TICKS, COLOUR_GOLD);
    print_centred(pen, x, y + 18, screens->home->settings.practice ? "Save" : "Restart",
                  COLOUR_PAPER);
}

static void draw_play(screens_t *screens, const pen_t *pen)
{
    if (screens->session->debug)
        debug_draw_figures(screens->session->debug, &screens->session->play, pen);
    if (screens->session->debug && screens->session->debug->frozen) {
        const handhold_input_t *device = &screens->controls.pad;
        const prompt_t frozen[] = {
            {glyphs_of_button(device, HANDHOLD_L1), "Rewind"},
            {glyphs_of_button(device, HANDHOLD_R1), "Step"},
            {glyphs_of_hint(device, &screens->home->settings.bindings, "move"), "Fly"}};
        prompt_draw_row(pen, frozen, COUNT_OF(frozen), pen->height - MARGIN);
        return;
    }
    screen_draw_hud(screens, pen, &screens->session->attempt);
    draw_restart(screens, pen);
}

const screen_t play_screen = {.tick = tick_play, .draw = draw_play, .has_hud = true};
