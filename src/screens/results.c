/* The results of a finished level. */
#include "screens/menus.h"
#include "screens/steps.h"
#include "show/clock_text.h"
#include "ui/print.h"

enum {
    RESULTS_DEAF_TICKS = 20, /* a jump pressed at the finish must not choose anything */
    RESULTS_WIDTH = 228,
    HEAD_HEIGHT = 74, /* the title, the time and the medal */
    MARGIN = 8,
    SPLIT_ROWS = 4,
    NOTE_SIZE = 2 * CONFIG_TEXT_SIZE,
};

typedef struct {
    int split_page;
} results_t;

SCREEN_STATE(results_t)

static bool can_be_watched(const screens_t *screens)
{
    return screens->session->attempt.can_be_watched;
}

static void watch(screens_t *screens)
{
    session_t *session = screens->session;
    if (!run_copy(&session->shown, &session->runs.recording, &screens->home->faults))
        return;
    session_begin(session, MODE_WATCH);
    screens_follow_session(screens);
}

static bool has_ending(const screens_t *screens)
{
    return screens->session->card.ending[0];
}

static bool leads_on(const screens_t *screens)
{
    return !has_ending(screens);
}

static const choice_t RESULTS[] = {
    {"Next level", NULL, leads_on, &next_level_screen},
    {"Levels", NULL, has_ending, &levels_screen},
    {"Try again", screens_restart, NULL, NULL},
    {"Watch this run", watch, can_be_watched, NULL},
    {"Stay and play", screens_pop, NULL, NULL},
    {0},
};

static void tick_results(screens_t *screens)
{
    int pages = (screens->session->play.sim.race.split_count + SPLIT_ROWS - 1) / SPLIT_ROWS;
    int step = controls_step(&screens->controls, HANDHOLD_LEFT, HANDHOLD_RIGHT);
    state_of(screens)->split_page = menu_step(state_of(screens)->split_page, step, pages);
    if (screens_ticks(screens) >= RESULTS_DEAF_TICKS)
        choices_tick(screens, RESULTS);
}

static void draw_difference(const pen_t *pen, int right, int y, int32_t ticks, int32_t best)
{
    char text[CLOCK_TEXT_SIZE];
    clock_format_difference(ticks - best, text);
    if (best > 0)
        print_right(pen, right, y, text, ticks > best ? COLOUR_BAD : COLOUR_GOOD);
}

static void draw_splits(const screens_t *screens, const pen_t *pen, rect_t place)
{
    const race_t *race = &screens->session->play.sim.race;
    const record_t *best = &screens->session->attempt.best;
    int first = state_of(screens)->split_page * SPLIT_ROWS;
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

static void describe_result(const screens_t *screens, medal_t medal, char text[NOTE_SIZE])
{
    static const char *const medals[] = {"", "Bronze. ", "Silver. ", "Gold! "};
    const standing_t *standing = &screens->session->attempt.standing;
    const race_t *race = &screens->session->play.sim.race;
    const char *league = standing->league.assisted ? "Assisted. " : "";
    const attempt_t *attempt = &screens->session->attempt;
    const char *best = attempt->best.ticks == 0 && attempt->has_earlier_times
                           ? "First on this version. "
                           : "New best! ";
    int used = snprintf(text, NOTE_SIZE, "%s%s%s", standing->league.tuning ? "Tuned. " : league,
                        medals[medal], attempt->is_new_best ? best : "");
    if (!standing->ranked)
        (void)snprintf(text, NOTE_SIZE, "Not a whole run, so not saved");
    else if (race->collectable_count > 0)
        (void)snprintf(text + used, NOTE_SIZE - (size_t)used, FONT_STAR " %d/%d",
                       __builtin_popcount(race->collected), (int)race->collectable_count);
}

static void draw_results(screens_t *screens, const pen_t *pen)
{
    const race_t *race = &screens->session->play.sim.race;
    const standing_t *standing = &screens->session->attempt.standing;
    choice_list_t list;
    menu_t menu = choices_menu(screens, RESULTS, &list);
    int splits_height = int_min(race->split_count, SPLIT_ROWS) * PEN_LINE_HEIGHT;
    rect_t panel = {.width = RESULTS_WIDTH,
                    .height = HEAD_HEIGHT + splits_height + menu.count * MENU_ROW_HEIGHT};
    panel.x = (pen->width - panel.width) / 2;
    panel.y = (pen->height - panel.height) / 2;
    pen_panel(pen, panel);

    int middle = pen->width / 2;
    int y = panel.y + MARGIN;
    char text[NOTE_SIZE];
    print_centred(pen, middle, y, session_title(screens->session), COLOUR_GOLD);
    y += PEN_LINE_HEIGHT + 4;
    pen_t large = pen_enlarged(pen, 2);
    clock_format(race->ticks, text);
    print_centred(&large, middle / 2, y / 2, text, COLOUR_PAPER);
    draw_difference(pen, panel.x + panel.width - 2 * MARGIN, y + 4, race->ticks,
                    screens->session->attempt.best.ticks);
    medal_t medal = standing->ranked && league_is_standard(standing->league)
                        ? card_medal(&screens->session->card, race->ticks)
                        : MEDAL_NONE;
    if (medal != MEDAL_NONE)
        menu_draw_badge(pen, panel.x + 4 * MARGIN, y + 8, 11, screen_medal_colour(medal));
    y += 2 * PEN_LINE_HEIGHT;
    describe_result(screens, medal, text);
    print_centred(pen, middle, y, text, COLOUR_GOOD);
    y += PEN_LINE_HEIGHT + 4;
    draw_splits(screens, pen,
                (rect_t){panel.x + MARGIN, y, panel.width - 2 * MARGIN, splits_height});
    y += splits_height + 4;
    menu_draw_rows(pen, &menu, (rect_t){panel.x, y, panel.width, menu.count * MENU_ROW_HEIGHT});
}

const screen_t results_screen = {.tick = tick_results, .draw = draw_results};
