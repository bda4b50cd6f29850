/* Drawing in two dimensions. Lengths are in dots: a dot is the whole number of pixels that keeps
 * the picture at least 240 dots each way, so one layout fits every screen. All of it is clipped. */
#ifndef UI_PEN_H
#define UI_PEN_H

#include "math/fixed.h"
#include "render/rows.h"
#include "ui/font.h"

#define PEN_MIN_DOTS 240
#define PEN_LINE_HEIGHT 12

#define COLOUR(rgb) ((pixel_t)(((rgb) >> 8 & 0xf800) | ((rgb) >> 5 & 0x07e0) | ((rgb) >> 3 & 0x1f)))
#define COLOUR_INK COLOUR(0x141c3c)
#define COLOUR_PAPER COLOUR(0xfff8e8)
#define COLOUR_FAINT COLOUR(0x9ca8cc)
#define COLOUR_TRACK COLOUR(0x485480)
#define COLOUR_GOLD COLOUR(0xffd058)
#define COLOUR_GOOD COLOUR(0x70e8a0)
#define COLOUR_BAD COLOUR(0xff7860)

typedef struct {
    canvas_t canvas;
    const font_t *font;
    int dot; /* pixels */
    int width, height;
    int *losses; /* if not NULL, it counts the times that text is cut or left out */

    shortcut_t *shortcut; /* if not NULL, some rows are drawn straight on the screen */
    bool is_dry;          /* it draws nothing, and keeps the rows of each panel from the shortcut */
} pen_t;

typedef struct {
    int x, y, width, height;
} rect_t;

static inline void pen_count_loss(const pen_t *pen)
{
    if (pen->losses)
        ++*pen->losses;
}

pen_t pen_on(const canvas_t *canvas, const font_t *font);

/* The same pen with dots `factor` times as large, for headings. */
pen_t pen_enlarged(const pen_t *pen, int factor);

/* Where a row of pixels is, for writing only. */
static inline pixel_t *pen_row(const pen_t *pen, int y)
{
    return shortcut_row(pen->shortcut, &pen->canvas, y);
}

void pen_fill(const pen_t *pen, rect_t rect, pixel_t colour);

/* The same, less the dot in each corner. */
void pen_fill_rounded(const pen_t *pen, rect_t rect, pixel_t colour);

/* Dark glass with round corners, for text to stand on. */
void pen_panel(const pen_t *pen, rect_t rect);

/* The share of a ring that runs clockwise from the top. An `inner` radius of 0 gives a disc. The
 * centre is the corner between four dots. */
void pen_ring(const pen_t *pen, int x, int y, int inner, int outer, fix16_t share, pixel_t colour);

/* A bar that is filled from the left. */
void pen_bar(const pen_t *pen, rect_t rect, fix16_t share, pixel_t colour);

#endif
