/* The pause menu. */
#include "game/screens.h"

#include <string.h>

void screen_restart(handhold_t *game)
{
    game_show(game, &play_screen);
    attempt_start(game);
}

static const choice_t SURE[] = {
    {"Keep climbing", game_pop, NULL}, {"Start again", screen_restart, NULL}, {0}};

static void tick_sure(handhold_t *game)
{
    choices_tick_or_back(game, SURE);
}

static void draw_sure(handhold_t *game, const pen_t *pen)
{
    choices_draw(game, pen, SURE, "Give up this climb?");
}

static const screen_t sure_screen = {tick_sure, draw_sure};

static void ask_to_restart(handhold_t *game)
{
    if (game->card.continuous && !game->play.sim.race.finished)
        game_push(game, &sure_screen);
    else
        screen_restart(game);
}

static bool has_refuge(const handhold_t *game)
{
    return game->card.continuous && game->settings.checkpoints;
}

static void go_to_refuge(handhold_t *game)
{
    play_t *play = &game->play;
    sim_place(&play->sim, &play->course->level, &play->tuning, game->attempt.standing.refuge,
              play->sim.player.yaw);
    attempt_mark_assisted(game);
    game->cut = true;
    game_pop(game);
}

static void open_workshop(handhold_t *game)
{
    game_push(game, &workshop_screen);
}

static const choice_t PAUSE[] = {
    {"Resume", game_pop, NULL},
    {"Back to the last zone", go_to_refuge, has_refuge},
    {"Restart", ask_to_restart, NULL},
    {"Levels", screen_open_levels, NULL},
    {"Options", screen_open_options, NULL},
    {"Workshop", open_workshop, NULL},
    {"Title screen", screen_open_title, NULL},
    {"Quit", screen_quit, NULL},
    {0},
};

static void tick_pause(handhold_t *game)
{
    choices_tick_or_back(game, PAUSE);
}

const char *screen_level_title(const handhold_t *game)
{
    const course_t *course = game->play.course;
    return strcmp(game->card.title, course->listing.name) == 0 ? course_title(course)
                                                               : game->card.title;
}

static void draw_pause(handhold_t *game, const pen_t *pen)
{
    choices_draw(game, pen, PAUSE, screen_level_title(game));
}

const screen_t pause_screen = {tick_pause, draw_pause};
