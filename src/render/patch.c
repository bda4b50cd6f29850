#include "render/patch.h"

BUSY patch_t *patch_begin(frame_t *frame, const ring_t *ring, const pixel_rect_t *bounds)
{
    patch_t *patch = frame->next_patch;
    if (frame->patches_left == 0)
        return NULL;
    patch->spans = frame->coverage.next_span;
    outline_trace(frame->outline, ring);
    coverage_take(&frame->coverage, frame->outline, bounds->top, bounds->bottom);
    patch->spans_end = frame->coverage.next_span;
    if (patch->spans_end == patch->spans)
        return NULL;
    patch->left = (int16_t)bounds->left;
    patch->right = (int16_t)bounds->right;
    patch->tile = NULL;
    patch->texels = NULL;
    frame->patches_left--;
    return patch;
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
