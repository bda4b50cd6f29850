/* A run being watched. */
#include "game/screens.h"

enum {
    AFTER_RUN_TICKS = 60,
    PROMPT_TICKS = 3 * TICKS_PER_SECOND,
    FAST_FORWARD = 4,
};

void screen_open_watch(handhold_t *game)
{
    game->play.tuning = game->shown.tuning;
    game->play.recording = NULL;
    game->play.ghost = NULL;
    play_restart(&game->play);
    game_show(game, &watch_screen);
    if (!run_is_current(&game->shown, game->play.course->hash))
        notice_tell(&game->notice, "A recording from another version");
    game->cut = true;
}

/* A game that was started to show one run ends with it. */
static void stop_watching(handhold_t *game)
{
    if (game->options.replay) {
        game->status.quit = true;
    } else {
        screen_open_title(game);
        screen_open_levels(game);
    }
}

static bool watch_a_tick(handhold_t *game)
{
    play_t *play = &game->play;
    const run_t *run = &game->shown;
    int32_t tick = (int32_t)play->sim.ticks;
    if (!run_is_current(run, play->course->hash)) {
        play_pose(play, run);
        return tick < run->ticks + AFTER_RUN_TICKS;
    }
    play_tick(play, tick < run->ticks ? &run->inputs[tick] : &(input_t){0});
    sound_follow(&game->sound, play);
    if (run_agrees(run, &play->sim))
        return tick < run->ticks + AFTER_RUN_TICKS;
    report_t report = {0};
    (void)run_report_astray(run, game->options.replay ? game->options.replay : "This run",
                            &play->sim, &play->course->level, &play->tuning, &report);
    (void)notice_check(&game->notice, &report);
    game->status.failed |= game->options.replay != NULL;
    return false;
}

static void tick_watch(handhold_t *game)
{
    bool going = !screen_cancelled(game);
    int count = controls_held(&game->controls, HANDHOLD_RIGHT) ? FAST_FORWARD : 1;
    for (int i = 0; i < count && going; i++)
        going = watch_a_tick(game);
    game->status.changed = true;
    if (!going)
        stop_watching(game);
}

static void draw_watch(handhold_t *game, const pen_t *pen)
{
    static const attempt_t nobodys;
    settings_t settings = game->settings;
    settings.hints = false;
    screen_draw_hud(game, pen, &settings, &nobodys);
    if (game_screen_ticks(game) < PROMPT_TICKS)
        screen_draw_prompts(game, pen, NULL, "Stop");
}

const screen_t watch_screen = {tick_watch, draw_watch};
