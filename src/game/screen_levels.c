/* The list of levels, and the page of one. */
#include "game/screens.h"
#include "game/times.h"
#include "ui/print.h"

#include <string.h>

enum {
    NOTE_SIZE = 3 * CONFIG_TEXT_SIZE,
};

static int level_count(const handhold_t *game)
{
    return (int)(game->levels.size / sizeof(level_entry_t));
}

static const level_entry_t *level_at(const handhold_t *game, int index)
{
    return (const level_entry_t *)(const void *)game->levels.data + index;
}

static const record_t *record_of(const handhold_t *game, const level_entry_t *level)
{
    static const record_t none;
    const record_t *record =
        records_find(&game->records, level->listing.name, attempt_league(game));
    return record ? record : &none;
}

static const char *league_note(const handhold_t *game)
{
    league_t league = attempt_league(game);
    if (league.tuning)
        return " (tuned)";
    return league.assisted ? " (assisted)" : "";
}

static const level_entry_t *chosen(const handhold_t *game)
{
    return level_at(game, game->chosen_level);
}

static void play(handhold_t *game)
{
    game_open_level(game, &chosen(game)->listing, PURPOSE_PLAY);
}

static void watch(handhold_t *game, ghost_choice_t which)
{
    run_t run = {0};
    if (!game_load_run(game, &run, &chosen(game)->listing, which)) {
        if (game->notice.ticks_left == 0)
            notice_tell(&game->notice, "There is no such run of this level");
        return;
    }
    run_free(&game->shown);
    game->shown = run;
    game_open_level(game, &chosen(game)->listing, PURPOSE_WATCH);
}

static void watch_best(handhold_t *game)
{
    watch(game, GHOST_BEST);
}

static void watch_gold(handhold_t *game)
{
    watch(game, GHOST_GOLD);
}

static void watch_friend(handhold_t *game)
{
    watch(game, GHOST_FRIEND);
}

static bool has_best(const handhold_t *game)
{
    return record_of(game, chosen(game))->ticks > 0;
}

static bool has_gold(const handhold_t *game)
{
    char path[FILE_MAX_PATH];
    return card_run_path(path, &chosen(game)->listing, &game->places) && file_exists(path);
}

static bool has_friends(const handhold_t *game)
{
    char path[FILE_MAX_PATH];
    return game->places.saves[0] && file_path(path, "%s/friends", game->places.saves) &&
           folder_exists(path);
}

static const choice_t CHOICES[] = {
    {"Play", play, NULL},
    {"Watch your best", watch_best, has_best},
    {"Watch the gold run", watch_gold, has_gold},
    {"Watch a friend", watch_friend, has_friends},
    {0},
};

static void tick_level(handhold_t *game)
{
    choices_tick_or_back(game, CHOICES);
}

static void draw_level(handhold_t *game, const pen_t *pen)
{
    static const char *const names[] = {NULL, "Bronze", "Silver", "Gold"};
    const card_t *card = &chosen(game)->card;
    choice_list_t list;
    menu_t menu = choices_menu(game, CHOICES, &list);
    char note[NOTE_SIZE] = "";
    for (medal_t medal = MEDAL_GOLD; medal != MEDAL_NONE; medal--) {
        char time[CLOCK_TEXT_SIZE];
        size_t used = strlen(note);
        clock_format(card_medal_ticks(card, medal), time);
        if (card_medal_ticks(card, medal) == 0)
            continue;
        (void)snprintf(note + used, sizeof note - used, "%s  %s\n", time, names[medal]);
        menu.note = note;
        menu.note_lines++;
    }
    menu.title = card->title;
    screen_draw_menu(game, pen, &menu, "Choose");
}

static const screen_t level_screen = {tick_level, draw_level};

static void tick_levels(handhold_t *game)
{
    screen_move_cursor(game, level_count(game));
    game->chosen_level = *game_cursor(game);
    if (screen_cancelled(game))
        game_pop(game);
    else if (level_count(game) > 0 && screen_confirmed(game))
        game_push(game, &level_screen);
}

static void describe_level(const void *context, int index, menu_row_t *row)
{
    const handhold_t *game = context;
    const level_entry_t *level = level_at(game, index);
    const record_t *record = record_of(game, level);
    (void)snprintf(row->label, sizeof row->label, "%s", level->card.title);
    if (record->ticks > 0)
        clock_format(record->ticks, row->value);
    if (league_is_standard(record->league))
        row->badge = screen_medal_colour(card_medal(&level->card, record->ticks));
}

static void draw_levels(handhold_t *game, const pen_t *pen)
{
    char title[CONFIG_TEXT_SIZE];
    char note[NOTE_SIZE] = "";
    (void)snprintf(title, sizeof title, "Levels%s", league_note(game));
    if (level_count(game) > 0) {
        const level_entry_t *level = level_at(game, *game_cursor(game));
        const record_t *record = record_of(game, level);
        int used =
            record->collectable_count == 0
                ? 0
                : snprintf(note, sizeof note, FONT_STAR " %d/%d  ",
                           __builtin_popcount(record->collected), (int)record->collectable_count);
        (void)snprintf(note + used, sizeof note - (size_t)used, "%s",
                       level->card.summary[0] || level->listing.shipped ? level->card.summary
                                                                        : "From your own folder");
    }
    menu_t menu = {.title = title,
                   .note = note,
                   .note_lines = 2,
                   .width = MENU_MAX_WIDTH,
                   .count = level_count(game),
                   .cursor = *game_cursor(game),
                   .describe = describe_level,
                   .context = game};
    screen_draw_menu(game, pen, &menu, "Choose");
}

static const screen_t levels_screen = {tick_levels, draw_levels};

/* Shipped levels go by the order on their cards. The player's follow, as the catalogue has them. */
static void add_level(handhold_t *game, const listing_t *listing, report_t *report)
{
    level_entry_t entry = {.listing = *listing};
    (void)card_load(&entry.card, listing, &game->places, report);
    if (!buffer_grow(&game->levels, sizeof entry))
        return;
    level_entry_t *first = (void *)game->levels.data;
    level_entry_t *place = first + level_count(game) - 1;
    for (; listing->shipped && place > first && place[-1].card.order > entry.card.order; place--)
        place[0] = place[-1];
    *place = entry;
}

void screen_open_levels(handhold_t *game)
{
    catalogue_t catalogue = {0};
    report_t report = {0};
    catalogue_scan(&catalogue, &game->places);
    buffer_free(&game->levels);
    for (int i = 0; i < catalogue.count; i++)
        add_level(game, &catalogue.listings[i], &report);
    catalogue_free(&catalogue);
    (void)notice_check(&game->notice, &report);
    game_push(game, &levels_screen);
    for (int i = 0; i < level_count(game); i++)
        if (strcmp(level_at(game, i)->listing.path, game->play.course->listing.path) == 0)
            *game_cursor(game) = i;
}

void screen_open_next_level(handhold_t *game)
{
    screen_open_levels(game);
    *game_cursor(game) = menu_step(*game_cursor(game), 1, level_count(game));
}
