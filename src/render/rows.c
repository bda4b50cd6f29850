#include "render/rows.h"

#include <string.h>

void shortcut_avoid(shortcut_t *shortcut, int top, int bottom)
{
    for (int y = int_max(top, 0); y < int_min(bottom, shortcut->screen.height); y++)
        shortcut->is_blended[y] = true;
}

void rows_choose(pixel_t **rows, const canvas_t *canvas, const shortcut_t *shortcut)
{
    const canvas_t own = *canvas;
    for (int y = 0; y < own.height; y++)
        rows[y] = canvas_row(&own, y);
    for (int y = 0; shortcut && y < own.height; y++)
        if (!shortcut->is_blended[y])
            rows[y] = canvas_row(&shortcut->screen, y);
}

void shortcut_copy_row(const shortcut_t *shortcut, const canvas_t *canvas, int y)
{
    memcpy(canvas_row(&shortcut->screen, y), canvas_row(canvas, y),
           (size_t)canvas->width * sizeof(pixel_t));
}

void shortcut_finish(shortcut_t *shortcut, const canvas_t *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        if (shortcut->is_blended[y])
            shortcut_copy_row(shortcut, canvas, y);
        shortcut->is_blended[y] = false;
    }
}
