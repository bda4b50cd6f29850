#include "screens/preview.h"

#include "save/chart.h"
#include "save/diary.h"
#include "screens/menus.h"
#include "show/chart_art.h"
#include "show/clock_text.h"
#include "show/course_map.h"
#include "ui/print.h"

#include <stdlib.h>
#include <string.h>

enum {
    EDGE = 4,
    MARGIN = 6,
    MAP_WIDTH = 72,
    BADGE_RADIUS = 4,
    HORIZON = 170,
};

preview_t *preview_create(void)
{
    return calloc(1, sizeof(preview_t));
}

void preview_destroy(preview_t *preview)
{
    if (preview)
        free(preview->blueprint);
    free(preview);
}

void preview_show(preview_t *preview, screens_t *screens, seed_t seed)
{
    home_t *home = screens->home;
    level_entry_t *entry = &preview->entry;
    preview->is_shown = false;
    if (seed.kind == SEED_NONE)
        return;
    if (preview->blueprint) {
        preview->is_shown = blueprint_redo(preview->blueprint, &seed, &home->faults);
    } else {
        preview->blueprint = blueprint_create(&seed, &home->places, &home->faults);
        preview->is_shown = preview->blueprint != NULL;
    }
    if (!preview->is_shown)
        return;
    entry->listing = listing_of_seed(&seed, &home->places);
    entry->key = chart_key_of(home, &entry->listing, screens->session->play.loaded);
    card_of_blueprint(&entry->card, preview->blueprint);
}

static pixel_t mark_of_shown(const preview_t *preview, const records_t *records)
{
    const record_t *record = diary_find(records, &preview->entry.listing.seed, (league_t){0});
    const medal_t medal = record ? card_medal(&preview->entry.card, record->ticks) : MEDAL_NONE;
    return screen_medal_colour(medal);
}

pixel_t preview_mark(preview_t *preview, screens_t *screens, seed_t seed)
{
    const records_t *records = &screens->home->records;
    if (!diary_is_finished(records, &seed))
        return 0;
    preview_show(preview, screens, seed);
    const pixel_t medal = preview->is_shown ? mark_of_shown(preview, records) : 0;
    return medal ? medal : COLOUR_GOOD;
}

void preview_open_page(const preview_t *preview, screens_t *screens)
{
    if (preview->is_shown)
        level_page_open(screens, &preview->entry);
}

const char *preview_kind_of(const seed_t *seed)
{
    if (seed_day(seed) != DAY_NONE)
        return seed->kind == SEED_RACE ? "Daily" : "Weekly";
    return seed->kind == SEED_RACE ? "Race" : seed->kind == SEED_TOWER ? "Tower" : "Piece";
}

void preview_code_of(const seed_t *seed, char code[SEED_NAME_SIZE])
{
    if (seed_day(seed) != DAY_NONE)
        date_format(seed_day(seed), code);
    else
        (void)snprintf(code, SEED_NAME_SIZE, "%s", seed->code);
}

static void draw_course(const preview_t *preview, const home_t *home, const pen_t *pen,
                        rect_t place)
{
    const seed_t *seed = &preview->entry.listing.seed;
    const record_t *record = diary_find(&home->records, seed, home_league(home));
    const pixel_t medal = mark_of_shown(preview, &home->records);
    char code[SEED_NAME_SIZE], text[2 * SEED_NAME_SIZE];
    course_map_draw(preview->blueprint, pen, (rect_t){place.x, place.y, MAP_WIDTH, place.height});
    place.x += MAP_WIDTH + EDGE;
    place.width -= MAP_WIDTH + EDGE;
    print_left(pen, place.x, place.y, preview->entry.card.title, COLOUR_GOLD);
    preview_code_of(seed, code);
    (void)snprintf(text, sizeof text, "%s %s", preview_kind_of(seed), code);
    print_left(pen, place.x, place.y + PEN_LINE_HEIGHT, text, COLOUR_PAPER);
    print_wrapped(
        pen, (rect_t){place.x, place.y + 2 * PEN_LINE_HEIGHT, place.width, 2 * PEN_LINE_HEIGHT},
        preview->entry.card.summary, COLOUR_FAINT);
    const int y = place.y + 4 * PEN_LINE_HEIGHT;
    if (record)
        clock_format(record->ticks, text);
    if (medal)
        menu_draw_badge(pen, place.x + BADGE_RADIUS, y + BADGE_RADIUS, BADGE_RADIUS, medal);
    print_left(pen, place.x + (medal ? 3 * BADGE_RADIUS : 0), y, record ? text : "No time yet",
               record ? COLOUR_GOOD : COLOUR_FAINT);
}

int preview_draw(const preview_t *preview, const screens_t *screens, const pen_t *pen,
                 const char *note)
{
    const int top = int_max(pen->height - PEN_MIN_DOTS, 0) / 2;
    const rect_t panel = {(pen->width - PREVIEW_WIDTH) / 2, top + EDGE, PREVIEW_WIDTH,
                          PREVIEW_BOTTOM - EDGE};
    const rect_t inside = {panel.x + MARGIN, panel.y + MARGIN, panel.width - 2 * MARGIN,
                           panel.height - 2 * MARGIN + 2};
    chart_draw_sky(pen, 0, top + HORIZON);
    pen_fill_rounded(pen, panel, COLOUR_INK);
    if (preview && preview->is_shown)
        draw_course(preview, screens->home, pen, inside);
    else
        print_wrapped(pen, inside, note, COLOUR_PAPER);
    return top;
}

rect_t preview_draw_lower_panel(const pen_t *pen, int top, int height)
{
    const rect_t panel = {(pen->width - PREVIEW_WIDTH) / 2, top + PREVIEW_BOTTOM + EDGE,
                          PREVIEW_WIDTH, height};
    pen_fill_rounded(pen, panel, COLOUR_INK);
    return panel;
}
