/* Going from one level to another, and the screen that shows meanwhile. */
#include "game/screens.h"
#include "ui/print.h"

#include <string.h>

enum {
    BAR_WIDTH = 180,
    BAR_HEIGHT = 6,
    QUIET_TICKS = 12, /* a load that is quicker than this shows no bar */
};

static void begin(handhold_t *game, purpose_t purpose)
{
    if (purpose == PURPOSE_TITLE) {
        screen_open_title(game);
    } else if (purpose == PURPOSE_WATCH) {
        screen_open_watch(game);
    } else {
        game_show(game, &play_screen);
        attempt_resume(game);
    }
}

void game_close_level(handhold_t *game)
{
    loader_cancel(&game->loader);
    if (game->play.stage)
        stage_destroy(game->play.stage);
    course_free(game->play.course);
    game->play = (play_t){0};
}

void game_open_level(handhold_t *game, const listing_t *listing, purpose_t purpose)
{
    load_request_t request = {*listing, &game->places, game->format, false};
    report_t report = {0};
    (void)card_load(&game->card, &request.listing, &game->places, &report);
    (void)notice_check(&game->notice, &report);
    if (game->play.course && strcmp(game->play.course->listing.path, listing->path) == 0) {
        begin(game, purpose);
        return;
    }
    /* The old level goes first: the smallest machines have no room for two. */
    game_close_level(game);
    game->watch.stamps[WATCH_LEVEL] = path_stamp(request.listing.path);
    game->purpose = purpose;
    loader_start(&game->loader, &request);
    game_show(game, &loading_screen);
}

static void give_up(handhold_t *game)
{
    listing_t first;
    report_t report = {0};
    bool has_fallback = game->purpose != PURPOSE_TITLE &&
                        catalogue_find(&first, &game->places, FIRST_LEVEL, &report);
    (void)notice_check(&game->notice, &report);
    if (has_fallback)
        game_open_level(game, &first, PURPOSE_TITLE);
    else
        screen_open_failure(game);
}

void game_enter_level(handhold_t *game, const load_result_t *loaded, purpose_t purpose)
{
    game->has_loaded = true;
    game->play.course = loaded->course;
    game->play.stage = loaded->stage;
    for (watch_kind_t kind = WATCH_TUNING; kind < WATCH_KIND_COUNT; kind++)
        game_watch_files(game, kind);
    begin(game, purpose);
}

void game_tick_loading(handhold_t *game)
{
    load_result_t loaded;
    if (!loader_take(&game->loader, &loaded))
        return;
    game->status.changed = true;
    if (game->purpose == PURPOSE_RELOAD) {
        game_swap_course(game, &loaded);
        return;
    }
    (void)notice_check(&game->notice, &loaded.report);
    bool is_from_command_line = !game->has_loaded && game->purpose != PURPOSE_TITLE;
    if (loaded.course)
        game_enter_level(game, &loaded, game->purpose);
    else if (is_from_command_line)
        game->status.quit = game->status.failed = true;
    else
        give_up(game);
}

static void tick_loading(handhold_t *game)
{
    game->status.changed = true;
    if (game->purpose != PURPOSE_TITLE && screen_cancelled(game))
        give_up(game);
}

static void draw_loading(handhold_t *game, const pen_t *pen)
{
    const char *step = game->loader.step;
    if (game_screen_ticks(game) < QUIET_TICKS)
        return;
    int middle = pen->height / 2;
    print_centred(pen, pen->width / 2, middle - 2 * PEN_LINE_HEIGHT, game->card.title, COLOUR_GOLD);
    pen_bar(pen, (rect_t){(pen->width - BAR_WIDTH) / 2, middle - BAR_HEIGHT, BAR_WIDTH, BAR_HEIGHT},
            game->loader.percent * FIX_ONE / PERCENT, COLOUR_GOLD);
    print_centred(pen, pen->width / 2, middle + PEN_LINE_HEIGHT / 2, step ? step : "loading",
                  COLOUR_FAINT);
    if (game->purpose != PURPOSE_TITLE)
        screen_draw_prompts(game, pen, NULL, "Cancel");
}

const screen_t loading_screen = {tick_loading, draw_loading};
