#include "render/patch.h"

#include <string.h>

static claimant_t claimant_of(const frame_t *frame, const ring_t *ring, pixel_rect_t bounds,
                              const pack_face_t *face, bool is_veil)
{
    return (claimant_t){&frame->view,       face,   ring, frame->outline, bounds,
                        frame->is_of_mover, is_veil};
}

static NEVER_INLINE void contest_movers(frame_t *frame, const ring_t *ring,
                                        const pixel_rect_t *bounds, int32_t nearest,
                                        const pack_face_t *face, bool is_veil)
{
    const claimant_t claimant = claimant_of(frame, ring, *bounds, face, is_veil);
    claims_contest(&frame->claims, &frame->coverage, &claimant, nearest);
}

/* The borrowed spans lie just before the patch's own, which take their room. */
static void return_borrowed(frame_t *frame, patch_t *patch, span_t *borrowed)
{
    const size_t count = (size_t)(frame->coverage.next_span - patch->spans);
    for (const span_t *span = borrowed; span < patch->spans; span++) {
        frame->outline[span->y] =
            (outline_row_t){span->x * FIX_ONE, (span->x + span->count) * FIX_ONE};
        coverage_take(&frame->coverage, frame->outline, span->y, span->y + 1);
        frame->coverage.next_span = patch->spans + count;
    }
    patch->spans = memmove(borrowed, patch->spans, count * sizeof *borrowed);
    frame->coverage.next_span = patch->spans + count;
}

static ALWAYS_INLINE patch_t *begin(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                                    int32_t nearest, const pack_face_t *face, bool is_veil)
{
    patch_t *patch = frame->next_patch;
    if (frame->patches_left == 0)
        return NULL;
    patch->face = face;
    outline_trace(frame->outline, ring);
    span_t *const borrowed = frame->coverage.next_span;
    if (claims_doubted(nearest) < frame->claims.farthest)
        contest_movers(frame, ring, bounds, nearest, face, is_veil);
    patch->spans = frame->coverage.next_span;
    (is_veil ? coverage_peek : coverage_take)(&frame->coverage, frame->outline, bounds->top,
                                              bounds->bottom);
    if (is_veil && borrowed < patch->spans)
        return_borrowed(frame, patch, borrowed);
    patch->spans_end = frame->coverage.next_span;
    if (patch->spans_end == patch->spans)
        return NULL;
    patch->nearest = nearest;
    patch->left = (int16_t)bounds->left;
    patch->right = (int16_t)bounds->right;
    patch->tile = NULL;
    patch->texels = NULL;
    frame->patches_left--;
    frame->spans_taken += (int)(patch->spans_end - patch->spans);
    return patch;
}

BUSY patch_t *patch_begin(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                          int32_t nearest, const pack_face_t *face)
{
    return begin(frame, ring, bounds, nearest, face, false);
}

patch_t *patch_begin_veil(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds,
                          int32_t nearest, const pack_face_t *face)
{
    return begin(frame, ring, bounds, nearest, face, true);
}

bool patch_claim(frame_t *frame, const patch_t *patch, const ring_t *ring, bool is_veil)
{
    const claimant_t claimant = claimant_of(frame, ring, patch_rect(patch), patch->face, is_veil);
    if (claims_add(&frame->claims, &claimant, patch->spans, patch->spans_end))
        return true;
    for (const span_t *span = patch->spans; span < patch->spans_end && !is_veil; span++)
        coverage_give_back(&frame->coverage, *span);
    frame->coverage.next_span = patch->spans;
    return false;
}
