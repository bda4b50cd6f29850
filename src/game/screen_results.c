/* The results of a finished level. */
#include "game/screens.h"
#include "game/times.h"
#include "ui/print.h"

enum {
    RESULTS_DEAF_TICKS = 20, /* a jump pressed at the finish must not choose anything */
    RESULTS_WIDTH = 228,
    HEAD_HEIGHT = 74, /* the title, the time and the medal */
    MARGIN = 8,
    SPLIT_ROWS = 4,
    NOTE_SIZE = 2 * CONFIG_TEXT_SIZE,
};

pixel_t screen_medal_colour(medal_t medal)
{
    static const pixel_t colours[MEDAL_COUNT] = {0, COLOUR(0xd08040), COLOUR(0xd8e0f0),
                                                 COLOUR(0xffc020)};
    return colours[medal];
}

static bool can_be_watched(const handhold_t *game)
{
    return game->attempt.can_be_watched;
}

static void watch(handhold_t *game)
{
    buffer_t file = {0};
    report_t report = {0};
    run_write(&game->recording, &file);
    run_free(&game->shown);
    if (run_open(&game->shown, "This run", file.data, file.size, &report))
        screen_open_watch(game);
    (void)notice_check(&game->notice, &report);
    buffer_free(&file);
}

static bool has_ending(const handhold_t *game)
{
    return game->card.ending[0];
}

static bool leads_on(const handhold_t *game)
{
    return !has_ending(game);
}

static const choice_t RESULTS[] = {
    {"Next level", screen_open_next_level, leads_on},
    {"Levels", screen_open_levels, has_ending},
    {"Try again", screen_restart, NULL},
    {"Watch this run", watch, can_be_watched},
    {"Stay and play", game_pop, NULL},
    {0},
};

static void tick_results(handhold_t *game)
{
    int pages = (game->play.sim.race.split_count + SPLIT_ROWS - 1) / SPLIT_ROWS;
    int step = controls_step(&game->controls, HANDHOLD_LEFT, HANDHOLD_RIGHT);
    game->attempt.split_page = menu_step(game->attempt.split_page, step, pages);
    if (game_screen_ticks(game) >= RESULTS_DEAF_TICKS)
        choices_tick(game, RESULTS);
}

static void draw_difference(const pen_t *pen, int right, int y, int32_t ticks, int32_t best)
{
    char text[CLOCK_TEXT_SIZE];
    clock_format_difference(ticks - best, text);
    if (best > 0)
        print_right(pen, right, y, text, ticks > best ? COLOUR_BAD : COLOUR_GOOD);
}

static void draw_splits(const handhold_t *game, const pen_t *pen, rect_t place)
{
    const race_t *race = &game->play.sim.race;
    const record_t *best = &game->attempt.best;
    int first = game->attempt.split_page * SPLIT_ROWS;
    for (int i = first; i < int_min(first + SPLIT_ROWS, race->split_count); i++) {
        const split_t *split = &race->splits[i];
        int y = place.y + (i - first) * PEN_LINE_HEIGHT;
        char text[CLOCK_TEXT_SIZE];
        (void)snprintf(text, sizeof text, "Split %d", i + 1);
        print_left(pen, place.x + MARGIN, y, text, COLOUR_FAINT);
        clock_format(split->ticks, text);
        print_right(pen, place.x + place.width * 2 / 3, y, text, COLOUR_PAPER);
        draw_difference(pen, place.x + place.width - MARGIN, y, split->ticks,
                        splits_find(best->splits, best->split_count, split->entity));
    }
    if (race->split_count > SPLIT_ROWS) {
        int y = place.y + (place.height - PEN_LINE_HEIGHT) / 2;
        print_left(pen, place.x - 2, y, "<", COLOUR_GOLD);
        print_right(pen, place.x + place.width + 2, y, ">", COLOUR_GOLD);
    }
}

static void describe_result(const handhold_t *game, medal_t medal, char text[NOTE_SIZE])
{
    static const char *const medals[] = {"", "Bronze. ", "Silver. ", "Gold! "};
    const standing_t *standing = &game->attempt.standing;
    const race_t *race = &game->play.sim.race;
    const char *league = standing->league.assisted ? "Assisted. " : "";
    int used = snprintf(text, NOTE_SIZE, "%s%s%s", standing->league.tuning ? "Tuned. " : league,
                        medals[medal], game->attempt.is_new_best ? "New best! " : "");
    if (!standing->ranked)
        (void)snprintf(text, NOTE_SIZE, "Not a whole run, so not saved");
    else if (race->collectable_count > 0)
        (void)snprintf(text + used, NOTE_SIZE - (size_t)used, FONT_STAR " %d/%d",
                       __builtin_popcount(race->collected), (int)race->collectable_count);
}

static void draw_results(handhold_t *game, const pen_t *pen)
{
    const race_t *race = &game->play.sim.race;
    const standing_t *standing = &game->attempt.standing;
    choice_list_t list;
    menu_t menu = choices_menu(game, RESULTS, &list);
    int splits_height = int_min(race->split_count, SPLIT_ROWS) * PEN_LINE_HEIGHT;
    rect_t panel = {.width = RESULTS_WIDTH,
                    .height = HEAD_HEIGHT + splits_height + menu.count * MENU_ROW_HEIGHT};
    panel.x = (pen->width - panel.width) / 2;
    panel.y = (pen->height - panel.height) / 2;
    pen_panel(pen, panel);

    int middle = pen->width / 2;
    int y = panel.y + MARGIN;
    char text[NOTE_SIZE];
    print_centred(pen, middle, y, screen_level_title(game), COLOUR_GOLD);
    y += PEN_LINE_HEIGHT + 4;
    pen_t large = pen_enlarged(pen, 2);
    clock_format(race->ticks, text);
    print_centred(&large, middle / 2, y / 2, text, COLOUR_PAPER);
    draw_difference(pen, panel.x + panel.width - 2 * MARGIN, y + 4, race->ticks,
                    game->attempt.best.ticks);
    medal_t medal = standing->ranked && league_is_standard(standing->league)
                        ? card_medal(&game->card, race->ticks)
                        : MEDAL_NONE;
    if (medal != MEDAL_NONE)
        menu_draw_badge(pen, panel.x + 4 * MARGIN, y + 8, 11, screen_medal_colour(medal));
    y += 2 * PEN_LINE_HEIGHT;
    describe_result(game, medal, text);
    print_centred(pen, middle, y, text, COLOUR_GOOD);
    y += PEN_LINE_HEIGHT + 4;
    draw_splits(game, pen, (rect_t){panel.x + MARGIN, y, panel.width - 2 * MARGIN, splits_height});
    y += splits_height + 4;
    menu_draw_rows(pen, &menu, (rect_t){panel.x, y, panel.width, menu.count * MENU_ROW_HEIGHT});
}

const screen_t results_screen = {tick_results, draw_results};
