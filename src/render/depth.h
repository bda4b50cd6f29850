/* Depth, kept only in the few rectangles where moving things are drawn. The level's is worked out
 * there from its patches. A depth is 2^42 / view z, so larger is nearer. */
#ifndef RENDER_DEPTH_H
#define RENDER_DEPTH_H

#include "render/patch.h"

#define DEPTH_MAX_REGIONS 32

typedef struct {
    pixel_rect_t rect;
    int32_t farthest; /* view z of what will be drawn there */
} region_t;

typedef struct {
    int32_t *values;
    int width, height;
    region_t regions[DEPTH_MAX_REGIONS];
    int region_count;
} depth_t;

static inline int32_t depth_of(int32_t z)
{
    reciprocal_t inverse = reciprocal_rough((uint32_t)int_max(z, 1 << VIEW_BITS));
    return inverse.mantissa >> (inverse.shift - 42);
}

static inline int32_t *depth_row(const depth_t *depth, int y)
{
    return depth->values + (ptrdiff_t)y * depth->width;
}

/* Asks for depth in a rectangle, which may reach outside the picture. */
void depth_want(depth_t *depth, pixel_rect_t rect, int32_t farthest);

/* Works out all that was asked for since the last time. */
void depth_fill(depth_t *depth, const frame_t *frame);

#endif
