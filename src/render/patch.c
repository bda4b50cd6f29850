#include "render/patch.h"

#include <string.h>

/* Leaves the patch only what no mover hides. If it is opaque, they lose the rest. */
static NEVER_INLINE void contest_movers(frame_t *frame, patch_t *patch, const ring_t *ring,
                                        const pixel_rect_t *bounds, bool is_opaque)
{
    layer_t *solid = &frame->layers[LAYER_SOLID], *veils = &frame->layers[LAYER_VEILS];
    span_t *won = patch->spans_end;
    span_t *first =
        layer_may_touch(solid, *bounds) ? layer_first_touching(solid, patch->spans, won) : won;
    const bool meets_solid = first < won;
    const bool meets_veils = is_opaque && !layer_is_empty(veils) && layer_may_touch(veils, *bounds);
    if (!meets_solid && !meets_veils)
        return;
    const slope_t slope = patch->face ? slope_of(&frame->view, patch->face, ring) : SLOPE_OF_SKY;
    if (meets_veils)
        layer_contest(veils, patch->spans, won, &slope, true, won);
    if (!meets_solid)
        return;
    const ptrdiff_t count = layer_contest(solid, first, won, &slope, is_opaque, won) - won;
    memmove(first, won, (size_t)count * sizeof *won);
    frame->coverage.next_span = patch->spans_end = first + count;
}

static ALWAYS_INLINE patch_t *begin(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                                    const pack_face_t *face, bool is_opaque)
{
    patch_t *patch = frame->next_patch;
    if (frame->patches_left == 0)
        return NULL;
    patch->face = face;
    patch->spans = frame->coverage.next_span;
    outline_trace(frame->outline, ring);
    (is_opaque ? coverage_take : coverage_peek)(&frame->coverage, frame->outline, bounds->top,
                                                bounds->bottom);
    patch->spans_end = frame->coverage.next_span;
    if (frame->has_movers && patch->spans_end > patch->spans)
        contest_movers(frame, patch, ring, bounds, is_opaque);
    if (patch->spans_end == patch->spans)
        return NULL;
    patch->left = (int16_t)bounds->left;
    patch->right = (int16_t)bounds->right;
    patch->tile = NULL;
    patch->texels = NULL;
    frame->patches_left--;
    return patch;
}

BUSY patch_t *patch_begin(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                          const pack_face_t *face)
{
    return begin(frame, ring, bounds, face, true);
}

patch_t *patch_begin_veil(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                          const pack_face_t *face)
{
    return begin(frame, ring, bounds, face, false);
}

const span_t *patch_first_span(const patch_t *patch, int top)
{
    const span_t *first = patch->spans;
    for (size_t count = (size_t)(patch->spans_end - first); count > 0;) {
        size_t half = count / 2;
        bool is_above = first[half].y < top;
        first += is_above ? half + 1 : 0;
        count = is_above ? count - half - 1 : half;
    }
    return first;
}
