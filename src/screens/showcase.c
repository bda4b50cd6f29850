#include "screens/showcase.h"

#include "ui/print.h"

enum {
    MARGIN = 6,
    LIST_WIDTH = 112,
    MOST_WIDTH = 340,
    TITLE_HEIGHT = 24,
    ROWS = 11,
    NOTE_LINES = 2,
};

showcase_t showcase_draw(const pen_t *pen, const menu_t *menu, demo_t *demo, int caption_height)
{
    const int width = int_min(pen->width, MOST_WIDTH), left = (pen->width - width) / 2;
    const int top = int_max(pen->height - PEN_MIN_DOTS, 0) / 2 + TITLE_HEIGHT;
    const rect_t rows = {left, top, LIST_WIDTH, ROWS * MENU_ROW_HEIGHT};
    showcase_t showcase = {.picture = {left + LIST_WIDTH + 2, top, width - LIST_WIDTH - 2 - MARGIN,
                                       rows.height - caption_height}};
    showcase.caption = showcase.picture;
    showcase.caption.y += showcase.picture.height;
    showcase.caption.height = caption_height;

    pen_fill(pen, (rect_t){0, 0, pen->width + 1, pen->height + 1}, COLOUR_INK);
    print_left(pen, left + MARGIN + 2, top - TITLE_HEIGHT + MARGIN + 1, menu->title, COLOUR_GOLD);
    if (menu->corner)
        print_right(pen, left + width - MARGIN, top - TITLE_HEIGHT + MARGIN + 1, menu->corner,
                    COLOUR_GOLD);
    menu_draw_rows(pen, menu, rows);
    if (demo)
        demo_draw(demo, pen, showcase.picture);
    rect_t note = {left + MARGIN, top + rows.height + MARGIN + 2, width - 2 * MARGIN,
                   NOTE_LINES * PEN_LINE_HEIGHT};
    pen_fill(pen, (rect_t){note.x, note.y - MARGIN, note.width, 1}, COLOUR_TRACK);
    print_wrapped(pen, note, menu->note, COLOUR_PAPER);
    return showcase;
}
