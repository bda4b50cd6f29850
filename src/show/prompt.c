#include "show/prompt.h"

#include "ui/print.h"

enum {
    GAP = 3,
    ROW_GAP = 8,
    CAP_MARGIN = 3,
    CAP_HEIGHT = 13,
    CAP_ABOVE_TEXT = 2,
    PAD_SIZE = 16,
    FACE_RADIUS = 3,
    FACE_SPREAD = 5,
    CROSS_ARM = 4,
    CROSS_SIZE = 14,
};

static int width_of(const pen_t *pen, const char *label)
{
    return label[0] ? print_width(pen, label) + 2 * CAP_MARGIN : PAD_SIZE;
}

int prompt_buttons_width(const pen_t *pen, const glyphs_t *buttons)
{
    int width = 0;
    for (int i = 0; i < buttons->count; i++)
        width += width_of(pen, buttons->items[i].label) + GAP;
    return width;
}

static void draw_cap(const pen_t *pen, const char *label, int x, int y)
{
    rect_t cap = {x, y - CAP_ABOVE_TEXT, width_of(pen, label), CAP_HEIGHT};
    pen_fill_rounded(pen, cap, COLOUR_GOLD);
    print_flat(pen, x + CAP_MARGIN, y, label, COLOUR_INK);
}

static void draw_face_buttons(const pen_t *pen, int lit, int x, int y)
{
    static const struct {
        int button, x, y;
    } places[] = {
        {HANDHOLD_SOUTH, 0, 1},
        {HANDHOLD_EAST, 1, 0},
        {HANDHOLD_WEST, -1, 0},
        {HANDHOLD_NORTH, 0, -1},
    };
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        bool is_lit = places[i].button == lit;
        pen_ring(pen, x + places[i].x * FACE_SPREAD, y + places[i].y * FACE_SPREAD,
                 is_lit ? 0 : FACE_RADIUS - 1, FACE_RADIUS, FIX_ONE,
                 is_lit ? COLOUR_GOLD : COLOUR_FAINT);
    }
}

static void draw_cross(const pen_t *pen, int x, int y)
{
    pen_fill(pen, (rect_t){x - CROSS_ARM / 2, y - CROSS_SIZE / 2, CROSS_ARM, CROSS_SIZE},
             COLOUR_GOLD);
    pen_fill(pen, (rect_t){x - CROSS_SIZE / 2, y - CROSS_ARM / 2, CROSS_SIZE, CROSS_ARM},
             COLOUR_GOLD);
    pen_fill(pen, (rect_t){x - 1, y - 1, 2, 2}, COLOUR_INK);
}

void prompt_draw_buttons(const pen_t *pen, const glyphs_t *buttons, int x, int y)
{
    for (int i = 0; i < buttons->count; i++) {
        const char *label = buttons->items[i].label;
        int button = (int)buttons->items[i].place;
        if (label[0])
            draw_cap(pen, label, x, y);
        else if (button >= HANDHOLD_SOUTH)
            draw_face_buttons(pen, button, x + PAD_SIZE / 2, y + FONT_CAPITAL_HEIGHT / 2);
        else
            draw_cross(pen, x + PAD_SIZE / 2, y + FONT_CAPITAL_HEIGHT / 2);
        x += width_of(pen, label) + GAP;
    }
}

void prompt_draw_row(const pen_t *pen, const prompt_t *prompts, int count, int bottom)
{
    int width = -ROW_GAP;
    for (int i = 0; i < count; i++)
        width += prompt_buttons_width(pen, &prompts[i].buttons) +
                 print_width(pen, prompts[i].text) + ROW_GAP;
    int x = (pen->width - width) / 2;
    int height = PROMPT_HEIGHT + 2;
    int y = bottom - (height + FONT_CAPITAL_HEIGHT) / 2;
    pen_panel(pen, (rect_t){x - GAP, bottom - height, width + 2 * GAP + 1, height});
    for (int i = 0; i < count; i++) {
        prompt_draw_buttons(pen, &prompts[i].buttons, x, y);
        x += prompt_buttons_width(pen, &prompts[i].buttons);
        print_left(pen, x, y, prompts[i].text, COLOUR_PAPER);
        x += print_width(pen, prompts[i].text) + ROW_GAP;
    }
}
