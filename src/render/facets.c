#include "render/facets.h"

#include "render/colour.h"

/* The level must be nearer by one part in this many, so that a hand in a wall is only hidden. */
#define HIDDEN_BY 16

/* One is dark and one light, so that the shape reads on any wall. */
#define SILHOUETTE_COLOUR 0x58d8e8
#define SILHOUETTE_RIM 0x182850

uint16_t stipple_for(fix16_t fade)
{
    static const uint8_t order[16] = {0, 10, 2, 8, 5, 15, 7, 13, 1, 11, 3, 9, 4, 14, 6, 12};
    uint32_t stipple = STIPPLE_SOLID;
    for (int i = 0; i < int_min(fade >> 12, 16); i++)
        stipple &= ~(1U << order[i]);
    return (uint16_t)stipple;
}

static bool runs_clockwise(const ring_t *ring)
{
    corner_t *const *corners = ring->corners;
    int64_t area = 0;
    for (int i = 2; i < ring->count; i++)
        area += quad_area(corners[0], corners[i - 1], corners[i], corners[0]);
    return area > 0;
}

/* Facets share whole edges, so they need no growth to meet. Depths are quartered on the way. */
static ALWAYS_INLINE void trace_edge(facet_row_t *rows, int side, const corner_t *top,
                                     const corner_t *bottom, int first, int end)
{
    const uint32_t down = (uint32_t)(bottom->picture_y - top->picture_y);
    const int zeros = __builtin_clz(down);
    const int32_t inverse = reciprocal_rough(down).mantissa;
    const uint32_t lead = (uint32_t)(first * FIX_ONE - top->picture_y);
    const int32_t share = (int32_t)mul_high_unsigned(lead << zeros, (uint32_t)inverse);
    const int32_t across = (bottom->picture_x - top->picture_x) * 4;
    const int32_t deeper = bottom->depth - top->depth;
    fix16_t x = top->picture_x + FIX_ONE - 1 + mul_high(across, share) * 2;
    int32_t depth = (top->depth >> 2) + mul_high(deeper, share) * 2;
    facet_row_t *row = rows + first, *last = rows + end - 1;
    row->sides[side].x = x;
    row->sides[side].depth = depth;
    if (row == last)
        return;
    const fix16_t slope = mul_high(across, inverse) >> (15 - zeros);
    const int32_t descent = mul_high(deeper, inverse) >> (15 - zeros);
    do {
        row++;
        row->sides[side].x = x += slope;
        row->sides[side].depth = depth += descent;
    } while (row != last);
}

static int row_from(const corner_t *corner)
{
    return (corner->picture_y + FIX_ONE - 1) >> FIX_BITS;
}

static ALWAYS_INLINE void draw_run(easel_t *easel, pixel_t *pixels, int32_t *depths, int x, int end,
                                   int stride, int32_t value, pixel_t colour)
{
    for (; x < end; x += stride) {
        int32_t there = depths[x];
        if (value > there) {
            depths[x] = value;
            pixels[x] = colour;
        } else if (there & DEPTH_IS_LEVEL && there - value > value / HIDDEN_BY &&
                   easel->marks_hidden) {
            depths[x] = there | DEPTH_HIDES_FIGURE;
            easel->has_marked = true;
        }
    }
}

/* Facets are narrow, so depth changes only from row to row. */
static ALWAYS_INLINE void draw_rows(easel_t *easel, int top, int bottom, pixel_t colour,
                                    uint32_t stipple)
{
    const facet_row_t *row = easel->rows + top;
    int32_t *depths = depth_row(easel->depth, top);
    for (int y = top; y < bottom; y++, row++) {
        int left = int_max(row->sides[0].x >> FIX_BITS, easel->rect.left);
        int right = int_min(row->sides[1].x >> FIX_BITS, easel->rect.right);
        int32_t value = ((row->sides[0].depth + row->sides[1].depth) >> 1) * 4;
        pixel_t *pixels = easel->pixel_rows[y];
        if (stipple == STIPPLE_SOLID)
            draw_run(easel, pixels, depths, left, right, 1, value, colour);
        /* A runner that has faded is near, and large: visit only the pixels that are kept. */
        for (int x = left; stipple != STIPPLE_SOLID && x < int_min(left + 4, right); x++)
            if (stipple >> ((y & 3) * 4 + (x & 3)) & 1)
                draw_run(easel, pixels, depths, x, right, 4, value, colour);
        depths += easel->depth->width;
    }
}

static NEVER_INLINE void draw_stippled_rows(easel_t *easel, int top, int bottom, pixel_t colour)
{
    draw_rows(easel, top, bottom, colour, easel->stipple);
}

static NEVER_INLINE void draw_solid_rows(easel_t *easel, int top, int bottom, pixel_t colour)
{
    draw_rows(easel, top, bottom, colour, STIPPLE_SOLID);
}

static void draw_ring(easel_t *easel, const ring_t *ring, pixel_t colour)
{
    const corner_t *from = ring->corners[ring->count - 1];
    int from_row = row_from(from), top = from_row, bottom = from_row;
    for (corner_t *const *next = ring->corners; next < ring->corners + ring->count;
         from = *next++) {
        int row = row_from(*next);
        if (row > from_row) {
            trace_edge(easel->rows, 1, from, *next, from_row, row);
            bottom = int_max(bottom, row);
        } else if (row < from_row) {
            trace_edge(easel->rows, 0, *next, from, row, from_row);
            top = int_min(top, row);
        }
        from_row = row;
    }
    top = int_max(top, easel->rect.top);
    bottom = int_min(bottom, easel->rect.bottom);
    if (top < bottom)
        (easel->stipple == STIPPLE_SOLID ? draw_solid_rows : draw_stippled_rows)(easel, top, bottom,
                                                                                 colour);
}

void facet_draw(easel_t *easel, ring_t *ring, pixel_t colour)
{
    corner_t *const *corners = ring->corners, spare[CLIP_NEW_CORNERS];
    uint32_t outside =
        corners[0]->outside | corners[1]->outside | corners[2]->outside | corners[3]->outside;
    if (outside) {
        if (!ring_clip(ring, outside, spare, easel->view) || !runs_clockwise(ring))
            return;
        for (int i = 0; i < ring->count; i++)
            corners[i]->depth = depth_of(corners[i]->z);
    }
    draw_ring(easel, ring, colour);
}

/* Whether a pixel shows something that moves, or its silhouette. */
static bool is_figure(const easel_t *easel, int x, int y)
{
    const pixel_rect_t *rect = &easel->rect;
    if (x < rect->left || x >= rect->right || y < rect->top || y >= rect->bottom)
        return false;
    int32_t depth = depth_row(easel->depth, y)[x];
    return depth != 0 && (depth & DEPTH_FLAGS) != DEPTH_IS_LEVEL;
}

void facets_draw_silhouette(const easel_t *easel)
{
    const pixel_rect_t rect = easel->rect;
    for (int y = rect.top; y < rect.bottom; y++) {
        const int32_t *depths = depth_row(easel->depth, y);
        for (int x = rect.left; x < rect.right; x++) {
            if (!(depths[x] & DEPTH_HIDES_FIGURE))
                continue;
            bool is_inner = is_figure(easel, x - 1, y) && is_figure(easel, x + 1, y) &&
                            is_figure(easel, x, y - 1) && is_figure(easel, x, y + 1);
            easel->pixel_rows[y][x] =
                pixel_from_colour(is_inner ? SILHOUETTE_COLOUR : SILHOUETTE_RIM);
        }
    }
}
