/* The list of levels. */
#include "screens/level_page.h"
#include "screens/list.h"
#include "screens/menus.h"
#include "show/clock_text.h"

#include <string.h>

enum {
    NOTE_SIZE = 3 * CONFIG_TEXT_SIZE,
};

/* Its state is the entries. */
SCREEN_STATE(buffer_t)

static int level_count(const screens_t *screens)
{
    return (int)BUFFER_COUNT(*state_of(screens), level_entry_t);
}

static level_entry_t *level_at(const screens_t *screens, int index)
{
    return &BUFFER_ITEMS(*state_of(screens), level_entry_t)[index];
}

static void tick_levels(screens_t *screens)
{
    screen_move_cursor(screens, level_count(screens));
    if (screen_cancelled(screens))
        screens_pop(screens);
    else if (level_count(screens) > 0 && screen_confirmed(screens))
        level_page_open(screens, level_at(screens, *screens_cursor(screens)));
}

/* With no time on this version, it shows the last one's in brackets. */
static void describe_level(const void *context, int index, menu_row_t *row)
{
    const screens_t *screens = context;
    const level_entry_t *level = level_at(screens, index);
    const record_t *record = records_find(&screens->home->records, &level->key);
    const record_t *earlier = records_find_earlier(&screens->home->records, &level->key, 0);
    char time[CLOCK_TEXT_SIZE];
    (void)snprintf(row->label, sizeof row->label, "%s", level->card.title);
    if (!record && !earlier)
        return;
    clock_format((record ? record : earlier)->ticks, time);
    (void)snprintf(row->value, sizeof row->value, record ? "%s" : "(%s)", time);
    if (record && league_is_standard(level->key.league))
        row->badge = screen_medal_colour(card_medal(&level->card, record->ticks));
}

static void write_note(const screens_t *screens, const level_entry_t *level, char note[NOTE_SIZE])
{
    const progress_t *progress = records_find_progress(&screens->home->records, &level->key);
    int used = 0;
    if (progress && progress->collectable_count > 0)
        used = snprintf(note, NOTE_SIZE, FONT_STAR " %d/%d  ",
                        __builtin_popcount(progress->collected), (int)progress->collectable_count);
    (void)snprintf(note + used, NOTE_SIZE - (size_t)used, "%s",
                   level->card.summary[0] || level->listing.shipped ? level->card.summary
                                                                    : "From your own folder");
}

static void draw_levels(screens_t *screens, const pen_t *pen)
{
    league_t league = home_league(screens->home);
    char note[NOTE_SIZE] = "";
    if (level_count(screens) > 0)
        write_note(screens, level_at(screens, *screens_cursor(screens)), note);
    menu_t menu = {.title = league.tuning     ? "Levels (tuned)"
                            : league.assisted ? "Levels (assisted)"
                                              : "Levels",
                   .note = note,
                   .note_lines = 2,
                   .width = MENU_MAX_WIDTH,
                   .count = level_count(screens),
                   .cursor = *screens_cursor(screens),
                   .describe = describe_level,
                   .context = screens};
    screen_draw_menu(screens, pen, &menu, "Choose");
}

/* Only loading a level tells which version it is, so the others go by the last one played. */
static record_key_t key_of(const screens_t *screens, const listing_t *listing)
{
    home_t *home = screens->home;
    const loaded_level_t *loaded = screens->session->play.loaded;
    bool is_loaded = strcmp(loaded->listing.id, listing->id) == 0;
    record_key_t key = record_key(listing, home_league(home), is_loaded ? loaded->hash : 0);
    records_adopt(&home->records, listing, &key, &home->tuning);
    const progress_t *progress = records_find_progress(&home->records, &key);
    if (progress && !is_loaded)
        key.level_hash = progress->key.level_hash;
    return key;
}

/* Shipped levels go by the order on their cards. The player's follow, as the catalogue has them. */
static void add_level(screens_t *screens, const listing_t *listing)
{
    level_entry_t entry = {.listing = *listing, .key = key_of(screens, listing)};
    (void)card_load(&entry.card, listing, &screens->home->places, &screens->home->faults);
    if (!buffer_grow(state_of(screens), sizeof entry))
        return;
    level_entry_t *first = level_at(screens, 0);
    level_entry_t *place = first + level_count(screens) - 1;
    for (; listing->shipped && place > first && place[-1].card.order > entry.card.order; place--)
        place[0] = place[-1];
    *place = entry;
}

static void open_levels(screens_t *screens)
{
    catalogue_t catalogue = {0};
    catalogue_scan(&catalogue, &screens->home->places);
    for (int i = 0; i < catalogue.count; i++)
        add_level(screens, &catalogue.listings[i]);
    catalogue_free(&catalogue);
    for (int i = 0; i < level_count(screens); i++)
        if (strcmp(level_at(screens, i)->listing.id, screens->session->play.loaded->listing.id) ==
            0)
            *screens_cursor(screens) = i;
}

static void open_at_next(screens_t *screens)
{
    open_levels(screens);
    *screens_cursor(screens) = menu_step(*screens_cursor(screens), 1, level_count(screens));
}

static void close_levels(void *entries)
{
    buffer_free(entries);
}

const screen_t levels_screen = {
    .tick = tick_levels, .draw = draw_levels, .open = open_levels, .close = close_levels};
const screen_t next_level_screen = {
    .tick = tick_levels, .draw = draw_levels, .open = open_at_next, .close = close_levels};
