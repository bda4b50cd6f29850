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
    coverage->open_gaps = coverage->height;
}

static ALWAYS_INLINE span_t *add_span(span_t *span, int start, int end, int y)
{
    span->x = (uint16_t)start;
    span->y = (uint16_t)y;
    span->count = (uint16_t)(end - start);
    return span + 1;
}

void coverage_take(coverage_t *coverage, const outline_row_t *outline, int top, int bottom)
{
    span_t *span = coverage->next_span;
    gap_t **rows = coverage->rows;
    for (int y = top; y < bottom; y++) {
        int left = outline[y].left >> FIX_BITS, right = outline[y].right >> FIX_BITS;
        gap_t **link = &rows[y], *gap = *link;
        if (left >= right)
            continue;
        for (; gap->end <= left; gap = *link)
            link = &gap->next;
        if (gap->start < left) {
            int end = gap->end;
            gap->end = left;
            if (right < end) {
                gap_t *rest = coverage->next_gap++;
                *rest = (gap_t){gap->next, right, end};
                gap->next = rest;
                coverage->open_gaps++;
                span = add_span(span, left, right, y);
                continue;
            }
            span = add_span(span, left, end, y);
            link = &gap->next;
            gap = *link;
        }
        for (; gap->start < right; gap = *link) {
            if (gap->end > right) {
                span = add_span(span, gap->start, right, y);
                gap->start = right;
                break;
            }
            span = add_span(span, gap->start, gap->end, y);
            *link = gap->next;
            coverage->open_gaps--;
        }
    }
    coverage->next_span = span;
}

void coverage_give_back(coverage_t *coverage, span_t span)
{
    int start = span.x, end = span.x + span.count;
    gap_t **link = &coverage->rows[span.y], *gap = *link;
    for (; gap->end < start; gap = *link)
        link = &gap->next;
    if (gap->start == end) {
        gap->start = start;
    } else if (gap->end != start) {
        *link = coverage->next_gap++;
        **link = (gap_t){gap, start, end};
        coverage->open_gaps++;
    } else if (gap->next->start == end) {
        *gap = (gap_t){gap->next->next, gap->start, gap->next->end};
        coverage->open_gaps--;
    } else {
        gap->end = end;
    }
}
