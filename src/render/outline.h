/* Where a convex polygon starts and ends on each row of the picture.
 *
 * The polygon is grown by a sixteenth of a pixel all round. Neighbours then overlap where rounding
 * or a T-junction would have left a crack, and whichever is drawn first keeps the pixel. */
#ifndef RENDER_OUTLINE_H
#define RENDER_OUTLINE_H

#include "render/clip.h"

#define OUTLINE_GROWTH (FIX_ONE / 16)

/* In 16.16, and already rounded: the pixels are from left >> 16 up to but not including
 * right >> 16. They may pass the sides of the picture. */
typedef struct {
    fix16_t left, right;
} outline_row_t;

/* The pixels that a projected ring can touch, and the view z of its nearest corner. */
static inline pixel_rect_t outline_bounds(const ring_t *ring, int32_t *nearest)
{
    const corner_t *first = ring->corners[0];
    fix16_t left = first->picture_x, right = left, top = first->picture_y, bottom = top;
    int32_t z = first->z;
    for (int i = 1; i < ring->count; i++) {
        const corner_t *corner = ring->corners[i];
        left = int_min(left, corner->picture_x);
        right = int_max(right, corner->picture_x);
        top = int_min(top, corner->picture_y);
        bottom = int_max(bottom, corner->picture_y);
        z = int_min(z, corner->z);
    }
    *nearest = z;
    return (pixel_rect_t){(left + FIX_ONE - OUTLINE_GROWTH) >> FIX_BITS,
                          (top + FIX_ONE - OUTLINE_GROWTH) >> FIX_BITS,
                          (right + FIX_ONE + OUTLINE_GROWTH) >> FIX_BITS,
                          (bottom + FIX_ONE + OUTLINE_GROWTH) >> FIX_BITS};
}

/* Sets every row within the bounds of a ring that runs clockwise. */
void outline_trace(outline_row_t *rows, const ring_t *ring);

#endif
