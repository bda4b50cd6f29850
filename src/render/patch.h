/* A patch is what shows of one polygon: its spans, and what to fill them with. */
#ifndef RENDER_PATCH_H
#define RENDER_PATCH_H

#include "render/layer.h"

#define PATCH_MAX_SIDE 128

typedef struct {
    span_t *spans, *spans_end; /* from top to bottom */
    const pack_face_t *face;   /* NULL for the sky */
    int32_t nearest;           /* view z */
    int16_t left, right;

    struct tile *tile;     /* that holds the texels, if one does */
    const pixel_t *texels; /* NULL for a flat colour */
    union {
        struct {
            uint8_t width, height, pitch;
            bool is_magnified; /* so much that it needs every bit of precision */
        };
        pixel_t colour;
    };
    mapping_t mapping;
} patch_t;

/* A mover's is in one of these, by whether it can be seen through. */
enum {
    LAYER_SOLID,
    LAYER_VEILS,
    LAYER_COUNT,
};

/* What the walk through the level works with. */
typedef struct frame {
    view_t view;
    coverage_t coverage;
    outline_row_t *outline;
    patch_t *patches, *next_patch; /* those that have had to wait; see crew.h */
    int patches_left;
    bool has_movers; /* that each new patch must contest */
    layer_t layers[LAYER_COUNT];
} frame_t;

/* A face that shows the sky. It hides what is behind it, and then gives its spans to the sky. */
static inline bool patch_is_window(const patch_t *patch)
{
    return patch->face && patch->face->log_flat_area == FACE_SHOWS_SKY;
}

static inline bool patch_may_touch(const patch_t *patch, pixel_rect_t rect)
{
    return patch->left < rect.right && patch->right > rect.left && patch->spans->y < rect.bottom &&
           patch->spans_end[-1].y >= rect.top;
}

/* The first span on row `top` or below. */
const span_t *patch_first_span(const patch_t *patch, int top);

/* Starts a patch for what shows of a projected ring, from row bounds->top down. NULL if none does.
 * It goes to crew_take before the next is begun. */
patch_t *patch_begin(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                     const pack_face_t *face);

/* The same for a face with holes in it, which hides nothing. It goes to veils_take. */
patch_t *patch_begin_veil(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                          const pack_face_t *face);

/* False if the ring is hidden. Otherwise bounds->top is the first row on which it may show. */
static inline bool ring_may_show(const frame_t *frame, const ring_t *ring, pixel_rect_t *bounds,
                                 int32_t *nearest)
{
    *bounds = outline_bounds(ring, nearest);
    if (bounds->left >= bounds->right)
        return false;
    bounds->top = coverage_first_open_row(&frame->coverage, *bounds);
    return bounds->top < bounds->bottom;
}

#endif
