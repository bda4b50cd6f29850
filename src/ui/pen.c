#include "ui/pen.h"

#include "math/angle.h"

/* The bits of each channel that are left after a shift by two. */
#define QUARTER_MASK 0x39e7U
#define GLASS COLOUR(0x0c1430)

pen_t pen_on(const canvas_t *canvas, const font_t *font)
{
    pen_t pen = {.canvas = *canvas, .font = font, .dot = 1};
    return pen_enlarged(&pen, int_max(int_min(canvas->width, canvas->height) / PEN_MIN_DOTS, 1));
}

pen_t pen_enlarged(const pen_t *pen, int factor)
{
    pen_t large = *pen;
    large.dot *= factor;
    large.width = large.canvas.width / large.dot;
    large.height = large.canvas.height / large.dot;
    return large;
}

/* In pixels, and within the canvas. */
static rect_t clipped(const pen_t *pen, rect_t rect)
{
    int left = int_max(rect.x * pen->dot, 0);
    int top = int_max(rect.y * pen->dot, 0);
    int right = int_min((rect.x + rect.width) * pen->dot, pen->canvas.width);
    int bottom = int_min((rect.y + rect.height) * pen->dot, pen->canvas.height);
    return (rect_t){left, top, right - left, bottom - top};
}

void pen_fill(const pen_t *pen, rect_t rect, pixel_t colour)
{
    if (pen->is_dry)
        return;
    rect = clipped(pen, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        pixel_t *row = pen_row(pen, y);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            row[x] = colour;
    }
}

void pen_fill_rounded(const pen_t *pen, rect_t rect, pixel_t colour)
{
    pen_fill(pen, (rect_t){rect.x + 1, rect.y, rect.width - 2, rect.height}, colour);
    pen_fill(pen, (rect_t){rect.x, rect.y + 1, rect.width, rect.height - 2}, colour);
}

typedef uint32_t __attribute__((may_alias)) pixel_pair_t;

static uint32_t darkened(uint32_t pair)
{
    const uint32_t both = 0x10001;
    return (pair >> 2 & QUARTER_MASK * both) + GLASS * both;
}

static void darken(const pen_t *pen, rect_t rect)
{
    rect = clipped(pen, rect);
    for (int y = rect.y; y < rect.y + rect.height && rect.width > 0; y++) {
        pixel_t *at = canvas_row(&pen->canvas, y) + rect.x;
        pixel_t *end = at + rect.width;
        if (at < end && (uintptr_t)at % sizeof(pixel_pair_t) != 0) {
            *at = (pixel_t)darkened(*at);
            at++;
        }
        for (; end - at >= 2; at += 2)
            *(pixel_pair_t *)at = darkened(*(pixel_pair_t *)at);
        if (at < end)
            *at = (pixel_t)darkened(*at);
    }
}

void pen_panel(const pen_t *pen, rect_t rect)
{
    if (pen->is_dry) {
        shortcut_avoid(pen->shortcut, rect.y * pen->dot, (rect.y + rect.height) * pen->dot);
        return;
    }
    static const int insets[] = {2, 1};
    int corner = (int)COUNT_OF(insets);
    for (int i = 0; i < corner; i++) {
        rect_t row = {rect.x + insets[i], rect.y + i, rect.width - 2 * insets[i], 1};
        darken(pen, row);
        row.y = rect.y + rect.height - 1 - i;
        darken(pen, row);
    }
    darken(pen, (rect_t){rect.x, rect.y + corner, rect.width, rect.height - 2 * corner});
}

/* Whether (right, up) comes before the direction (end_right, end_up), clockwise from the top. */
static bool comes_before(int right, int up, fix16_t end_right, fix16_t end_up)
{
    if ((right < 0) != (end_right < 0))
        return end_right < 0;
    return right * end_up < up * end_right;
}

void pen_ring(const pen_t *pen, int x, int y, int inner, int outer, fix16_t share, pixel_t colour)
{
    if (pen->is_dry)
        return;
    angle_t end = (angle_t)share << FIX_BITS;
    fix16_t end_right = angle_sin(end);
    fix16_t end_up = angle_cos(end);
    for (int row = -outer; row < outer; row++) {
        int run = 0; /* dots, which end before this one */
        for (int column = -outer; column <= outer; column++) {
            /* In half dots, to the middle of this one. */
            int right = 2 * column + 1;
            int up = -2 * row - 1;
            int square = right * right + up * up;
            if (square >= 4 * inner * inner && square < 4 * outer * outer &&
                (share >= FIX_ONE || comes_before(right, up, end_right, end_up))) {
                run++;
            } else if (run > 0) {
                pen_fill(pen, (rect_t){x + column - run, y + row, run, 1}, colour);
                run = 0;
            }
        }
    }
}

void pen_bar(const pen_t *pen, rect_t rect, fix16_t share, pixel_t colour)
{
    pen_fill(pen, rect, COLOUR_TRACK);
    rect.width = fix_mul(rect.width, fix16_clamp(share, 0, FIX_ONE));
    pen_fill(pen, rect, colour);
}
