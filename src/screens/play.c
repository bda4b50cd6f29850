/* The player in control. */
#include "screens/menus.h"
#include "screens/restart.h"
#include "screens/steps.h"
#include "show/prompt.h"

enum {
    IRIS_TICKS = 12, /* at the start of the pause after a fall, which no press cuts short */
    MARGIN = 3,
};

SCREEN_STATE(restart_t)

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

/* The view is new after a fall, so the game waits, until a fresh press says that it need not. */
static void tick_pause_after_fall(screens_t *screens)
{
    attempt_t *attempt = &screens->session->attempt;
    if (screens->controls.begun && attempt_pause_left(attempt) <= FALL_PAUSE_TICKS - IRIS_TICKS)
        attempt->speed_credit = 0;
    else
        controls_spend(&screens->controls);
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
        restart_tick(state_of(screens), screens);
    } else if (controls_begun(&screens->controls, ACTION_RESTART)) {
        debug->frozen = !debug->frozen;
        debug->eye = screens->session->play.sim.camera.view;
        attempt->standing.ranked = false;
    }
    if (attempt_pause_left(attempt) > 0)
        tick_pause_after_fall(screens);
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
    session_tick_attempt(screens->session, attempt_is_pulling_up(attempt) ? &(input_t){0} : &input);
    if (attempt->finished_ticks == PULL_UP_TICKS)
        screens_push(screens, screens->session->card.ending[0] ? &ending_screen : &results_screen);
}

/* Dark all round a circle, which has opened by `share`. */
static void draw_iris(const pen_t *pen, fix16_t share)
{
    const int middle = pen->width / 2;
    const int radius = fix_mul(pen->width + pen->height, fix_lerp(F16(0.1), F16(0.36), share));
    for (int y = 0; y <= pen->height; y++) {
        int rise = y - pen->height / 2;
        int open = wide_sqrt(int_max(radius * radius - rise * rise, 0));
        pen_fill(pen, (rect_t){0, y, middle - open, 1}, COLOUR_INK);
        pen_fill(pen, (rect_t){middle + open, y, middle + 2, 1}, COLOUR_INK);
    }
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
    int32_t paused_ticks = FALL_PAUSE_TICKS - attempt_pause_left(&screens->session->attempt);
    if (paused_ticks < IRIS_TICKS)
        draw_iris(pen, paused_ticks * FIX_ONE / IRIS_TICKS);
    screen_draw_hud(screens, pen, &screens->session->attempt);
    restart_draw(state_of(screens), screens, pen);
}

const screen_t play_screen = {.tick = tick_play, .draw = draw_play, .has_hud = true};
