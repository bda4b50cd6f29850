/* A patch is what shows of one polygon: its spans, and what to fill them with. */
#ifndef RENDER_PATCH_H
#define RENDER_PATCH_H

#include "level/level.h"
#include "render/canvas.h"
#include "render/coverage.h"

#include <stdatomic.h>

/* A value that is linear in the picture: at + x * across + y * down. The sums wrap, which does no
 * harm, since the true value fits wherever the polygon is. */
typedef struct {
    uint32_t at, across, down;
} ramp_t;

/* Texel coordinates are not linear in the picture, but they are once multiplied by `nearness`,
 * which is the eye's height over the plane divided by the distance ahead. */
typedef struct {
    ramp_t nearness; /* 4.28, and odd at every pixel */
    ramp_t u, v;     /* in 512s of texels, times nearness */
} mapping_t;

#define PATCH_MAX_SIDE 128

typedef struct {
    const span_t *spans, *spans_end; /* from top to bottom */
    const plane_t *plane;            /* NULL for the sky */
    int32_t nearest;                 /* view z */
    int16_t left, right;

    struct tile *tile;     /* that holds the texels, if one does */
    const pixel_t *texels; /* NULL for a flat colour */
    union {
        struct {
            uint8_t width, height;
        };
        pixel_t colour;
    };
    mapping_t mapping;
} patch_t;

#define CACHE_LINE 64

/* A count that threads share, kept off the cache lines of whatever lies round it. */
typedef struct {
    char before[CACHE_LINE];
    atomic_int value;
    char after[CACHE_LINE];
} lone_counter_t;

/* What the walk through the level works with, and what it leaves. */
typedef struct frame {
    view_t view;
    coverage_t coverage;
    outline_row_t *outline;
    patch_t *patches, *next_patch, *patches_end;

    bool is_shared;           /* with other threads */
    lone_counter_t published; /* how many of the patches they may take */
} frame_t;

/* Call it only when every patch is complete. */
static inline void frame_publish(frame_t *frame)
{
    if (frame->is_shared)
        atomic_store_explicit(&frame->published.value, (int)(frame->next_patch - frame->patches),
                              memory_order_release);
}

/* A face that shows the sky. It hides what is behind it, and then gives its spans to the sky. */
static inline bool patch_is_window(const patch_t *patch)
{
    return !patch->plane && !patch->texels;
}

static inline uint32_t ramp_at(const ramp_t *ramp, uint32_t x, uint32_t y)
{
    return ramp->at + x * ramp->across + y * ramp->down;
}

/* Never true of the sky. */
static inline bool patch_may_touch(const patch_t *patch, pixel_rect_t rect)
{
    return patch->left < rect.right && patch->right > rect.left && patch->plane &&
           patch->spans->y < rect.bottom && patch->spans_end[-1].y >= rect.top;
}

/* The first span on row `top` or below. */
const span_t *patch_first_span(const patch_t *patch, int top);

/* Starts a patch for what shows of a projected ring, from row bounds.top down. NULL if none does.
 */
patch_t *patch_begin(frame_t *frame, const ring_t *ring, pixel_rect_t bounds);

/* `height` is the eye's over the plane, in 18.14. `eye_texel` is where the eye falls on it, from
 * the first of the patch's texels, in 16.16 texels of that mip level. */
void patch_map(patch_t *patch, const view_t *view, const normal_t *normal, const vec3_t axes[2],
               int mip, int32_t height, const fix16_t eye_texel[2]);

ramp_t nearness_ramp(const view_t *view, const normal_t *normal);

#endif
