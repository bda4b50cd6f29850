#include "render/coverage.h"

bool coverage_create(coverage_t *coverage, arena_t *memory, int width, int height)
{
    /* A pixel can be taken twice: by a face that shows the sky, and then by the sky. */
    size_t most = 2 * (size_t)width * (size_t)height;
    *coverage = (coverage_t){
        .rows = ARENA_NEW(memory, gap_t *, (size_t)height),
        .row_end = {NULL, INT32_MAX, INT32_MAX},
        .gaps = ARENA_NEW(memory, gap_t, most + (size_t)height),
        .spans = ARENA_NEW(memory, span_t, most),
        .width = width,
        .height = height,
    };
    return coverage->rows && coverage->gaps && coverage->spans;
}

void coverage_clear(coverage_t *coverage)
{
    for (int y = 0; y < coverage->height; y++) {
        coverage->gaps[y] = (gap_t){&coverage->row_end, 0, coverage->width};
        coverage->rows[y] = &coverage->gaps[y];
    }
    coverage->next_gap = coverage->gaps + coverage->height;
    coverage->next_span = coverage->spans;
    coverage->full_rows = 0;
}

/* Field by field, since a compiler spends more on merging the stores than it saves. */
static ALWAYS_INLINE span_t *add_span(span_t *span, int start, int end, int y)
{
    volatile span_t *fields = span;
    fields->x = (uint16_t)start;
    fields->y = (uint16_t)y;
    fields->count = (uint16_t)(end - start);
    return span + 1;
}

/* Takes from one row. `gap` is its first that ends after `left`, and `link` points at that. */
static ALWAYS_INLINE span_t *take_row(coverage_t *coverage, span_t *span, gap_t **link, gap_t *gap,
                                      int left, int right, int y)
{
    int start = gap->start, end = gap->end;
    if (start < left) {
        gap->end = left;
        if (right < end) {
            gap_t *rest = coverage->next_gap++;
            *rest = (gap_t){gap->next, right, end};
            gap->next = rest;
            return add_span(span, left, right, y);
        }
        span = add_span(span, left, end, y);
        link = &gap->next;
        gap = *link;
        start = gap->start;
    }
    for (; start < right; start = gap->start) {
        end = gap->end;
        if (right < end) {
            gap->start = right;
            return add_span(span, start, right, y);
        }
        span = add_span(span, start, end, y);
        *link = gap = gap->next;
    }
    return span;
}

void coverage_take(coverage_t *coverage, const outline_row_t *outline, int top, int bottom)
{
    span_t *span = coverage->next_span;
    gap_t **row = coverage->rows + top;
    outline += top;
    for (int y = top; y != bottom; y++, outline++) {
        int left = outline->left >> FIX_BITS, right = outline->right >> FIX_BITS;
        gap_t **link = row++, *gap = *link;
        for (; gap->end <= left; gap = *link)
            link = &gap->next;
        if (left < right)
            span = take_row(coverage, span, link, gap, left, right, y);
    }
    coverage->next_span = span;
}

void coverage_give_back(coverage_t *coverage, span_t span)
{
    coverage->full_rows = 0;
    int start = span.x, end = span.x + span.count;
    gap_t **link = &coverage->rows[span.y], *gap = *link;
    for (; gap->end < start; gap = *link)
        link = &gap->next;
    if (gap->start == end) {
        gap->start = start;
    } else if (gap->end != start) {
        *link = coverage->next_gap++;
        **link = (gap_t){gap, start, end};
    } else if (gap->next->start == end) {
        *gap = (gap_t){gap->next->next, gap->start, gap->next->end};
    } else {
        gap->end = end;
    }
}
