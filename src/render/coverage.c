#include "render/coverage.h"

span_t *span_first_from(span_t *spans, const span_t *end, int top)
{
    for (size_t count = (size_t)(end - spans); count > 0;) {
        const size_t half = count / 2;
        const bool is_above = spans[half].y < top;
        spans += is_above ? half + 1 : 0;
        count = is_above ? count - half - 1 : half;
    }
    return spans;
}

bool coverage_create(coverage_t *coverage, arena_t *memory, int width, int height)
{
    /* A pixel can be taken twice: by a face that shows the sky, and then by the sky. Veils and
     * movers each have as many spans as there are pixels, and a veil may borrow as many again. */
    size_t most = 2 * (size_t)width * (size_t)height;
    *coverage = (coverage_t){
        .rows = ARENA_NEW(memory, gap_t *, (size_t)height),
        .row_end = {NULL, INT16_MAX, INT16_MAX},
        .gaps = ARENA_NEW(memory, gap_t, most + (size_t)height),
        .spans = ARENA_NEW(memory, span_t, 3 * most),
        .width = width,
        .height = height,
    };
    return coverage->rows && coverage->gaps && coverage->spans;
}

void coverage_clear(coverage_t *coverage)
{
    for (int y = 0; y < coverage->height; y++) {
        coverage->gaps[y] = (gap_t){&coverage->row_end, 0, (int16_t)coverage->width};
        coverage->rows[y] = &coverage->gaps[y];
    }
    coverage->next_gap = coverage->gaps + coverage->height;
    coverage->spare = NULL;
    coverage->next_span = coverage->spans;
    coverage->full_rows = 0;
}

static ALWAYS_INLINE gap_t *new_gap(coverage_t *coverage)
{
    gap_t *gap = coverage->spare;
    if (!gap)
        return coverage->next_gap++;
    coverage->spare = gap->next;
    return gap;
}

#if TUNED_FOR_ARM

_Static_assert(offsetof(coverage_t, next_gap) == ARM_COVERAGE_NEXT_GAP &&
                   offsetof(coverage_t, spare) == ARM_COVERAGE_SPARE &&
                   offsetof(coverage_t, next_span) == ARM_COVERAGE_NEXT_SPAN,
               "coverage_arm.S knows these");

#else

static ALWAYS_INLINE span_t *add_span(span_t *span, int start, int end, int y)
{
    span->x = (uint16_t)start;
    KEEP_IN_STEP();
    span->y = (uint16_t)y;
    KEEP_IN_STEP();
    span->count = (uint16_t)(end - start);
    return span + 1;
}

/* Takes from one row. `gap` is its first that ends after `left`, and `link` points at that. */
static ALWAYS_INLINE span_t *take_row(coverage_t *coverage, span_t *span, gap_t **link, gap_t *gap,
                                      int left, int right, int y)
{
    int start = gap->start, end = gap->end;
    if (start < left) {
        gap->end = (int16_t)left;
        if (right < end) {
            gap_t *rest = new_gap(coverage);
            rest->next = gap->next;
            rest->start = (int16_t)right;
            KEEP_IN_STEP();
            rest->end = (int16_t)end;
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
            gap->start = (int16_t)right;
            return add_span(span, start, right, y);
        }
        span = add_span(span, start, end, y);
        *link = gap->next;
        gap->next = coverage->spare;
        coverage->spare = gap;
        gap = *link;
    }
    return span;
}

BUSY void coverage_take(coverage_t *coverage, const outline_row_t *outline, int top, int bottom)
{
    span_t *span = coverage->next_span;
    gap_t **rows = coverage->rows;
    int y = top;
    do {
        int left = outline[y].left >> FIX_BITS, right = outline[y].right >> FIX_BITS;
        if (left >= right)
            continue;
        gap_t **link = &rows[y], *gap = *link;
        for (; gap->end <= left; gap = *link)
            link = &gap->next;
        span = take_row(coverage, span, link, gap, left, right, y);
    } while (++y != bottom);
    coverage->next_span = span;
}

#endif

void coverage_peek(coverage_t *coverage, const outline_row_t *outline, int top, int bottom)
{
    for (int y = top; y < bottom; y++) {
        const int left = outline[y].left >> FIX_BITS, right = outline[y].right >> FIX_BITS;
        for (const gap_t *gap = coverage->rows[y]; gap->start < right; gap = gap->next) {
            const int start = int_max(gap->start, left), end = int_min(gap->end, right);
            if (start < end)
                *coverage->next_span++ =
                    (span_t){(uint16_t)start, (uint16_t)y, (uint16_t)(end - start)};
        }
    }
}

void coverage_give_back(coverage_t *coverage, span_t span)
{
    coverage->full_rows = int_min(coverage->full_rows, span.y);
    const int16_t start = (int16_t)span.x, end = (int16_t)(span.x + span.count);
    gap_t **link = &coverage->rows[span.y], *gap = *link;
    for (; gap->end < start; gap = *link)
        link = &gap->next;
    if (gap->start == end) {
        gap->start = start;
    } else if (gap->end != start) {
        *link = new_gap(coverage);
        **link = (gap_t){gap, start, end};
    } else if (gap->next->start == end) {
        *gap = (gap_t){gap->next->next, gap->start, gap->next->end};
    } else {
        gap->end = end;
    }
}
