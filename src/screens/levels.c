/* The list of the player's own levels, a folder and a page at a time. */
#include "save/chart.h"
#include "screens/level_list.h"
#include "screens/level_page.h"
#include "screens/list.h"
#include "screens/menus.h"
#include "show/clock_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    NOTE_SIZE = 4 * CONFIG_TEXT_SIZE,
    PAGE_ROWS = 10,
};

typedef struct {
    catalogue_t catalogue;
    char folder[LISTING_NAME_SIZE];                /* that is open, with its slash */
    size_t outer_lengths[CATALOGUE_MAX_DEPTH + 1]; /* of `folder`, at each step on the way in */
    int depth;
    buffer_t rows;        /* of level_row_t */
    buffer_t keys;        /* of record_key_t, one for each row */
    level_entry_t chosen; /* the level under the cursor */
} browser_t;

SCREEN_STATE(browser_t *)

static browser_t *browser_of(const screens_t *screens)
{
    return *state_of(screens);
}

static int row_count(const browser_t *browser)
{
    return browser ? (int)BUFFER_COUNT(browser->keys, record_key_t) : 0;
}

static const level_row_t *row_at(const browser_t *browser, int index)
{
    return &BUFFER_ITEMS(browser->rows, level_row_t)[index];
}

static void move_to(screens_t *screens, int index)
{
    browser_t *browser = browser_of(screens);
    *screens_cursor(screens) = index;
    if (index >= row_count(browser) || row_at(browser, index)->folder_length)
        return;
    level_entry_t *chosen = &browser->chosen;
    chosen->listing = *row_at(browser, index)->listing;
    chosen->key = BUFFER_ITEMS(browser->keys, record_key_t)[index];
    (void)card_load(&chosen->card, &chosen->listing, &screens->home->places,
                    &(report_t){.quiet = true});
}

/* Lists the open folder, with the cursor on the row that holds `wanted`. */
static void show_folder(screens_t *screens, const listing_t *wanted)
{
    browser_t *browser = browser_of(screens);
    home_t *home = screens->home;
    int cursor = 0;
    buffer_free(&browser->rows);
    buffer_free(&browser->keys);
    level_list_make(&browser->rows, &browser->catalogue, browser->folder, &home->places,
                    &home->faults);
    for (int i = 0; i < (int)BUFFER_COUNT(browser->rows, level_row_t); i++) {
        record_key_t key =
            chart_key_of(home, row_at(browser, i)->listing, screens->session->play.loaded);
        buffer_put(&browser->keys, &key, sizeof key);
        cursor = level_row_holds(row_at(browser, i), wanted) ? i : cursor;
    }
    move_to(screens, cursor);
}

/* False if the cursor is not on a folder. */
static bool go_in(screens_t *screens)
{
    browser_t *browser = browser_of(screens);
    const int cursor = *screens_cursor(screens);
    if (cursor >= row_count(browser) || !row_at(browser, cursor)->folder_length)
        return false;
    const level_row_t *row = row_at(browser, cursor);
    browser->outer_lengths[browser->depth++] = strlen(browser->folder);
    (void)snprintf(browser->folder, sizeof browser->folder, "%.*s", (int)row->folder_length,
                   row->listing->name);
    show_folder(screens, &screens->session->play.loaded->listing);
    return true;
}

static void go_out(screens_t *screens)
{
    browser_t *browser = browser_of(screens);
    if (row_count(browser) == 0 || browser->depth == 0) {
        screens_pop(screens);
        return;
    }
    browser->folder[browser->outer_lengths[--browser->depth]] = 0;
    show_folder(screens, row_at(browser, 0)->listing);
}

static int page_count(int rows)
{
    return (rows + PAGE_ROWS - 1) / PAGE_ROWS;
}

static void turn_page(screens_t *screens, int count)
{
    const int step = controls_step(&screens->controls, HANDHOLD_LEFT, HANDHOLD_RIGHT) +
                     controls_step(&screens->controls, HANDHOLD_L1, HANDHOLD_R1);
    int *cursor = screens_cursor(screens);
    if (step == 0 || page_count(count) < 2)
        return;
    int page = menu_step(*cursor / PAGE_ROWS, step, page_count(count));
    *cursor = int_min(page * PAGE_ROWS + *cursor % PAGE_ROWS, count - 1);
    sound_play(&screens->session->sound, SOUND_menu_move);
}

static void tick_levels(screens_t *screens)
{
    const int count = row_count(browser_of(screens)), before = *screens_cursor(screens);
    screen_move_cursor(screens, count);
    turn_page(screens, count);
    if (*screens_cursor(screens) != before)
        move_to(screens, *screens_cursor(screens));
    if (screen_cancelled(screens))
        go_out(screens);
    else if (count > 0 && screen_confirmed(screens) && !go_in(screens))
        level_page_open(screens, &browser_of(screens)->chosen);
}

/* With no time on this version, it shows the last one's in brackets. */
static void describe_time(const records_t *records, const record_key_t *key,
                          const level_row_t *level, menu_row_t *row)
{
    const record_t *record = records_find(records, key);
    const record_t *earlier = records_find_earlier(records, key, 0);
    char time[CLOCK_TEXT_SIZE];
    card_t card = {0};
    if (!record && !earlier)
        return;
    clock_format((record ? record : earlier)->ticks, time);
    (void)snprintf(row->value, sizeof row->value, record ? "%s" : "(%s)", time);
    memcpy(card.medal_seconds, level->medal_seconds, sizeof card.medal_seconds);
    if (record && league_is_standard(key->league))
        row->badge = screen_medal_colour(card_medal(&card, record->ticks));
}

typedef struct {
    const screens_t *screens;
    int first_row;
} page_t;

static void describe_row(const void *context, int index, menu_row_t *row)
{
    const page_t *page = context;
    const browser_t *browser = browser_of(page->screens);
    index += page->first_row;
    if (index >= row_count(browser))
        return;
    const level_row_t *level = row_at(browser, index);
    (void)snprintf(row->label, sizeof row->label, "%s", level->label);
    if (level->folder_length)
        (void)snprintf(row->value, sizeof row->value, "%d levels \u00bb", level->level_count);
    else
        describe_time(&page->screens->home->records,
                      &BUFFER_ITEMS(browser->keys, record_key_t)[index], level, row);
}

static void write_note(const screens_t *screens, const level_entry_t *level, char note[NOTE_SIZE])
{
    const progress_t *progress = records_find_progress(&screens->home->records, &level->key);
    const card_t *card = &level->card;
    int used = 0;
    if (progress && progress->collectable_count > 0)
        used = snprintf(note, NOTE_SIZE, FONT_STAR " %d/%d  ", (int)progress->collected,
                        (int)progress->collectable_count);
    if (card->author[0])
        used += snprintf(note + used, NOTE_SIZE - (size_t)used, "By %s. ", card->author);
    (void)snprintf(note + used, NOTE_SIZE - (size_t)used, "%s",
                   card->summary[0] ? card->summary : level->listing.name);
}

static void draw_levels(screens_t *screens, const pen_t *pen)
{
    const browser_t *browser = browser_of(screens);
    const league_t league = home_league(screens->home);
    const int count = row_count(browser), cursor = *screens_cursor(screens);
    char title[NOTE_SIZE], note[NOTE_SIZE] = "", pages[MENU_TEXT_SIZE];
    (void)snprintf(title, sizeof title, "%s%s",
                   browser && browser->depth > 0 ? browser->folder : "Your own levels",
                   league.tuning     ? " (tuned)"
                   : league.assisted ? " (assisted)"
                                     : "");
    (void)snprintf(pages, sizeof pages, "\u2039 %d/%d \u203a", cursor / PAGE_ROWS + 1,
                   page_count(count));
    if (count == 0)
        (void)snprintf(note, sizeof note,
                       "There are none yet. Put a map or a zip in your levels folder");
    else if (cursor < count && row_at(browser, cursor)->folder_length)
        (void)snprintf(note, sizeof note, "A folder of levels");
    else if (cursor < count)
        write_note(screens, &browser->chosen, note);
    menu_t menu = {.title = title,
                   .corner = page_count(count) > 1 ? pages : NULL,
                   .note = note,
                   .note_lines = 2,
                   .width = MENU_MAX_WIDTH,
                   .count = int_min(count, PAGE_ROWS),
                   .cursor = cursor % PAGE_ROWS,
                   .describe = describe_row,
                   .context = &(page_t){screens, cursor - cursor % PAGE_ROWS}};
    screen_draw_menu(screens, pen, &menu, count ? "Choose" : NULL);
}

/* It opens at the level that is loaded, in whichever folder that is. */
static void open_levels(screens_t *screens)
{
    const listing_t *loaded = &screens->session->play.loaded->listing;
    browser_t *browser = *state_of(screens) = calloc(1, sizeof *browser);
    if (!browser)
        return;
    catalogue_scan(&browser->catalogue, &screens->home->places);
    report_add(&screens->home->faults, &browser->catalogue.faults);
    show_folder(screens, loaded);
    while (*screens_cursor(screens) < row_count(browser) &&
           level_row_holds(row_at(browser, *screens_cursor(screens)), loaded) && go_in(screens))
        continue;
}

static void open_at_next(screens_t *screens)
{
    open_levels(screens);
    move_to(screens, menu_step(*screens_cursor(screens), 1, row_count(browser_of(screens))));
}

static void close_levels(void *state)
{
    browser_t *browser = *(browser_t **)state;
    if (!browser)
        return;
    catalogue_free(&browser->catalogue);
    buffer_free(&browser->rows);
    buffer_free(&browser->keys);
    free(browser);
}

const screen_t levels_screen = {
    .tick = tick_levels, .draw = draw_levels, .open = open_levels, .close = close_levels};
const screen_t next_own_level_screen = {
    .tick = tick_levels, .draw = draw_levels, .open = open_at_next, .close = close_levels};
