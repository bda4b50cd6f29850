/* A patch is what shows of one polygon: its spans, and what to fill them with. */
#ifndef RENDER_PATCH_H
#define RENDER_PATCH_H

#include "render/claims.h"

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

/* What the walk through the level works with. */
typedef struct frame {
    view_t view; /* while a mover is laid out, from its space at rest */
    coverage_t coverage;
    outline_row_t *outline;
    patch_t *patches, *next_patch; /* those that have had to wait; see crew.h */
    int patches_left, spans_taken;
    bool is_of_mover; /* what is being laid out */
    claims_t claims;
    view_t world_view;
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

static inline pixel_rect_t patch_rect(const patch_t *patch)
{
    return (pixel_rect_t){patch->left, patch->spans->y, patch->right, patch->spans_end[-1].y + 1};
}

/* Starts a patch for what shows of a projected ring, from row bounds->top down. NULL if none does.
 * It goes to crew_take before the next is begun. */
patch_t *patch_begin(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                     int32_t nearest, const pack_face_t *face);

/* The same for a face with holes in it, which hides nothing. It goes to veils_take. */
patch_t *patch_begin_veil(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                          int32_t nearest, const pack_face_t *face);

/* Keeps a mover's patch, to be contested. If there is no room it is dropped, and this is false. */
bool patch_claim(frame_t *frame, const patch_t *patch, const ring_t *ring, bool is_veil);

/* False if what lies in `rect` is hidden. Otherwise `bounds` is `rect`, from the first row on which
 * it may show. */
static ALWAYS_INLINE bool rect_may_show(const frame_t *frame, pixel_rect_t rect, int32_t nearest,
                                        pixel_rect_t *bounds)
{
    if (rect.left >= rect.right)
        return false;
    *bounds = rect;
    const int open = coverage_first_open_row(&frame->coverage, rect);
    if (open > rect.top && claims_may_yield(&frame->claims, bounds, nearest))
        return true;
    bounds->top = open;
    return open < rect.bottom;
}

static inline bool ring_may_show(const frame_t *frame, const ring_t *ring, pixel_rect_t *bounds,
                                 int32_t *nearest)
{
    const pixel_rect_t rect = outline_bounds(ring, nearest);
    return rect_may_show(frame, rect, *nearest, bounds);
}

#endif
