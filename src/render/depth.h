/* Depth, kept only in the few rectangles where moving things are drawn, and there only for the
 * patches that could hide them. A depth is 2^44 / view z, so larger is nearer; its two lowest bits
 * are the flags below. */
#ifndef RENDER_DEPTH_H
#define RENDER_DEPTH_H

#include "render/patch.h"

#define DEPTH_MAX_REGIONS BANDS_MAX_RECTS
#define DEPTH_BITS 44

enum {
    DEPTH_IS_LEVEL = 1 << 0,
    DEPTH_HIDES_FIGURE = 1 << 1,
    DEPTH_FLAGS = DEPTH_IS_LEVEL | DEPTH_HIDES_FIGURE,
};

/* Where something will be drawn. */
typedef struct {
    pixel_rect_t rect;
    int32_t nearest, farthest; /* view z */

    /* In the world. A face hides nothing of it if all this is in front of the face's plane, so a
     * foot that sinks a little into the floor is drawn whole. */
    box_t core;
} region_t;

typedef struct {
    int32_t *values;
    int width, height;
    int region_count;
    int pixels; /* in all the regions */
    bands_t bands;
    region_t regions[DEPTH_MAX_REGIONS];
} depth_t;

static inline int32_t depth_of(int32_t z)
{
    reciprocal_t inverse = reciprocal_rough((uint32_t)int_max(z, 1 << VIEW_BITS));
    return inverse.mantissa >> (inverse.shift - DEPTH_BITS) & ~DEPTH_FLAGS;
}

static inline int32_t *depth_row(const depth_t *depth, int y)
{
    return depth->values + (ptrdiff_t)y * depth->width;
}

/* The region of all within `radius` of some points, whose boxes in the world and in view space are
 * given. Its rectangle may be empty. */
region_t region_round(const view_t *view, const box_t *core, const box_t *seen, fix16_t radius);

/* A picture forgets the last one's regions, wants its own, opens them, and then adds patches. */
void depth_forget(depth_t *depth);
void depth_want(depth_t *depth, const region_t *region);
void depth_open(depth_t *depth);

/* A bit for each region that a patch may touch. */
static inline uint32_t depth_regions_near(const depth_t *depth, const patch_t *patch)
{
    return bands_near(&depth->bands, patch_rect(patch));
}

/* Of those, the ones in which it could hide something. */
uint32_t depth_regions_hidden_by(const depth_t *depth, const patch_t *patch);

void depth_add_patch(const depth_t *depth, const view_t *view, const patch_t *patch,
                     uint32_t regions);

/* Whether every pixel of a region has something nearer. */
bool depth_hides(const depth_t *depth, const region_t *region);

#endif
