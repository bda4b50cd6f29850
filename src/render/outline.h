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

/* Of some projected corners. */
typedef struct {
    fix16_t left, top, right, bottom;
    int32_t nearest; /* view z */
} extremes_t;

static inline extremes_t extremes_of(const corner_t *corner)
{
    return (extremes_t){corner->picture_x, corner->picture_y, corner->picture_x, corner->picture_y,
                        corner->z};
}

static inline void extremes_add(extremes_t *extremes, const corner_t *corner)
{
    extremes->left = int_min(extremes->left, corner->picture_x);
    extremes->right = int_max(extremes->right, corner->picture_x);
    extremes->top = int_min(extremes->top, corner->picture_y);
    extremes->bottom = int_max(extremes->bottom, corner->picture_y);
    extremes->nearest = int_min(extremes->nearest, corner->z);
}

/* The pixels that a polygon with those corners can touch. */
static inline pixel_rect_t extremes_rect(const extremes_t *extremes)
{
    return (pixel_rect_t){(extremes->left + FIX_ONE - OUTLINE_GROWTH) >> FIX_BITS,
                          (extremes->top + FIX_ONE - OUTLINE_GROWTH) >> FIX_BITS,
                          (extremes->right + FIX_ONE + OUTLINE_GROWTH) >> FIX_BITS,
                          (extremes->bottom + FIX_ONE + OUTLINE_GROWTH) >> FIX_BITS};
}

/* The pixels that a projected ring can touch, and the view z of its nearest corner. */
static inline pixel_rect_t outline_bounds(const ring_t *ring, int32_t *nearest)
{
    extremes_t extremes = extremes_of(ring->corners[0]);
    for (int i = 1; i < ring->count; i++)
        extremes_add(&extremes, ring->corners[i]);
    *nearest = extremes.nearest;
    return extremes_rect(&extremes);
}

/* The view z of a ring's farthest corner. */
static ALWAYS_INLINE int32_t ring_farthest(const ring_t *ring)
{
    int32_t farthest = 0;
    for (int i = 0; i < ring->count; i++)
        farthest = int_max(farthest, ring->corners[i]->z);
    return farthest;
}

/* The two steps of outline_trace. The first is true if a corner, once grown, lies on a row. */
bool outline_trace_edges(outline_row_t *rows, const ring_t *ring);
void outline_add_corners(outline_row_t *rows, const ring_t *ring);

/* Sets every row within the bounds of a ring that runs clockwise. */
static inline void outline_trace(outline_row_t *rows, const ring_t *ring)
{
    if (outline_trace_edges(rows, ring))
        outline_add_corners(rows, ring);
}

#endif
