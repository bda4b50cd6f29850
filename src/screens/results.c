/* The results of a finished level, beside the runner. */
#include "play/pace.h"
#include "save/chart.h"
#include "screens/menus.h"
#include "screens/preview.h"
#include "screens/restart.h"
#include "screens/steps.h"
#include "show/clock_text.h"
#include "show/portrait.h"
#include "show/prompt.h"
#include "show/scarves.h"
#include "ui/print.h"

#include <stdlib.h>

enum {
    SWING_TICKS = 34, /* in which the camera comes round to the runner's face */
    SLIDE_TICKS = 8,
    DEAF_TICKS = 54, /* until the panel is in: a jump at the finish must not choose anything */
    WIDTH = 204,
    RUNNER_WIDTH = 80,
    MARGIN = 8,
    EDGE = 3,
    TIME_HEIGHT = 42, /* with the title */
    CODE_HEIGHT = 20,
    BARS_HEIGHT = 22,
    BAR_MOST_WIDTH = 22,
    PACE_HEIGHT = 2 * PEN_LINE_HEIGHT + BARS_HEIGHT + 6,
    BADGE_RADIUS = 4,
    NOTE_SIZE = 2 * CONFIG_TEXT_SIZE,
};

static const char *const MEDAL_NAMES[MEDAL_COUNT] = {"", "Bronze", "Silver", "Gold"};

typedef struct {
    pace_t *pace;  /* NULL if there is nothing to compare with */
    medal_t rival; /* whose pace that is against; MEDAL_NONE for the player's best */
    int stretch;   /* that is spelled out */
    turn_t swing;
    const char *news[2]; /* of what has been won */
    int news_count;
} results_t;

SCREEN_STATE(results_t)

static const race_t *race_of(const screens_t *screens)
{
    return &screens->session->play.sim.race;
}

static bool earns_medals(const screens_t *screens)
{
    const standing_t *standing = &screens->session->attempt.standing;
    return standing->ranked && league_is_standard(standing->league);
}

/* The lowest that neither this time nor the best has won. */
static medal_t next_medal(const screens_t *screens)
{
    const card_t *card = &screens->session->card;
    medal_t won = (medal_t)int_max((int)card_medal(card, race_of(screens)->ticks),
                                   (int)card_medal(card, screens->session->attempt.best.ticks));
    for (medal_t medal = won + 1; earns_medals(screens) && medal < MEDAL_COUNT; medal++)
        if (card_medal_ticks(card, medal) > 0)
            return medal;
    return MEDAL_NONE;
}

/* A slower run is held against the best, and a new best against the next medal. */
static record_t find_rival(screens_t *screens, medal_t *medal)
{
    const session_t *session = screens->session;
    const loaded_level_t *loaded = session->play.loaded;
    record_t rival = session->attempt.best;
    run_t gold = {0};
    *medal = session->attempt.is_new_best ? next_medal(screens) : MEDAL_NONE;
    if (*medal != MEDAL_NONE &&
        home_read_ghost(screens->home, &gold, GHOST_GOLD, &loaded->listing, NULL))
        rival = pace_of_run(&gold, &loaded->level, card_medal_ticks(&session->card, *medal));
    else
        *medal = MEDAL_NONE;
    run_free(&gold);
    return rival;
}

static void find_news(screens_t *screens)
{
    results_t *results = state_of(screens);
    session_t *session = screens->session;
    const loaded_level_t *loaded = session->play.loaded;
    if (!session->attempt.gold_was_open &&
        chart_gold_is_open(screens->home, &loaded->listing, &session->card)) {
        results->news[results->news_count++] = "You can race the gold ghost";
        session->runs.ghost_key = (record_key_t){0}; /* so that it is chosen again */
    }
    if (session->runs.new_stars > 0 && loaded->listing.shipped) {
        chart_t chart;
        chart_make(&chart, screens->home, loaded);
        if (scarves_bought_by(chart.stars) >
            scarves_bought_by(chart.stars - session->runs.new_stars))
            results->news[results->news_count++] = "A new scarf is on the chart";
        chart_free(&chart);
    }
    session->runs.new_stars = 0;
}

static void open_results(screens_t *screens)
{
    results_t *results = state_of(screens);
    const play_t *play = &screens->session->play;
    results->swing = portrait_choose_swing(&play->sim, &play->loaded->level);
    find_news(screens);
    record_t rival = find_rival(screens, &results->rival);
    if (!screens->session->attempt.standing.ranked || rival.split_count == 0 ||
        !(results->pace = malloc(sizeof *results->pace)))
        return;
    pace_compare(results->pace, race_of(screens), &rival);
    results->stretch = results->pace->worst;
}

static void close_results(void *state)
{
    free(((results_t *)state)->pace);
}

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

static void stay(screens_t *screens)
{
    stage_cut(screens->session->play.stage);
    screens_pop(screens);
}

static bool has_ending(const screens_t *screens)
{
    return screens->session->card.ending[0];
}

static bool is_seeded(const screens_t *screens)
{
    return listing_is_seeded(&screens->session->play.loaded->listing);
}

static bool leads_on(const screens_t *screens)
{
    return !has_ending(screens) && !is_seeded(screens);
}

static const choice_t RESULTS[] = {
    {"Next level", NULL, leads_on, &next_level_screen},
    {"More courses", NULL, is_seeded, &seeded_screen},
    {"Levels", NULL, has_ending, &chart_screen},
    {"Try again", screens_restart, NULL, NULL},
    {"Watch this run", watch, can_be_watched, NULL},
    {"Stay and play", stay, NULL, NULL},
    {0},
};

static void tick_results(screens_t *screens)
{
    results_t *results = state_of(screens);
    session_tick_attempt(screens->session, &(input_t){0});
    screens->changed = true;
    if (restart_is_pressed(screens)) {
        screens_restart(screens);
    } else if (screens_ticks(screens) < DEAF_TICKS) {
        controls_spend(&screens->controls);
    } else {
        int step = controls_step(&screens->controls, HANDHOLD_LEFT, HANDHOLD_RIGHT);
        if (results->pace)
            results->stretch = menu_step(results->stretch, step, results->pace->count);
        choices_tick(screens, RESULTS);
    }
}

static fix16_t share_slid_in(const screens_t *screens)
{
    int32_t ticks = int_clamp(screens_ticks(screens) - (DEAF_TICKS - SLIDE_TICKS), 0, SLIDE_TICKS);
    return fix_smoothstep(ticks * FIX_ONE / SLIDE_TICKS);
}

/* Whether the runner can be seen beside the panel. */
static bool is_wide(int width)
{
    return width >= WIDTH + RUNNER_WIDTH;
}

static viewpoint_t view_results(screens_t *screens)
{
    const session_t *session = screens->session;
    const canvas_t picture = {.width = session->format.width, .height = session->format.height};
    const int width = pen_on(&picture, NULL).width;
    fix16_t aside = is_wide(width) ? (WIDTH - MARGIN) * share_slid_in(screens) / width : 0;
    return portrait_view(&session->play.sim, &session->play.loaded->level, state_of(screens)->swing,
                         int_min(screens_ticks(screens), SWING_TICKS) * FIX_ONE / SWING_TICKS,
                         aside);
}

static void draw_difference(const pen_t *pen, int right, int y, int32_t ticks)
{
    char text[CLOCK_TEXT_SIZE];
    clock_format_difference(ticks, text);
    print_right(pen, right, y, text, ticks > 0 ? COLOUR_BAD : COLOUR_GOOD);
}

/* A bar for each stretch: up for time lost, and down for time gained. */
static void draw_bars(const results_t *results, const pen_t *pen, rect_t place)
{
    const pace_t *pace = results->pace;
    int32_t most_lost = 1, most_gained = 0;
    for (int i = 0; i < pace->count; i++) {
        most_lost = int_max(most_lost, pace->stretches[i].lost);
        most_gained = int_max(most_gained, -pace->stretches[i].lost);
    }
    const int64_t range = (int64_t)most_lost + most_gained, room = place.height - 3;
    const int level = place.y + 1 + (int)(most_lost * room / range);
    const int step = int_min(place.width / pace->count, BAR_MOST_WIDTH);
    int x = place.x + (place.width - step * pace->count) / 2;
    for (int i = 0; i < pace->count; i++, x += step) {
        int length = (int)(pace->stretches[i].lost * room / range);
        if (i == results->stretch)
            pen_fill(pen, (rect_t){x, place.y - 1, step, place.height + 1}, COLOUR_TRACK);
        pen_fill(pen, (rect_t){x + 1, level - int_max(length, 0), step - 2, abs(length) + 1},
                 pace->stretches[i].lost > 0 ? COLOUR_BAD : COLOUR_GOOD);
    }
    int y = place.y + (place.height - FONT_CAPITAL_HEIGHT) / 2;
    print_right(pen, place.x, y, "<", COLOUR_GOLD);
    print_left(pen, place.x + place.width + 1, y, ">", COLOUR_GOLD);
}

static void name_stretch(const stretch_t *stretch, char text[NOTE_SIZE])
{
    if (stretch->from && stretch->to)
        (void)snprintf(text, NOTE_SIZE, "Checkpoint %d to %d", (int)stretch->from,
                       (int)stretch->to);
    else if (stretch->to)
        (void)snprintf(text, NOTE_SIZE, "Up to checkpoint %d", (int)stretch->to);
    else if (stretch->from)
        (void)snprintf(text, NOTE_SIZE, "After checkpoint %d", (int)stretch->from);
    else
        (void)snprintf(text, NOTE_SIZE, "Start to finish");
}

static void draw_pace(const results_t *results, const pen_t *pen, rect_t place)
{
    static const char *const rivals[MEDAL_COUNT] = {"Time lost to your best", "Time lost to bronze",
                                                    "Time lost to silver", "Time lost to gold"};
    const stretch_t *stretch = &results->pace->stretches[results->stretch];
    char text[NOTE_SIZE];
    pen_fill(pen, (rect_t){place.x, place.y - 2, place.width, 1}, COLOUR_TRACK);
    print_centred(pen, place.x + place.width / 2, place.y + 1, rivals[results->rival],
                  COLOUR_FAINT);
    int y = place.y + PEN_LINE_HEIGHT + 1;
    draw_bars(results, pen, (rect_t){place.x + MARGIN, y, place.width - 2 * MARGIN, BARS_HEIGHT});
    y += BARS_HEIGHT + 2;
    name_stretch(stretch, text);
    print_left(pen, place.x, y, text, COLOUR_PAPER);
    draw_difference(pen, place.x + place.width, y, stretch->lost);
    pen_fill(pen, (rect_t){place.x, y + PEN_LINE_HEIGHT, place.width, 1}, COLOUR_TRACK);
}

static void describe_result(const screens_t *screens, medal_t medal, char text[NOTE_SIZE])
{
    const attempt_t *attempt = &screens->session->attempt;
    const standing_t *standing = &attempt->standing;
    const char *league = standing->league.assisted ? "Assisted" : MEDAL_NAMES[medal];
    const char *kind = standing->league.tuning ? "Tuned" : league;
    const char *best = attempt->best.ticks == 0 && attempt->has_earlier_times
                           ? "First on this version"
                           : "New best!";
    if (standing->ranked)
        (void)snprintf(text, NOTE_SIZE, "%s%s%s", kind, kind[0] && attempt->is_new_best ? ". " : "",
                       attempt->is_new_best ? best : "");
    else
        (void)snprintf(text, NOTE_SIZE, "Not a whole run, so no time");
}

/* It is as large as the time, so that a photograph of the screen is a challenge to a friend. */
static void draw_code(const screens_t *screens, const pen_t *pen, rect_t place)
{
    const seed_t *seed = &screens->session->play.loaded->listing.seed;
    const pen_t large = pen_enlarged(pen, 2);
    char code[SEED_NAME_SIZE], title[NOTE_SIZE];
    (void)snprintf(title, sizeof title, "%s: %s", preview_kind_of(seed),
                   session_title(screens->session));
    print_title(pen, place.x + place.width / 2, place.y, place.width, title, COLOUR_GOLD);
    preview_code_of(seed, code);
    print_title(&large, (place.x + place.width / 2) / 2, (place.y + PEN_LINE_HEIGHT + 2) / 2,
                place.width / 2, code, COLOUR_GOLD);
}

static void draw_time(const screens_t *screens, const pen_t *pen, rect_t place)
{
    const race_t *race = race_of(screens);
    const int32_t best = screens->session->attempt.best.ticks;
    const int middle = place.x + place.width / 2, y = place.y + PEN_LINE_HEIGHT + 3;
    const pen_t large = pen_enlarged(pen, 2);
    char text[NOTE_SIZE];
    clock_format(race->ticks, text);
    print_centred(&large, middle / 2, y / 2, text, COLOUR_PAPER);
    if (best > 0 && screens->session->attempt.standing.ranked)
        draw_difference(pen, place.x + place.width, y + 8, race->ticks - best);
    if (race->collectable_count > 0) {
        (void)snprintf(text, sizeof text, FONT_STAR "%d/%d", (int)race->collected,
                       (int)race->collectable_count);
        print_right(pen, place.x + place.width, y - 3, text, COLOUR_GOLD);
    }
    medal_t medal =
        earns_medals(screens) ? card_medal(&screens->session->card, race->ticks) : MEDAL_NONE;
    if (medal != MEDAL_NONE)
        menu_draw_badge(pen, place.x + 2 * MARGIN, y + 7, 11, screen_medal_colour(medal));
    describe_result(screens, medal, text);
    print_centred(pen, middle, y + 2 * PEN_LINE_HEIGHT - 2, text, COLOUR_GOOD);
}

static void draw_next_medal(const screens_t *screens, const pen_t *pen, rect_t place, medal_t medal)
{
    int32_t goal = card_medal_ticks(&screens->session->card, medal);
    char text[NOTE_SIZE], time[CLOCK_TEXT_SIZE];
    clock_format(goal, time);
    (void)snprintf(text, sizeof text, "%s is %s", MEDAL_NAMES[medal], time);
    menu_draw_badge(pen, place.x + BADGE_RADIUS, place.y + BADGE_RADIUS, BADGE_RADIUS,
                    screen_medal_colour(medal));
    print_left(pen, place.x + 3 * BADGE_RADIUS, place.y, text, COLOUR_PAPER);
    draw_difference(pen, place.x + place.width, place.y, race_of(screens)->ticks - goal);
}

static void draw_panel(screens_t *screens, const pen_t *pen)
{
    const results_t *results = state_of(screens);
    const medal_t next = next_medal(screens);
    const int head_height = TIME_HEIGHT + ((next ? 2 : 1) + results->news_count) * PEN_LINE_HEIGHT;
    const int code_height = is_seeded(screens) ? CODE_HEIGHT : 0;
    const int pace_height = results->pace ? PACE_HEIGHT : 0;
    choice_list_t list;
    menu_t menu = choices_menu(screens, RESULTS, &list);
    rect_t panel = {.width = WIDTH,
                    .height = code_height + head_height + pace_height +
                              menu.count * MENU_ROW_HEIGHT + 2 * MARGIN};
    panel.x = is_wide(pen->width) ? pen->width - WIDTH - EDGE : (pen->width - WIDTH) / 2;
    panel.x = fix_lerp(pen->width, panel.x, share_slid_in(screens));
    panel.y = (pen->height - PROMPT_HEIGHT - 2 * EDGE - panel.height) / 2;
    pen_panel(pen, panel);

    rect_t place = {panel.x + MARGIN, panel.y + MARGIN - 1, WIDTH - 2 * MARGIN, 0};
    if (is_seeded(screens))
        draw_code(screens, pen, place);
    else
        print_title(pen, panel.x + WIDTH / 2, place.y, place.width, session_title(screens->session),
                    COLOUR_GOLD);
    place.y += code_height;
    draw_time(screens, pen, place);
    for (int i = 0; i < results->news_count; i++)
        print_centred(pen, panel.x + WIDTH / 2,
                      place.y + TIME_HEIGHT + (i + 1) * PEN_LINE_HEIGHT - 4, results->news[i],
                      COLOUR_GOLD);
    place.y += head_height - PEN_LINE_HEIGHT - 2;
    if (next)
        draw_next_medal(screens, pen, place, next);
    place.y += PEN_LINE_HEIGHT + 3;
    if (results->pace)
        draw_pace(results, pen, place);
    menu_draw_rows(
        pen, &menu,
        (rect_t){panel.x, place.y + pace_height + 2, WIDTH, menu.count * MENU_ROW_HEIGHT});
}

static void draw_results(screens_t *screens, const pen_t *pen)
{
    const bool is_in = screens_ticks(screens) >= DEAF_TICKS;
    if (share_slid_in(screens) > 0)
        draw_panel(screens, pen);
    else
        screen_draw_hud(screens, pen, NULL);
    const controls_t *controls = &screens->controls;
    const settings_t *settings = &screens->home->settings;
    const prompt_t prompts[] = {
        {glyphs_of_button(&controls->pad, controls_confirm_button(controls, settings)), "Choose"},
        {glyphs_of_action(&controls->pad, &settings->bindings, ACTION_RESTART), "Try again"}};
    prompt_draw_row(pen, is_in ? prompts : prompts + 1, is_in ? 2 : 1, pen->height - EDGE);
}

const screen_t results_screen = {.tick = tick_results,
                                 .draw = draw_results,
                                 .open = open_results,
                                 .close = close_results,
                                 .view = view_results};
