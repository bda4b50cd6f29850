#include "screens/level_page.h"

#include "save/chart.h"
#include "save/ghosts.h"
#include "screens/ghost_list.h"
#include "screens/loading.h"
#include "screens/menus.h"
#include "screens/steps.h"
#include "show/chart_art.h"
#include "show/clock_text.h"

#include <string.h>

enum {
    NOTE_SIZE = 3 * CONFIG_TEXT_SIZE,
    WIDTH = 190,
};

typedef enum {
    ROW_PLAY,
    ROW_LESSONS,
    ROW_BEST,
    ROW_GOLD,
    ROW_FRIEND,
    ROW_RACE,
    ROW_EARLIER, /* and one more for each further one */
} row_t;

typedef struct {
    const level_entry_t *level;
    bool is_offered[ROW_EARLIER];
    bool gold_is_open;
    int row_count;
} page_t;

SCREEN_STATE(page_t)

static int row_at(const page_t *page, int index)
{
    int row = 0;
    for (; row < ROW_EARLIER; row++)
        if (page->is_offered[row] && index-- == 0)
            return row;
    return row + index;
}

static const record_t *record_in(const screens_t *screens, int row)
{
    const records_t *records = &screens->home->records;
    const record_key_t *key = &state_of(screens)->level->key;
    if (row >= ROW_EARLIER)
        return records_find_earlier(records, key, row - ROW_EARLIER);
    return row == ROW_BEST ? records_find(records, key) : NULL;
}

static void watch(screens_t *screens, int row)
{
    const level_entry_t *level = state_of(screens)->level;
    const record_t *record = record_in(screens, row);
    home_t *home = screens->home;
    run_t run = {0};
    if (record ? ghosts_load_record(&run, home->saver, &home->places, record, &level->listing,
                                    &home->faults)
               : home_read_ghost(home, &run, row == ROW_GOLD ? GHOST_GOLD : GHOST_FRIEND,
                                 &level->listing, &level->key))
        screens_watch(screens, &level->listing, &run);
    else if (screens_tell_faults(screens))
        notice_tell(&screens->notice, "There is no such run of this level");
}

static void tick_page(screens_t *screens)
{
    const page_t *page = state_of(screens);
    screen_move_cursor(screens, page->row_count);
    int row = row_at(page, *screens_cursor(screens));
    if (screen_cancelled(screens))
        screens_pop(screens);
    else if (!screen_confirmed(screens))
        return;
    else if (row == ROW_PLAY && page->level->card.lessons)
        screens_continue(screens, &page->level->listing);
    else if (row == ROW_LESSONS)
        loading_then_open(screens, &page->level->listing, &lessons_screen);
    else if (row == ROW_GOLD && !page->gold_is_open)
        notice_tell(&screens->notice, "Win silver here to open the gold run");
    else if (row == ROW_PLAY)
        screens_go_to_level(screens, &page->level->listing, MODE_ATTEMPT);
    else if (row == ROW_RACE)
        loading_then_open(screens, &page->level->listing, &ghost_list_screen);
    else
        watch(screens, row);
}

static void describe_row(const void *context, int index, menu_row_t *row)
{
    static const char *const labels[] = {
        "Play",           "Pick a lesson",  "Watch your best", "Watch the gold run",
        "Watch a friend", "Choose a ghost", "Earlier version"};
    int kind = row_at(state_of(context), index);
    const record_t *record = record_in(context, kind);
    (void)snprintf(row->label, sizeof row->label, "%s", labels[int_min(kind, ROW_EARLIER)]);
    if (record)
        clock_format(record->ticks, row->value);
    if (kind == ROW_GOLD && !state_of(context)->gold_is_open) {
        (void)snprintf(row->label, sizeof row->label, "The gold run");
        (void)snprintf(row->value, sizeof row->value, "needs silver");
    }
}

static void draw_page(screens_t *screens, const pen_t *pen)
{
    static const char *const names[] = {NULL, "Bronze", "Silver", "Gold"};
    const card_t *card = &state_of(screens)->level->card;
    char note[NOTE_SIZE] = "";
    menu_t menu = {.title = card->title,
                   .width = WIDTH,
                   .count = state_of(screens)->row_count,
                   .cursor = *screens_cursor(screens),
                   .describe = describe_row,
                   .context = screens};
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
    screen_draw_menu(screens, pen, &menu, "Choose");
}

/* The level that is loaded would be taken for this one. */
static void draw_page_on_the_chart(screens_t *screens, const pen_t *pen)
{
    chart_draw_sky(pen, 0, pen->height * 3 / 4);
    draw_page(screens, pen);
}

void level_page_open(screens_t *screens, const level_entry_t *level)
{
    static const screen_t page_screen = {.tick = tick_page, .draw = draw_page};
    static const screen_t chart_page_screen = {
        .tick = tick_page, .draw = draw_page_on_the_chart, .hides_level = true};
    const places_t *places = &screens->home->places;
    screens_push(screens, level->listing.shipped ? &chart_page_screen : &page_screen);
    page_t *page = state_of(screens);
    page->level = level;
    page->is_offered[ROW_PLAY] = true;
    page->is_offered[ROW_LESSONS] = level->card.lessons;
    page->gold_is_open = chart_gold_is_open(screens->home, &level->listing, &level->card);
    page->is_offered[ROW_BEST] = record_in(screens, ROW_BEST) != NULL;
    page->is_offered[ROW_GOLD] = ghosts_has_gold(places, &level->listing);

    /* Until a level has been loaded, a run of it is known only by its name. */
    const terms_t terms = home_terms(screens->home, &level->listing, level->key.level_hash);
    buffer_t friends = {0};
    ghosts_list_friends(&friends, places, &terms, &(report_t){.quiet = true});
    page->is_offered[ROW_FRIEND] = friends.size > 0;
    page->is_offered[ROW_RACE] =
        (page->is_offered[ROW_GOLD] && page->gold_is_open) || page->is_offered[ROW_FRIEND];
    buffer_free(&friends);
    for (int row = 0; row < ROW_EARLIER || record_in(screens, row); row++)
        page->row_count += row >= ROW_EARLIER || page->is_offered[row];
}
