#include "render/layer.h"

#include <string.h>

bool layer_create(layer_t *layer, arena_t *memory, int width, int height)
{
    *layer = (layer_t){
        .rows = ARENA_NEW(memory, sliver_t *, (size_t)height),
        .slivers = ARENA_NEW(memory, sliver_t, (size_t)(width * height) + 1),
        .band_shift = bit_length((uint32_t)int_max(width, height) / LAYER_BANDS),
    };
    layer_clear(layer);
    return layer->rows && layer->slivers;
}

void layer_clear(layer_t *layer)
{
    for (int y = layer->top; y < layer->bottom; y++)
        layer->rows[y] = NULL;
    if (!layer_is_empty(layer))
        memset(layer->columns, 0, sizeof layer->columns);
    layer->next_sliver = layer->slivers;
    layer->spare = NULL;
    layer->top = INT16_MAX;
    layer->bottom = 0;
}

slope_t slope_of(const view_t *view, const pack_face_t *face)
{
    const normal_t normal = face_normal(face);
    return (slope_t){nearness_ramp(view, &normal), int_max(face_height(face, &view->eye), 1)};
}

static uint32_t bands_between(const layer_t *layer, int left, int right)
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
static void keep_nearer(const slope_t *ours, const slope_t *theirs, int y, int *left, int *right)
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

span_t *layer_contest(layer_t *layer, const span_t *spans, const span_t *end, const slope_t *slope,
                      bool takes, span_t *won)
{
    for (const span_t *span = spans; span < end; span++) {
        const int y = span->y, span_end = span->x + span->count;
        int start = span->x; /* of the range that is being won */
        for (sliver_t **link = &layer->rows[y]; *link && (*link)->start < span_end;) {
            const sliver_t *sliver = *link;
            const int left = int_max(sliver->start, span->x),
                      right = int_min(sliver->end, span_end);
            int won_left = left, won_right = left;
            if (left < right && slope->height > 0) {
                won_right = right;
                keep_nearer(slope, sliver->slope, y, &won_left, &won_right);
            }
            if (won_left > left || (left < right && won_right < right)) {
                won = add_range(won, start, won_left > left ? left : won_right, y);
                start = won_left > left ? won_left : right;
            }
            link = takes && won_left < won_right ? cut_out(layer, link, won_left, won_right)
                                                 : &(*link)->next;
        }
        won = add_range(won, start, span_end, y);
    }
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
        layer->columns[span->y >> layer->band_shift] |= bands_between(layer, left, right);
    }
}
