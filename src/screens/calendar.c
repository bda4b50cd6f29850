/* A month of daily races, with each week's tower at the end of its row. */
#include "save/diary.h"
#include "screens/list.h"
#include "screens/menus.h"
#include "screens/preview.h"
#include "ui/print.h"

#include <stdlib.h>

enum {
    COLUMNS = DAYS_A_WEEK + 1,
    TOWER_COLUMN = DAYS_A_WEEK,
    MOST_WEEKS = 6,
    CELL_WIDTH = 26,
    CELL_HEIGHT = 17,
    TOWER_GAP = 6,
    HEAD_HEIGHT = 32,
    MARGIN = 5,
};

typedef struct {
    preview_t *preview;
    int32_t day, today;
    bool is_on_tower;    /* of that day's week */
    int32_t month_start; /* that the marks are of */
    pixel_t marks[MOST_WEEKS][COLUMNS];
} calendar_t;

SCREEN_STATE(calendar_t *)

static int32_t start_of_month(int32_t day)
{
    return day - (date_of_day(day).day - 1);
}

static int32_t length_of_month(int32_t day)
{
    return date_month_length(date_of_day(day).year, date_of_day(day).month);
}

/* For a tower, any day of its week that is in the month. DAY_NONE if the cell is empty. */
static int32_t day_in_cell(int32_t month_start, int week, int column)
{
    const int32_t monday = month_start - date_weekday(month_start) + week * DAYS_A_WEEK;
    const int32_t day = column == TOWER_COLUMN ? int_max(monday, month_start) : monday + column;
    return day >= month_start && day < month_start + length_of_month(month_start) ? day : DAY_NONE;
}

static void show(calendar_t *calendar, screens_t *screens)
{
    const int32_t start = start_of_month(calendar->day);
    for (int cell = 0; cell < MOST_WEEKS * COLUMNS && start != calendar->month_start; cell++) {
        const int week = cell / COLUMNS, column = cell % COLUMNS;
        const int32_t day = day_in_cell(start, week, column);
        const seed_kind_t kind = column == TOWER_COLUMN ? SEED_TOWER : SEED_RACE;
        calendar->marks[week][column] =
            day == DAY_NONE ? 0 : preview_mark(calendar->preview, screens, seed_of_day(kind, day));
    }
    calendar->month_start = start;
    preview_show(calendar->preview, screens,
                 seed_of_day(calendar->is_on_tower ? SEED_TOWER : SEED_RACE, calendar->day));
}

static void open_calendar(screens_t *screens)
{
    calendar_t *calendar = *state_of(screens) = malloc(sizeof *calendar);
    if (!calendar)
        return;
    *calendar =
        (calendar_t){preview_create(), diary_day_on_offer(&screens->home->records, SEED_RACE),
                     date_today(), .month_start = DAY_NONE};
    if (calendar->preview)
        show(calendar, screens);
}

static void close_calendar(void *state)
{
    calendar_t *calendar = *(calendar_t **)state;
    if (calendar)
        preview_destroy(calendar->preview);
    free(calendar);
}

/* A week's tower comes between its Sunday and the next Monday. */
static void step_along(calendar_t *calendar, int step)
{
    const int weekday = date_weekday(calendar->day), sunday = DAYS_A_WEEK - 1;
    if (calendar->is_on_tower) {
        calendar->day += sunday - weekday + (step > 0);
        calendar->is_on_tower = false;
    } else {
        calendar->is_on_tower = weekday == (step > 0 ? sunday : 0);
        calendar->day += calendar->is_on_tower && step > 0 ? 0 : step;
    }
}

static void step_month(calendar_t *calendar, int step)
{
    const int32_t start = start_of_month(calendar->day);
    const int32_t other = step > 0 ? start + length_of_month(start) : start - 1;
    if (other >= 0 && other <= DAY_LAST)
        calendar->day =
            start_of_month(other) + int_min(calendar->day - start, length_of_month(other) - 1);
}

static void tick_calendar(screens_t *screens)
{
    calendar_t *calendar = *state_of(screens);
    const controls_t *controls = &screens->controls;
    if (screen_cancelled(screens) || !calendar || !calendar->preview) {
        screens_pop(screens);
        return;
    }
    const int along = controls_step(controls, HANDHOLD_LEFT, HANDHOLD_RIGHT);
    const int weeks = controls_step(controls, HANDHOLD_UP, HANDHOLD_DOWN);
    const int months = controls_step(controls, HANDHOLD_L1, HANDHOLD_R1);
    if (months)
        step_month(calendar, months);
    if (along)
        step_along(calendar, along);
    calendar->day = int_clamp(calendar->day + weeks * DAYS_A_WEEK, 0, DAY_LAST);
    if (along || weeks || months) {
        sound_play(&screens->session->sound, SOUND_menu_move);
        show(calendar, screens);
    }
    if (screen_confirmed(screens))
        preview_open_page(calendar->preview, screens);
}

static void draw_little_tower(const pen_t *pen, int x, int y, pixel_t colour)
{
    pen_fill(pen, (rect_t){x - 3, y + 2, 6, 7}, colour);
    pen_fill(pen, (rect_t){x - 4, y + 1, 8, 2}, colour);
    for (int i = 0; i < 3; i++)
        pen_fill(pen, (rect_t){x - 4 + 3 * i, y - 1, 2, 2}, colour);
}

static void draw_cell(const calendar_t *calendar, const pen_t *pen, rect_t cell, int week,
                      int column)
{
    const int32_t day = day_in_cell(calendar->month_start, week, column);
    const int32_t monday = day - date_weekday(day);
    const pixel_t mark = calendar->marks[week][column];
    const bool is_tower = column == TOWER_COLUMN;
    if (day == DAY_NONE)
        return;
    const bool is_chosen =
        is_tower == calendar->is_on_tower &&
        (is_tower ? monday == calendar->day - date_weekday(calendar->day) : day == calendar->day);
    if (is_chosen)
        pen_fill(pen, cell, COLOUR_BAD);
    pen_fill(pen, (rect_t){cell.x + 2, cell.y + 2, cell.width - 4, cell.height - 4},
             mark ? mark : COLOUR_INK);
    const pixel_t ink = mark                                                   ? COLOUR_INK
                        : day > calendar->today && calendar->today != DAY_NONE ? COLOUR_FAINT
                                                                               : COLOUR_PAPER;
    const int x = cell.x + cell.width / 2, y = cell.y + (cell.height - FONT_CAPITAL_HEIGHT) / 2;
    char number[DATE_TEXT_SIZE];
    (void)snprintf(number, sizeof number, "%d", date_of_day(day).day);
    if (is_tower)
        draw_little_tower(pen, x, y, ink);
    else
        print_flat(pen, x - print_width(pen, number) / 2, y, number,
                   day == calendar->today && !mark ? COLOUR_GOLD : ink);
}

static void draw_month(const calendar_t *calendar, const pen_t *pen, rect_t panel)
{
    static const char *const months[MONTHS_A_YEAR] = {
        "January", "February", "March",     "April",   "May",      "June",
        "July",    "August",   "September", "October", "November", "December"};
    static const char *const weekdays[COLUMNS] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su", ""};
    const date_t date = date_of_day(calendar->day);
    char title[2 * DATE_TEXT_SIZE];
    (void)snprintf(title, sizeof title, "%s %d", months[date.month - 1], date.year);
    print_centred(pen, pen->width / 2, panel.y + MARGIN, title, COLOUR_GOLD);
    const int left = panel.x + (panel.width - COLUMNS * CELL_WIDTH - TOWER_GAP) / 2;
    for (int column = 0; column < COLUMNS; column++) {
        rect_t cell = {left + column * CELL_WIDTH + (column == TOWER_COLUMN ? TOWER_GAP : 0),
                       panel.y + HEAD_HEIGHT, CELL_WIDTH, CELL_HEIGHT};
        print_centred(pen, cell.x + CELL_WIDTH / 2, cell.y - PEN_LINE_HEIGHT, weekdays[column],
                      COLOUR_FAINT);
        for (int week = 0; week < MOST_WEEKS; week++, cell.y += CELL_HEIGHT)
            draw_cell(calendar, pen, cell, week, column);
    }
}

static void draw_calendar(screens_t *screens, const pen_t *pen)
{
    const calendar_t *calendar = *state_of(screens);
    const int top = preview_draw(calendar ? calendar->preview : NULL, screens, pen, "");
    const rect_t panel =
        preview_draw_lower_panel(pen, top, HEAD_HEIGHT + MOST_WEEKS * CELL_HEIGHT + MARGIN);
    if (calendar && calendar->preview)
        draw_month(calendar, pen, panel);
    screen_draw_prompts(screens, pen, "Choose", "Back");
}

const screen_t calendar_screen = {.tick = tick_calendar,
                                  .draw = draw_calendar,
                                  .open = open_calendar,
                                  .close = close_calendar,
                                  .hides_level = true};
