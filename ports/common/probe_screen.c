#include "common/probe_screen.h"

#include "show/pad_picture.h"
#include "ui/print.h"

#include <stdio.h>

enum {
    MARGIN = 6,
    PAD_HEIGHT = 124,
    KEY_HEIGHT = 14,
    SWATCH_WIDTH = 44,
    STICK_RADIUS = 16,
    STICK_KNOB = 5,
    STICK_X = 27,
    STICK_Y = 72,
    STATUS_Y = 104,
};

static void draw_stick(const pen_t *pen, const int16_t stick[2], int x, int y)
{
    int reach = STICK_RADIUS - STICK_KNOB;
    pen_ring(pen, x, y, STICK_RADIUS - 2, STICK_RADIUS, FIX_ONE, COLOUR_TRACK);
    pen_ring(pen, x + stick[0] * reach / INT16_MAX, y + stick[1] * reach / INT16_MAX, 0, STICK_KNOB,
             FIX_ONE, stick[0] || stick[1] ? COLOUR_GOLD : COLOUR_TRACK);
}

static void draw_swatches(const pen_t *pen)
{
    static const struct {
        const char *name;
        pixel_t colour;
    } swatches[] = {
        {"Red", COLOUR(0xd00000)}, {"Green", COLOUR(0x00a000)}, {"Blue", COLOUR(0x0000ff)}};
    int x = pen->width - MARGIN - (int)COUNT_OF(swatches) * SWATCH_WIDTH;
    for (size_t i = 0; i < COUNT_OF(swatches); i++, x += SWATCH_WIDTH) {
        pen_fill(pen, (rect_t){x, MARGIN, SWATCH_WIDTH, KEY_HEIGHT}, swatches[i].colour);
        print_centred(pen, x + SWATCH_WIDTH / 2, MARGIN + (KEY_HEIGHT - FONT_CAPITAL_HEIGHT) / 2,
                      swatches[i].name, COLOUR_PAPER);
    }
}

void probe_screen_draw(const probe_view_t *view, const canvas_t *picture)
{
    pen_t pen = pen_on(picture, &view->font);
    int middle = pen.width / 2;
    int pad_top = pen.height - PAD_HEIGHT;
    int text_top = 2 * MARGIN + KEY_HEIGHT;
    pen_fill(&pen, (rect_t){0, 0, pen.width + 1, pen.height + 1}, COLOUR_PAPER);
    pen_fill(&pen, (rect_t){1, 1, pen.width - 2, pen.height - 2}, COLOUR_INK);
    print_left(&pen, MARGIN, MARGIN + (KEY_HEIGHT - FONT_CAPITAL_HEIGHT) / 2, "Probe", COLOUR_GOLD);
    draw_swatches(&pen);
    print_wrapped(&pen,
                  (rect_t){MARGIN, text_top, pen.width - 2 * MARGIN, pad_top - text_top + MARGIN},
                  view->found, COLOUR_FAINT);

    pad_picture_draw(&pen, view->input.buttons, middle, pad_top);
    draw_stick(&pen, view->input.left_stick, middle - STICK_X, pad_top + STICK_Y);
    draw_stick(&pen, view->input.right_stick, middle + STICK_X, pad_top + STICK_Y);

    char wait[PLATFORM_CONTROL_SIZE];
    (void)snprintf(wait, sizeof wait, "Ends in %d s",
                   (int)(view->ticks_left - 1) / HANDHOLD_TICKS_PER_SECOND + 1);
    print_left(&pen, MARGIN, pad_top + STATUS_Y,
               view->control[0] ? view->control : "Press a button", COLOUR_PAPER);
    print_right(&pen, pen.width - MARGIN, pad_top + STATUS_Y, wait, COLOUR_FAINT);
}
