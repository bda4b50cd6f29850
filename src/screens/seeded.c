/* The menu of seeded courses. */
#include "math/random.h"
#include "save/diary.h"
#include "screens/list.h"
#include "screens/menus.h"
#include "screens/preview.h"
#include "ui/print.h"

#include <time.h>

enum {
    MARGIN = 5,
};

typedef enum {
    ROW_DAILY,
    ROW_WEEKLY,
    ROW_CALENDAR,
    ROW_RANDOM_RACE,
    ROW_RANDOM_TOWER,
    ROW_CODE,
    ROW_FRIENDS,
    ROW_COUNT,
} row_t;

typedef struct {
    preview_t *preview;
    bool has_clock;
    uint32_t chance; /* of the random rows */
    pixel_t marks[ROW_WEEKLY + 1];
} seeded_t;

SCREEN_STATE(seeded_t)

static seed_t seed_in(const screens_t *screens, int row)
{
    const seed_kind_t kind = row == ROW_DAILY || row == ROW_RANDOM_RACE ? SEED_RACE : SEED_TOWER;
    if (row == ROW_DAILY || row == ROW_WEEKLY)
        return seed_of_day(kind, diary_day_on_offer(&screens->home->records, kind));
    if (row == ROW_RANDOM_RACE || row == ROW_RANDOM_TOWER)
        return seed_from_chance(kind, state_of(screens)->chance + kind);
    return (seed_t){0};
}

/* With no clock, what has been played so far keeps the codes from coming round again. */
static void open_seeded(screens_t *screens)
{
    seeded_t *seeded = state_of(screens);
    const session_t *session = screens->session;
    const seed_t *last = &session->play.loaded->listing.seed;
    seeded->preview = preview_create();
    seeded->has_clock = date_today() != DAY_NONE;
    seeded->chance = hash_word(hash_word((uint32_t)time(NULL), session->play.sim.ticks),
                               (uint32_t)screens->home->records.progress.size);
    if (!seeded->preview)
        return;
    for (int row = ROW_DAILY; row <= ROW_WEEKLY; row++)
        seeded->marks[row] = preview_mark(seeded->preview, screens, seed_in(screens, row));
    if (last->kind != SEED_NONE && seed_day(last) == DAY_NONE)
        *screens_cursor(screens) = last->kind == SEED_TOWER ? ROW_RANDOM_TOWER : ROW_RANDOM_RACE;
    preview_show(seeded->preview, screens, seed_in(screens, *screens_cursor(screens)));
}

static void close_seeded(void *state)
{
    preview_destroy(((seeded_t *)state)->preview);
}

static void tick_seeded(screens_t *screens)
{
    static const screen_t *const opens[ROW_COUNT] = {[ROW_CALENDAR] = &calendar_screen,
                                                     [ROW_CODE] = &code_screen,
                                                     [ROW_FRIENDS] = &friends_courses_screen};
    seeded_t *seeded = state_of(screens);
    if (screen_cancelled(screens) || !seeded->preview) {
        screens_pop(screens);
        return;
    }
    const int before = *screens_cursor(screens);
    screen_move_cursor(screens, ROW_COUNT);
    const int row = *screens_cursor(screens);
    const int step = row == ROW_RANDOM_RACE || row == ROW_RANDOM_TOWER
                         ? controls_step(&screens->controls, HANDHOLD_LEFT, HANDHOLD_RIGHT)
                         : 0;
    seeded->chance += (uint32_t)step * 2;
    if (step)
        sound_play(&screens->session->sound, SOUND_menu_move);
    if (row != before || step)
        preview_show(seeded->preview, screens, seed_in(screens, row));
    if (!screen_confirmed(screens))
        return;
    if (opens[row])
        screens_push(screens, opens[row]);
    else
        preview_open_page(seeded->preview, screens);
}

static void describe_row(const void *context, int index, menu_row_t *row)
{
    static const char *const labels[ROW_COUNT] = {
        "Today's race",   "This week's tower", "Calendar",        "A random race",
        "A random tower", "Enter a code",      "Friends' courses"};
    static const char *const without_a_clock[] = {"The next day's race", "The next week's tower"};
    const screens_t *screens = context;
    const seeded_t *seeded = state_of(screens);
    const bool is_dated = index <= ROW_WEEKLY;
    (void)snprintf(row->label, sizeof row->label, "%s",
                   is_dated && !seeded->has_clock ? without_a_clock[index] : labels[index]);
    row->badge = is_dated ? seeded->marks[index] : 0;
    if (index == ROW_RANDOM_RACE || index == ROW_RANDOM_TOWER)
        (void)snprintf(row->value, sizeof row->value, "\u2039 %s \u203a",
                       seed_in(screens, index).code);
}

static void draw_seeded(screens_t *screens, const pen_t *pen)
{
    static const char *const notes[ROW_COUNT] = {
        [ROW_CALENDAR] = "The days that you have played. Any day's race and any week's tower can "
                         "be picked here.",
        [ROW_CODE] = "Any word of up to 8 letters and digits is a race, and a tower too. It is the "
                     "same for everyone.",
        [ROW_FRIENDS] = "A run that a friend gives you brings its own course. Put it in your "
                        "friends folder."};
    const seeded_t *seeded = state_of(screens);
    const int row = *screens_cursor(screens);
    const int top = preview_draw(seeded->preview, screens, pen, notes[row] ? notes[row] : "");
    const int rows_height = ROW_COUNT * MENU_ROW_HEIGHT;
    const int note_height = seeded->has_clock ? 0 : 2 * PEN_LINE_HEIGHT + MARGIN;
    const rect_t panel = preview_draw_lower_panel(pen, top, rows_height + note_height + 2 * MARGIN);
    const menu_t menu = {
        .count = ROW_COUNT, .cursor = row, .describe = describe_row, .context = screens};
    menu_draw_rows(pen, &menu, (rect_t){panel.x, panel.y + MARGIN, panel.width, rows_height});
    if (!seeded->has_clock)
        print_wrapped(pen,
                      (rect_t){panel.x + 2 * MARGIN - 2, panel.y + rows_height + 2 * MARGIN,
                               panel.width - 3 * MARGIN, 2 * PEN_LINE_HEIGHT},
                      "This device does not know the date. Pick today in the calendar.",
                      COLOUR_FAINT);
    screen_draw_prompts(screens, pen, "Choose", "Back");
}

const screen_t seeded_screen = {.tick = tick_seeded,
                                .draw = draw_seeded,
                                .open = open_seeded,
                                .close = close_seeded,
                                .hides_level = true};
