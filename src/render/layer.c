#include "render/layer.h"

#include <string.h>

#define DEPTH_DOUBT_SHIFT 6 /* faces that are within this share of their depth may be flush */

bool layer_create(layer_t *layer, arena_t *memory, int width, int height)
{
    *layer = (layer_t){
        .rows = ARENA_NEW(memory, sliver_t *, (size_t)height),
        .row_columns = ARENA_NEW(memory, uint32_t, (size_t)height),
        .slivers = ARENA_NEW(memory, sliver_t, (size_t)(width * height) + 1),
        .band_shift = bit_length((uint32_t)int_max(width, height) / LAYER_BANDS),
    };
    layer_clear(layer);
    return layer->rows && layer->row_columns && layer->slivers;
}

void layer_clear(layer_t *layer)
{
    for (int y = layer->top; y < layer->bottom; y++) {
        layer->rows[y] = NULL;
        layer->row_columns[y] = 0;
    }
    if (!layer_is_empty(layer))
        memset(layer->columns, 0, sizeof layer->columns);
    layer->next_sliver = layer->slivers;
    layer->spare = NULL;
    layer->top = INT16_MAX;
    layer->bottom = 0;
}

slope_t slope_of(const view_t *view, const pack_face_t *face, const ring_t *ring)
{
    const normal_t normal = face_normal(face);
    slope_t slope = {INT32_MAX, 0, nearness_ramp(view, &normal),
                     int_max(face_height(face, &view->eye), 1)};
    for (int i = 0; i < ring->count; i++) {
        slope.nearest = int_min(slope.nearest, ring->corners[i]->z);
        slope.farthest = int_max(slope.farthest, ring->corners[i]->z);
    }
    slope.nearest -= slope.nearest >> DEPTH_DOUBT_SHIFT;
    return slope;
}

static ALWAYS_INLINE uint32_t bands_between(const layer_t *layer, int left, int right)
{
    return (2U << ((right - 1) >> layer->band_shift)) - (1U << (left >> layer->band_shift));
}

bool layer_may_touch(const layer_t *layer, pixel_rect_t rect)
{
    uint32_t columns = 0;
    for (int band = rect.top >> layer->band_shift; band <= (rect.bottom - 1) >> layer->band_shift;
         band++)
        columns |= layer->columns[band];
    return (columns & bands_between(layer, rect.left, rect.right)) != 0;
}

static ALWAYS_INLINE bool span_may_touch(const layer_t *layer, const span_t *span)
{
    const uint32_t columns = layer->row_columns[span->y];
    return columns && columns & bands_between(layer, span->x, span->x + span->count);
}

span_t *layer_first_touching(const layer_t *layer, span_t *spans, const span_t *end)
{
    while (spans < end && !span_may_touch(layer, spans))
        spans++;
    return spans;
}

static sliver_t *new_sliver(layer_t *layer, sliver_t value)
{
    sliver_t *sliver = layer->spare ? layer->spare : layer->next_sliver++;
    layer->spare = layer->spare ? layer->spare->next : NULL;
    *sliver = value;
    return sliver;
}

static ALWAYS_INLINE bool is_nearer(const slope_t *ours, const slope_t *theirs, int x, int y)
{
    return (int64_t)(int32_t)ramp_at(&ours->nearness, (uint32_t)x, (uint32_t)y) * theirs->height >
           (int64_t)(int32_t)ramp_at(&theirs->nearness, (uint32_t)x, (uint32_t)y) * ours->height;
}

/* Narrows a range to its part in which `ours` is nearer. Two planes cross at most once on a row. */
static NEVER_INLINE void keep_nearer(const slope_t *ours, const slope_t *theirs, int y, int *left,
                                     int *right)
{
    const bool at_left = is_nearer(ours, theirs, *left, y);
    if (at_left == is_nearer(ours, theirs, *right - 1, y)) {
        *right = at_left ? *right : *left;
        return;
    }
    int low = *left, high = *right - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(is_nearer(ours, theirs, middle, y) == at_left ? &low : &high) = middle;
    }
    *(at_left ? right : left) = high;
}

/* Takes a range out of the sliver at `link`, and gives the link to the next one. */
static sliver_t **cut_out(layer_t *layer, sliver_t **link, int left, int right)
{
    sliver_t *sliver = *link;
    if (left > sliver->start && right < sliver->end) {
        sliver->next =
            new_sliver(layer, (sliver_t){sliver->next, sliver->slope, (int16_t)right, sliver->end});
        sliver->end = (int16_t)left;
        return &sliver->next->next;
    }
    if (left > sliver->start) {
        sliver->end = (int16_t)left;
    } else if (right < sliver->end) {
        sliver->start = (int16_t)right;
    } else {
        *link = sliver->next;
        sliver->next = layer->spare;
        layer->spare = sliver;
        return link;
    }
    return &sliver->next;
}

static ALWAYS_INLINE span_t *add_range(span_t *won, int left, int right, int y)
{
    if (left < right)
        *won++ = (span_t){(uint16_t)left, (uint16_t)y, (uint16_t)(right - left)};
    return won;
}

static NEVER_INLINE span_t *contest_span(layer_t *layer, const span_t *span, const slope_t *slope,
                                         bool takes, span_t *won)
{
    const int y = span->y, span_end = span->x + span->count;
    int start = span->x; /* of the range that is being won */
    sliver_t **link = &layer->rows[y];
    while (*link && (*link)->end <= start)
        link = &(*link)->next;
    for (sliver_t *sliver; (sliver = *link) && sliver->start < span_end;) {
        if (slope->nearest > sliver->slope->farthest) {
            won = add_range(won, start, sliver->start, y);
            start = sliver->end;
            link = &sliver->next;
            continue;
        }
        int left = int_max(sliver->start, span->x), right = int_min(sliver->end, span_end);
        if (slope->farthest >= sliver->slope->nearest) {
            const int all_left = left, all_right = right;
            keep_nearer(slope, sliver->slope, y, &left, &right);
            if (left > all_left || right < all_right) {
                won = add_range(won, start, left > all_left ? all_left : right, y);
                start = left > all_left ? left : all_right;
            }
        }
        link = takes && left < right ? cut_out(layer, link, left, right) : &sliver->next;
    }
    return add_range(won, start, span_end, y);
}

span_t *layer_contest(layer_t *layer, const span_t *spans, const span_t *end, const slope_t *slope,
                      bool takes, span_t *won)
{
    for (const span_t *span = spans; span < end; span++)
        if (span_may_touch(layer, span))
            won = contest_span(layer, span, slope, takes, won);
        else
            *won++ = *span;
    return won;
}

void layer_add(layer_t *layer, const span_t *spans, const span_t *end, const slope_t *slope)
{
    if (spans == end)
        return;
    layer->top = int_min(layer->top, spans->y);
    layer->bottom = int_max(layer->bottom, end[-1].y + 1);
    for (const span_t *span = spans; span < end; span++) {
        const int left = span->x, right = left + span->count;
        sliver_t **link = &layer->rows[span->y];
        while (*link && (*link)->start < left)
            link = &(*link)->next;
        *link = new_sliver(layer, (sliver_t){*link, slope, (int16_t)left, (int16_t)right});
        const uint32_t bands = bands_between(layer, left, right);
        layer->row_columns[span->y] |= bands;
        layer->columns[span->y >> layer->band_shift] |= bands;
    }
}
