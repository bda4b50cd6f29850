#include "ui/menu.h"

#include "ui/print.h"

enum {
    MARGIN = 8,
    SCREEN_MARGIN = 4,
    TITLE_HEIGHT = 26,
    RULE_ABOVE_ROWS = 5,
    ROW_ABOVE_TEXT = 3,
    HIGHLIGHT_INSET = 4,
    SCROLL_BAR_WIDTH = 2,
    BADGE_RADIUS = 5,
};

int menu_step(int cursor, int step, int count)
{
    return count > 0 ? (cursor + step + count) % count : 0;
}

void menu_draw_badge(const pen_t *pen, int x, int y, int radius, pixel_t colour)
{
    pen_ring(pen, x, y, 0, radius + 1, FIX_ONE, COLOUR_INK);
    pen_ring(pen, x, y, 0, radius, FIX_ONE, colour);
    pen_ring(pen, x, y, radius / 2, radius / 2 + 1, FIX_ONE, COLOUR_PAPER);
}

static void draw_row(const pen_t *pen, const menu_t *menu, int index, rect_t place)
{
    menu_row_t row = {0};
    menu->describe(menu->context, index, &row);
    int value_width = row.value[0] ? print_width(pen, row.value) : 0;
    int taken = value_width + (value_width ? MARGIN : 0) + (row.badge ? 2 * BADGE_RADIUS : 0);
    print_shorten(pen, row.label, place.width - 2 * MARGIN - taken);
    int left = place.x + MARGIN;
    int right = place.x + place.width - MARGIN - value_width;
    int y = place.y + ROW_ABOVE_TEXT;
    if (index == menu->cursor) {
        pen_fill(pen,
                 (rect_t){place.x + HIGHLIGHT_INSET, place.y, place.width - 2 * HIGHLIGHT_INSET,
                          place.height},
                 COLOUR_GOLD);
        print_flat(pen, left, y, row.label, COLOUR_INK);
        print_flat(pen, right, y, row.value, COLOUR_INK);
    } else {
        print_left(pen, left, y, row.label, COLOUR_PAPER);
        print_left(pen, right, y, row.value, row.marked ? COLOUR_GOOD : COLOUR_FAINT);
    }
    if (row.badge)
        menu_draw_badge(pen, right - MARGIN - 1, place.y + place.height / 2, BADGE_RADIUS,
                        row.badge);
}

void menu_draw_rows(const pen_t *pen, const menu_t *menu, rect_t place)
{
    int shown = int_min(place.height / MENU_ROW_HEIGHT, menu->count);
    int first = int_clamp(menu->cursor - shown / 2, 0, menu->count - shown);
    for (int i = 0; i < shown; i++)
        draw_row(pen, menu, first + i,
                 (rect_t){place.x, place.y + i * MENU_ROW_HEIGHT, place.width, MENU_ROW_HEIGHT});
    if (shown < menu->count)
        pen_fill(pen,
                 (rect_t){place.x + place.width - SCROLL_BAR_WIDTH - 1,
                          place.y + place.height * first / menu->count, SCROLL_BAR_WIDTH,
                          int_max(place.height * shown / menu->count, SCROLL_BAR_WIDTH)},
                 COLOUR_FAINT);
}

void menu_draw(const pen_t *pen, const menu_t *menu, int bottom)
{
    int note_height = menu->note_lines ? menu->note_lines * PEN_LINE_HEIGHT + MARGIN : 0;
    int fixed_height = TITLE_HEIGHT + note_height + HIGHLIGHT_INSET;
    int room = (bottom - 2 * SCREEN_MARGIN - fixed_height) / MENU_ROW_HEIGHT;
    int shown = int_min(int_max(room, 1), menu->count);
    rect_t panel = {.width = menu->width, .height = fixed_height + shown * MENU_ROW_HEIGHT};
    panel.x = (pen->width - panel.width) / 2;
    panel.y = (bottom - panel.height) / 2;
    /* Two layers of glass, or the runner would show through the faint text. */
    pen_panel(pen, panel);
    pen_panel(pen, panel);

    rect_t inside = {panel.x + MARGIN, panel.y + MARGIN, panel.width - 2 * MARGIN, 1};
    if (menu->corner) {
        int taken = print_width(pen, menu->corner) + MARGIN / 2;
        print_right(pen, inside.x + inside.width, inside.y, menu->corner, COLOUR_FAINT);
        print_title(pen, inside.x + (inside.width - taken) / 2, inside.y, inside.width - taken,
                    menu->title, COLOUR_GOLD);
    } else {
        print_title(pen, pen->width / 2, inside.y, inside.width, menu->title, COLOUR_GOLD);
    }
    rect_t rows = {panel.x, panel.y + TITLE_HEIGHT, panel.width, shown * MENU_ROW_HEIGHT};
    pen_fill(pen, (rect_t){inside.x, rows.y - RULE_ABOVE_ROWS, inside.width, 1}, COLOUR_TRACK);
    menu_draw_rows(pen, menu, rows);

    if (menu->note) {
        int y = rows.y + rows.height + MARGIN / 2;
        if (shown > 0)
            pen_fill(pen, (rect_t){inside.x, y - 1, inside.width, 1}, COLOUR_TRACK);
        print_wrapped(pen, (rect_t){inside.x, y + MARGIN / 2, inside.width, note_height - MARGIN},
                      menu->note, COLOUR_FAINT);
    }
}
