/* Which pixels have yet to be drawn: a sorted list of gaps for each row. Polygons come from front
 * to back and take what is left, so each pixel is written once and there is no depth to compare. */
#ifndef RENDER_COVERAGE_H
#define RENDER_COVERAGE_H

#include "base/arena.h"
#include "render/outline.h"

typedef struct gap {
    struct gap *next;
    int16_t start, end;
} gap_t;

/* A run of pixels that one polygon has taken. */
typedef struct {
    uint16_t x, y, count;
} span_t;

typedef struct {
    gap_t **rows;
    gap_t row_end; /* follows each row's last gap, and lies to the right of everything */
    gap_t *gaps, *next_gap;
    gap_t *spare; /* those that have closed, which are still in the cache */
    span_t *spans, *next_span;
    int full_rows; /* known to have no gap, from the top */
    int width, height;
} coverage_t;

/* The first that is on row `top` or below, of spans that run from top to bottom. */
span_t *span_first_from(span_t *spans, const span_t *end, int top);

/* The pools hold the worst case, a span for each pixel. Pages that are never used cost nothing. */
bool coverage_create(coverage_t *coverage, arena_t *memory, int width, int height);

void coverage_clear(coverage_t *coverage);

/* The first row of `rect` that has a gap in it, or rect.bottom. The rows must be in the picture. */
static inline int coverage_first_open_row(const coverage_t *coverage, pixel_rect_t rect)
{
    int y = rect.top;
    for (; y < rect.bottom; y++) {
        const gap_t *gap = coverage->rows[y];
        while (gap->end <= rect.left)
            gap = gap->next;
        if (gap->start < rect.right)
            break;
    }
    return y;
}

static inline bool coverage_is_full(coverage_t *coverage)
{
    while (coverage->full_rows < coverage->height &&
           coverage->rows[coverage->full_rows] == &coverage->row_end)
        coverage->full_rows++;
    return coverage->full_rows == coverage->height;
}

/* Adds the open parts of an outline to the spans, row by row, and closes them. There is at least
 * one row. */
void coverage_take(coverage_t *coverage, const outline_row_t *outline, int top, int bottom);

/* The same, but it leaves them open. */
void coverage_peek(coverage_t *coverage, const outline_row_t *outline, int top, int bottom);

/* Opens the pixels of a span again. */
void coverage_give_back(coverage_t *coverage, span_t span);

#endif
