/* Where each row of a picture is drawn. A display's own memory can be very slow to read, so a row
 * goes straight there only if nothing will be blended into it. The others are drawn on the canvas,
 * and copied once they are finished. */
#ifndef RENDER_ROWS_H
#define RENDER_ROWS_H

#include "render/canvas.h"

typedef struct {
    canvas_t screen; /* of the canvas's size; never read */
    bool is_blended[CANVAS_MAX_SIDE];
} shortcut_t;

/* For the rows from `top` up to but not including `bottom`, which may pass the picture's. */
void shortcut_avoid(shortcut_t *shortcut, int top, int bottom);

/* The start of a row. `shortcut` may be NULL, to draw all on the canvas. */
static inline pixel_t *shortcut_row(const shortcut_t *shortcut, const canvas_t *canvas, int y)
{
    return canvas_row(shortcut && !shortcut->is_blended[y] ? &shortcut->screen : canvas, y);
}

/* Gives that of every row. */
void rows_choose(pixel_t **rows, const canvas_t *canvas, const shortcut_t *shortcut);

void shortcut_copy_row(const shortcut_t *shortcut, const canvas_t *canvas, int y);

/* Copies the blended rows to the screen, and forgets which they were. */
void shortcut_finish(shortcut_t *shortcut, const canvas_t *canvas);

#endif
