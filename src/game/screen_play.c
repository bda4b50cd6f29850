/* The player in control. */
#include "game/prompt.h"
#include "game/screens.h"
#include "ui/print.h"

enum {
    HOLD_TICKS = 24,    /* of Select, to restart or to save a moment */
    RESULTS_TICKS = 45, /* from the finish to the results */
    MARGIN = 3,
};

static void tick_select(handhold_t *game)
{
    attempt_t *attempt = &game->attempt;
    bool held = controls_held(&game->controls, HANDHOLD_SELECT);
    bool tapped = !held && attempt->select_ticks > 0 && attempt->select_ticks < HOLD_TICKS;
    if (controls_pressed(&game->controls, HANDHOLD_SELECT) || (held && attempt->select_ticks > 0))
        attempt->select_ticks = int_min(attempt->select_ticks + 1, HOLD_TICKS + 1);
    else
        attempt->select_ticks = 0;
    bool held_long = attempt->select_ticks == HOLD_TICKS;

    if (!game->settings.practice) {
        if (held_long && !game->card.continuous)
            attempt_start(game);
    } else if (held_long) {
        attempt->moment = game->play.sim;
        attempt->has_moment = true;
        notice_tell(&game->notice, "Moment saved");
    } else if (tapped && attempt->has_moment) {
        game->play.sim = attempt->moment;
        attempt_mark_assisted(game);
        game->cut = true;
    }
}

/* Time stands still, but for a step either way. */
static void tick_frozen(handhold_t *game, input_t input)
{
    int step = controls_step(&game->controls, HANDHOLD_L1, HANDHOLD_R1);
    sound_rest(&game->sound);
    if (step > 0) {
        input.look_right = 0;
        attempt_tick(game, &input);
    } else if (controls_held(&game->controls, HANDHOLD_L1) &&
               debug_rewind(game->debug, &game->play.sim)) {
        play_jump_cut(&game->play);
        game->attempt.finished_ticks = 0;
    }
    if (!controls_held(&game->controls, HANDHOLD_R1))
        debug_fly(game->debug, &game->controls, &input);
}

static void tick_play(handhold_t *game)
{
    attempt_t *attempt = &game->attempt;
    debug_t *debug = game->debug;
    game->status.changed = true;
    if (controls_pressed(&game->controls, HANDHOLD_START)) {
        handhold_pause(game);
        return;
    }
    if (!debug) {
        tick_select(game);
    } else if (controls_pressed(&game->controls, HANDHOLD_SELECT)) {
        debug->frozen = !debug->frozen;
        debug->eye = game->play.sim.camera.view;
        attempt->standing.ranked = false;
    }
    attempt->speed_credit += game->settings.game_speed;
    if (attempt->speed_credit < FULL_GAME_SPEED)
        return;
    attempt->speed_credit -= FULL_GAME_SPEED;

    bool aiming = game->play.sim.player.state == STATE_AIM;
    input_t input = controls_for_runner(&game->controls, &game->settings, aiming);
    if (debug && debug->frozen) {
        tick_frozen(game, input);
        return;
    }
    bool is_pulling_up = attempt->finished_ticks > 0 && attempt->finished_ticks < RESULTS_TICKS;
    attempt_tick(game, is_pulling_up ? &(input_t){0} : &input);
    if (attempt->finished_ticks == RESULTS_TICKS)
        game_push(game, game->card.ending[0] ? &ending_screen : &results_screen);
}

void screen_draw_hud(const handhold_t *game, const pen_t *pen, const settings_t *settings,
                     const attempt_t *attempt)
{
    hud_view_t view = {
        .level = &game->play.course->level,
        .sim = &game->play.sim,
        .settings = settings,
        .labels = game->controls.pad.labels,
        .best_splits = attempt->best.splits,
        .best_split_count = attempt->best.split_count,
        .gauge = game->card.continuous,
        .best_height = attempt->best_height,
    };
    hud_draw(&game->play.hud, &view, pen);
}

static void draw_select(const handhold_t *game, const pen_t *pen)
{
    int32_t ticks = game->attempt.select_ticks;
    if (ticks == 0 || ticks > HOLD_TICKS || (game->card.continuous && !game->settings.practice))
        return;
    int x = pen->width / 2;
    int y = pen->height / 3;
    pen_ring(pen, x, y, 6, 13, FIX_ONE, COLOUR_INK);
    pen_ring(pen, x, y, 7, 12, ticks * FIX_ONE / HOLD_TICKS, COLOUR_GOLD);
    print_centred(pen, x, y + 18, game->settings.practice ? "Save" : "Restart", COLOUR_PAPER);
}

static void draw_play(handhold_t *game, const pen_t *pen)
{
    static const prompt_t frozen[] = {{HANDHOLD_BIT(HANDHOLD_L1), "Rewind"},
                                      {HANDHOLD_BIT(HANDHOLD_R1), "Step"},
                                      {HANDHOLD_BIT(HANDHOLD_UP), "Fly"}};
    if (game->debug)
        debug_draw_figures(game->debug, &game->play, pen);
    if (game->debug && game->debug->frozen) {
        prompt_draw_row(pen, game->controls.pad.labels, frozen, COUNT_OF(frozen),
                        pen->height - MARGIN);
        return;
    }
    screen_draw_hud(game, pen, &game->settings, &game->attempt);
    draw_select(game, pen);
}

const screen_t play_screen = {tick_play, draw_play};
