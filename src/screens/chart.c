/* The chart of regions. Left and right go from stop to stop: the player's own levels, the scarves,
 * the seeded courses, and then each course. */
#include "save/chart.h"

#include "screens/level_page.h"
#include "screens/list.h"
#include "screens/menus.h"
#include "show/chart_art.h"
#include "show/clock_text.h"
#include "show/prompt.h"
#include "show/scarves.h"
#include "ui/print.h"

#include <stdlib.h>

enum {
    STOP_OWN_LEVELS = -3,
    STOP_SCARVES = -2,
    STOP_SEEDED = -1,
};

enum {
    EDGE = 3,
    MARGIN = 6,
    GAP = 4,
    HEAD_HEIGHT = 16,
    ISLAND_STEP = 68,
    ISLAND_TOP = 52,
    ISLAND_SWAY = 9,
    HORIZON = 92,
    PANEL_TOP = 111,
    PANEL_HEIGHT = 106,
    PANEL_MOST_WIDTH = 300,
    MOST_TILES = 4,
    BADGE_RADIUS = 4,
    NOTE_SIZE = 2 * CONFIG_TEXT_SIZE,
};

typedef struct {
    chart_t chart;
    postcard_t *postcards; /* one a course */
    int stop;
    int scroll; /* in dots, along the islands */
    level_entry_t chosen;
} atlas_t;

SCREEN_STATE(atlas_t *)

static int first_of_region(const atlas_t *atlas, int stop)
{
    return stop < 0 ? stop : atlas->chart.courses[stop].first;
}

static int size_of_region(const atlas_t *atlas, int stop)
{
    return stop < 0 ? 1 : atlas->chart.courses[stop].count;
}

static int island_of(const atlas_t *atlas, int stop)
{
    int island = 0;
    for (int at = STOP_OWN_LEVELS; at < first_of_region(atlas, stop);
         at += size_of_region(atlas, at))
        island++;
    return island;
}

static int wrapped(const atlas_t *atlas, int stop)
{
    return menu_step(stop - STOP_OWN_LEVELS, 0, atlas->chart.count - STOP_OWN_LEVELS) +
           STOP_OWN_LEVELS;
}

static void open_at(screens_t *screens, int steps_on)
{
    const loaded_level_t *loaded = screens->session->play.loaded;
    atlas_t *atlas = *state_of(screens) = calloc(1, sizeof *atlas);
    if (!atlas)
        return;
    chart_t *chart = &atlas->chart;
    chart_make(chart, screens->home, loaded);
    atlas->postcards = calloc((size_t)chart->count + 1, sizeof *atlas->postcards);
    chart->count = atlas->postcards ? chart->count : 0;
    for (int i = 0; i < chart->count; i++) {
        char path[FILE_MAX_PATH];
        bool has_picture =
            card_picture_path(path, &chart->courses[i].listing, &screens->home->places);
        postcard_load(&atlas->postcards[i], has_picture ? path : NULL, &screens->home->faults);
        if (!chart->courses[i].is_open)
            postcard_fade(&atlas->postcards[i]);
    }
    int here = chart_find(chart, &loaded->listing);
    atlas->stop = here >= 0 ? int_min(here + steps_on, chart->count - 1) : wrapped(atlas, 0);
    atlas->stop = loaded->listing.shipped ? atlas->stop : STOP_OWN_LEVELS;
    atlas->stop = listing_is_seeded(&loaded->listing) ? STOP_SEEDED : atlas->stop;
    atlas->scroll =
        island_of(atlas, int_max(atlas->stop - steps_on, STOP_OWN_LEVELS)) * ISLAND_STEP;
    if (!loaded->listing.shipped)
        screens_push(screens, steps_on ? &next_own_level_screen : &levels_screen);
}

static void open_chart(screens_t *screens)
{
    open_at(screens, 0);
}

static void open_at_next(screens_t *screens)
{
    open_at(screens, 1);
}

static void close_chart(void *state)
{
    atlas_t *atlas = *(atlas_t **)state;
    if (!atlas)
        return;
    chart_free(&atlas->chart);
    free(atlas->postcards);
    free(atlas);
}

static void choose(screens_t *screens, atlas_t *atlas)
{
    if (atlas->stop < 0) {
        static const screen_t *const opens[] = {&levels_screen, &scarves_screen, &seeded_screen};
        screens_push(screens, opens[atlas->stop - STOP_OWN_LEVELS]);
        return;
    }
    const course_t *course = &atlas->chart.courses[atlas->stop];
    atlas->chosen = (level_entry_t){course->listing, course->card, course->key};
    level_page_open(screens, &atlas->chosen);
}

static bool is_open(const atlas_t *atlas, int stop)
{
    return stop < 0 || atlas->chart.courses[stop].is_open;
}

static void tick_chart(screens_t *screens)
{
    atlas_t *atlas = *state_of(screens);
    const controls_t *controls = &screens->controls;
    if (screen_cancelled(screens) || !atlas) {
        screens_pop(screens);
        return;
    }
    const int before = atlas->stop, first = first_of_region(atlas, before);
    const int leap = controls_step(controls, HANDHOLD_UP, HANDHOLD_DOWN) +
                     controls_step(controls, HANDHOLD_L1, HANDHOLD_R1);
    if (leap)
        atlas->stop = first_of_region(
            atlas, wrapped(atlas, leap > 0 ? first + size_of_region(atlas, first) : first - 1));
    else
        atlas->stop =
            wrapped(atlas, before + controls_step(controls, HANDHOLD_LEFT, HANDHOLD_RIGHT));
    if (atlas->stop != before)
        sound_play(&screens->session->sound, SOUND_menu_move);

    const int gap = island_of(atlas, atlas->stop) * ISLAND_STEP - atlas->scroll;
    atlas->scroll += abs(gap) < 4 ? int_clamp(gap, -1, 1) : gap / 4;
    screens->changed |= gap != 0;
    if (is_open(atlas, atlas->stop) && screen_confirmed(screens))
        choose(screens, atlas);
    else if (controls_pressed(controls,
                              controls_confirm_button(controls, &screens->home->settings)))
        sound_play(&screens->session->sound, SOUND_refused);
}

static const char *region_name(const atlas_t *atlas, int stop)
{
    static const char *const others[] = {"Your own levels", "Scarves", "Daily courses"};
    if (stop < 0)
        return others[stop - STOP_OWN_LEVELS];
    const card_t *card = &atlas->chart.courses[stop].card;
    return card->region[0] ? card->region : card->title;
}

static void draw_totals(const screens_t *screens, const chart_t *chart, const pen_t *pen)
{
    const league_t league = home_league(screens->home);
    char text[NOTE_SIZE];
    pen_fill(pen, (rect_t){0, 0, pen->width + 1, HEAD_HEIGHT}, COLOUR_INK);
    print_flat(pen, MARGIN, GAP,
               league.tuning     ? "Tuned"
               : league.assisted ? "Assisted"
                                 : "Levels",
               COLOUR_PAPER);
    (void)snprintf(text, sizeof text, FONT_STAR " %d/%d", chart->stars, chart->star_count);
    int x = pen->width - MARGIN - print_width(pen, text);
    print_flat(pen, x, GAP, text, COLOUR_GOLD);
    for (medal_t medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        (void)snprintf(text, sizeof text, "%d", chart->medals[medal]);
        x -= print_width(pen, text) + MARGIN;
        print_flat(pen, x, GAP, text, COLOUR_PAPER);
        x -= 2 * BADGE_RADIUS + GAP;
        menu_draw_badge(pen, x + BADGE_RADIUS + 1, HEAD_HEIGHT / 2, BADGE_RADIUS,
                        screen_medal_colour(medal));
    }
}

static int island_y(int island)
{
    return ISLAND_TOP + (island % 2 ? ISLAND_SWAY : -ISLAND_SWAY);
}

/* A dot for each course, in the colour of its medal. */
static void draw_pips(const course_t *first, const pen_t *pen, int x, int y)
{
    const int step = 7, count = int_min(first->count, ISLAND_STEP / step);
    for (int i = 0; i < count; i++) {
        int at = x + (2 * i + 1 - count) * step / 2;
        pen_ring(pen, at, y, 0, 4, FIX_ONE, COLOUR_INK);
        pen_ring(pen, at, y, 0, 3, FIX_ONE,
                 first[i].medal         ? screen_medal_colour(first[i].medal)
                 : first[i].is_finished ? COLOUR_GOOD
                                        : COLOUR_TRACK);
    }
}

static void draw_island(const screens_t *screens, const pen_t *pen, int stop, int x, int y)
{
    const atlas_t *atlas = *state_of(screens);
    const scarf_colours_t *scarf = &scarf_kinds[screens->home->settings.scarf].colours;
    const int size = size_of_region(atlas, stop);
    int shown = stop; /* the furthest that is open, so that its picture is not grey */
    for (int i = stop; i < stop + size; i++)
        shown = is_open(atlas, i) ? i : shown;
    pixel_t rim = is_open(atlas, shown) ? COLOUR_PAPER : COLOUR_TRACK;
    chart_draw_island(pen, x, y, stop < 0 ? NULL : &atlas->postcards[shown],
                      stop == first_of_region(atlas, atlas->stop) ? COLOUR_GOLD : rim);
    if (stop == STOP_OWN_LEVELS)
        chart_draw_folder(pen, x, y);
    else if (stop == STOP_SEEDED)
        chart_draw_calendar(pen, x, y);
    else if (stop == STOP_SCARVES)
        chart_draw_scarf(pen, x, y, 24, COLOUR(scarf->cloth), COLOUR(scarf->stripe));
    else if (!is_open(atlas, shown))
        chart_draw_padlock(pen, x, y);
    else
        draw_pips(&atlas->chart.courses[stop], pen, x, y + ISLAND_RADIUS + 2);
}

static void draw_islands(const screens_t *screens, const pen_t *pen, int top)
{
    const atlas_t *atlas = *state_of(screens);
    const int left = pen->width / 2 - atlas->scroll, dots = 10;
    for (int pass = 0; pass < 2; pass++) {
        for (int stop = STOP_OWN_LEVELS, island = 0; stop < atlas->chart.count;
             stop += size_of_region(atlas, stop), island++) {
            const int x = left + island * ISLAND_STEP, y = top + island_y(island);
            const int rise = island_y(island) - island_y(island + 1);
            if (pass == 1)
                draw_island(screens, pen, stop, x, y);
            for (int i = 1; pass == 0 && stop > 0 && i < dots; i++)
                pen_ring(pen, x - ISLAND_STEP * i / dots, y - rise * i / dots, 0, 2, FIX_ONE,
                         is_open(atlas, stop) ? COLOUR_GOLD : COLOUR_TRACK);
        }
    }
    char name[NOTE_SIZE];
    (void)snprintf(name, sizeof name, "\u2039 %s \u203a", region_name(atlas, atlas->stop));
    print_shorten(pen, name, pen->width - 4 * MARGIN);
    rect_t tab = {0, top + PANEL_TOP - PEN_LINE_HEIGHT - 2, print_width(pen, name) + 2 * MARGIN,
                  PEN_LINE_HEIGHT + 2};
    tab.x = (pen->width - tab.width) / 2;
    pen_fill(pen, tab, COLOUR_INK);
    print_flat(pen, tab.x + MARGIN, tab.y + EDGE, name, COLOUR_GOLD);
}

static void draw_stars(const course_t *course, const pen_t *pen, rect_t tile)
{
    const int step = print_width(pen, FONT_STAR) + 1;
    const int count = int_min(course->star_count, (tile.width - GAP) / step);
    const int y = tile.y + tile.height - FONT_CAPITAL_HEIGHT - 2;
    if (count > 0)
        pen_fill(pen, (rect_t){tile.x, y - 2, count * step + EDGE, FONT_CAPITAL_HEIGHT + GAP},
                 COLOUR_INK);
    for (int i = 0; i < count; i++)
        print_flat(pen, tile.x + 2 + i * step, y, FONT_STAR,
                   i < course->stars ? COLOUR_GOLD : COLOUR_TRACK);
}

static void draw_tiles(const atlas_t *atlas, const pen_t *pen, rect_t place)
{
    const course_t *chosen = &atlas->chart.courses[atlas->stop];
    const int count = int_min(chosen->count, MOST_TILES);
    const int first =
        int_clamp(atlas->stop - count / 2, chosen->first, chosen->first + chosen->count - count);
    const int step = int_min((place.width + MARGIN) / count, POSTCARD_WIDTH + MARGIN);
    rect_t tile = {place.x + (place.width + MARGIN - step * count) / 2, place.y, step - MARGIN,
                   POSTCARD_HEIGHT};
    for (int i = first; i < first + count && tile.width > 0; i++, tile.x += step) {
        const course_t *course = &atlas->chart.courses[i];
        if (course == chosen)
            pen_fill(pen, (rect_t){tile.x - 2, tile.y - 2, tile.width + GAP, tile.height + GAP},
                     COLOUR_GOLD);
        postcard_draw(&atlas->postcards[i], pen, tile);
        if (course->is_open)
            draw_stars(course, pen, tile);
        else
            chart_draw_padlock(pen, tile.x + tile.width / 2, tile.y + tile.height / 2);
        if (course->medal)
            menu_draw_badge(pen, tile.x + tile.width - 2 * GAP, tile.y + 2 * GAP, MARGIN,
                            screen_medal_colour(course->medal));
    }
}

static void explain_lock(const chart_t *chart, const course_t *course, char note[NOTE_SIZE])
{
    const course_t *before = course - 1;
    if (course != &chart->courses[course->first] || before->count == 1)
        (void)snprintf(note, NOTE_SIZE, "Finish %s to open this", before->card.title);
    else
        (void)snprintf(note, NOTE_SIZE, "Finish %d more in %s to open this",
                       chart_courses_owed(chart, course), before->card.region);
}

/* With no time on this version, it shows the last one's in brackets. */
static void draw_course(const screens_t *screens, const pen_t *pen, rect_t place)
{
    const atlas_t *atlas = *state_of(screens);
    const course_t *course = &atlas->chart.courses[atlas->stop];
    const record_t *record = records_find(&screens->home->records, &course->key);
    const record_t *earlier = records_find_earlier(&screens->home->records, &course->key, 0);
    char time[CLOCK_TEXT_SIZE], text[NOTE_SIZE] = "";
    draw_tiles(atlas, pen, place);
    place.y += POSTCARD_HEIGHT + MARGIN;
    if (record || earlier) {
        clock_format((record ? record : earlier)->ticks, time);
        (void)snprintf(text, sizeof text, record ? "%s" : "(%s)", time);
    } else if (course->is_open && !course->is_finished) {
        (void)snprintf(text, sizeof text, "Not finished");
    }
    print_right(pen, place.x + place.width, place.y, text, record ? COLOUR_GOOD : COLOUR_FAINT);
    const int room = place.width - print_width(pen, text) - GAP;
    (void)snprintf(text, sizeof text, "%s", course->card.title);
    print_shorten(pen, text, room);
    print_left(pen, place.x, place.y, text, COLOUR_PAPER);

    (void)snprintf(text, sizeof text, "%s", course->card.summary);
    if (!course->is_open)
        explain_lock(&atlas->chart, course, text);
    print_wrapped(
        pen, (rect_t){place.x, place.y + PEN_LINE_HEIGHT + 1, place.width, 2 * PEN_LINE_HEIGHT},
        text, course->is_open ? COLOUR_FAINT : COLOUR_BAD);
}

static void draw_other_stop(const atlas_t *atlas, const pen_t *pen, rect_t place)
{
    const int bought = scarves_bought_by(atlas->chart.stars), columns = SETTINGS_SCARVES / 2;
    char text[NOTE_SIZE] = "Maps and zips that you put in your levels folder are listed here";
    const pen_t large = pen_enlarged(pen, 2);
    const int middle = (place.y + POSTCARD_HEIGHT / 2) / 2;
    if (atlas->stop == STOP_OWN_LEVELS) {
        chart_draw_folder(&large, large.width / 2, middle);
    } else if (atlas->stop == STOP_SEEDED) {
        chart_draw_calendar(&large, large.width / 2, middle);
        (void)snprintf(text, sizeof text,
                       "A new race each day, a new tower each week, and more by their codes");
    } else {
        (void)snprintf(text, sizeof text,
                       "Find stars to earn scarves. You have %d of the %d scarves", bought,
                       SETTINGS_SCARVES);
    }
    for (int i = 0; atlas->stop == STOP_SCARVES && i < SETTINGS_SCARVES; i++) {
        const scarf_colours_t *colours = &scarf_kinds[i].colours;
        chart_draw_scarf(pen, place.x + (2 * (i % columns) + 1) * place.width / (2 * columns),
                         place.y + (2 * (i / columns) + 1) * POSTCARD_HEIGHT / 4, 36,
                         i < bought ? COLOUR(colours->cloth) : COLOUR_TRACK,
                         i < bought ? COLOUR(colours->stripe) : COLOUR_TRACK);
    }
    print_wrapped(
        pen,
        (rect_t){place.x, place.y + POSTCARD_HEIGHT + 2 * MARGIN, place.width, 2 * PEN_LINE_HEIGHT},
        text, COLOUR_PAPER);
}

static void draw_chart(screens_t *screens, const pen_t *pen)
{
    const atlas_t *atlas = *state_of(screens);
    const int top = int_max(pen->height - PEN_MIN_DOTS, 0) / 2;
    chart_draw_sky(pen, atlas ? atlas->scroll : 0, top + HORIZON);
    if (!atlas)
        return;
    rect_t panel = {0, top + PANEL_TOP, int_min(pen->width - 2 * EDGE, PANEL_MOST_WIDTH),
                    PANEL_HEIGHT};
    panel.x = (pen->width - panel.width) / 2;
    pen_fill_rounded(pen, panel, COLOUR_INK);
    draw_islands(screens, pen, top);
    draw_totals(screens, &atlas->chart, pen);
    rect_t inside = {panel.x + MARGIN, panel.y + MARGIN + 1, panel.width - 2 * MARGIN, 0};
    if (atlas->stop < 0)
        draw_other_stop(atlas, pen, inside);
    else
        draw_course(screens, pen, inside);
    screen_draw_prompts(screens, pen, is_open(atlas, atlas->stop) ? "Choose" : NULL, "Back");
}

const screen_t chart_screen = {.tick = tick_chart,
                               .draw = draw_chart,
                               .open = open_chart,
                               .close = close_chart,
                               .hides_level = true};
const screen_t next_level_screen = {.tick = tick_chart,
                                    .draw = draw_chart,
                                    .open = open_at_next,
                                    .close = close_chart,
                                    .hides_level = true};
