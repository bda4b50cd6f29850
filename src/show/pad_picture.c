#include "show/pad_picture.h"

#include "input/pad.h"
#include "ui/print.h"

enum {
    KEY_HEIGHT = 14,
    FACE_RADIUS = 8,
};

/* Centres, from the middle of the pad's top edge. One with no width is round. */
static const struct {
    int x, y, width;
    const char *label;
} KEYS[HANDHOLD_BUTTON_COUNT] = {
    [HANDHOLD_UP] = {-80, 47, KEY_HEIGHT, ""},   [HANDHOLD_DOWN] = {-80, 77, KEY_HEIGHT, ""},
    [HANDHOLD_LEFT] = {-95, 62, KEY_HEIGHT, ""}, [HANDHOLD_RIGHT] = {-65, 62, KEY_HEIGHT, ""},
    [HANDHOLD_NORTH] = {80, 47, 0, ""},          [HANDHOLD_SOUTH] = {80, 77, 0, ""},
    [HANDHOLD_WEST] = {65, 62, 0, ""},           [HANDHOLD_EAST] = {95, 62, 0, ""},
    [HANDHOLD_L1] = {-94, 18, 26, "L1"},         [HANDHOLD_L2] = {-65, 18, 26, "L2"},
    [HANDHOLD_R1] = {94, 18, 26, "R1"},          [HANDHOLD_R2] = {65, 18, 26, "R2"},
    [HANDHOLD_SELECT] = {-25, 38, 46, "Select"}, [HANDHOLD_START] = {25, 38, 46, "Start"},
};

static void draw_key(const pen_t *pen, int button, bool is_lit, int x, int y)
{
    pixel_t colour = is_lit ? COLOUR_GOLD : COLOUR_TRACK;
    int width = KEYS[button].width;
    const char *label = KEYS[button].label;
    x += KEYS[button].x;
    y += KEYS[button].y;
    if (width == 0)
        pen_ring(pen, x, y, 0, FACE_RADIUS, FIX_ONE, colour);
    else
        pen_fill(pen, (rect_t){x - width / 2, y - KEY_HEIGHT / 2, width, KEY_HEIGHT}, colour);
    print_flat(pen, x - print_width(pen, label) / 2, y - FONT_CAPITAL_HEIGHT / 2, label,
               is_lit ? COLOUR_INK : COLOUR_PAPER);
}

void pad_picture_draw(const pen_t *pen, uint32_t lit, int x, int y)
{
    for (int button = 0; button < HANDHOLD_BUTTON_COUNT; button++)
        draw_key(pen, button, lit & HANDHOLD_BIT(button), x, y);
}
