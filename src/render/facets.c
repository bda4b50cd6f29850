#include "render/facets.h"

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

static ALWAYS_INLINE void draw_run(pixel_t *pixels, int32_t *depths, int x, int end, int stride,
                                   int32_t value, pixel_t colour)
{
    for (; x < end; x += stride) {
        if (value > depths[x]) {
            depths[x] = value;
            pixels[x] = colour;
        }
    }
}

static ALWAYS_INLINE void draw_rows(const outline_row_t *row, pixel_rect_t bounds, int32_t value,
                                    int32_t step, const depth_t *depth, const canvas_t *canvas,
                                    pixel_t colour, uint32_t stipple)
{
    pixel_t *pixels = canvas_row(canvas, bounds.top);
    int32_t *depths = depth_row(depth, bounds.top);
    for (int y = bounds.top; y < bounds.bottom; y++, row++, value += step) {
        int left = int_max(row->left >> FIX_BITS, bounds.left);
        int right = int_min(row->right >> FIX_BITS, bounds.right);
        if (stipple == STIPPLE_SOLID)
            draw_run(pixels, depths, left, right, 1, value, colour);
        /* A runner that has faded is near, and large: visit only the pixels that are kept. */
        for (int x = left; stipple != STIPPLE_SOLID && x < int_min(left + 4, right); x++)
            if (stipple >> ((y & 3) * 4 + (x & 3)) & 1)
                draw_run(pixels, depths, x, right, 4, value, colour);
        pixels += canvas->pitch;
        depths += depth->width;
    }
}

/* Facets are small, so depth changes only from row to row. */
static void draw_ring(const ring_t *ring, const facet_t *facet, const frame_t *frame,
                      const depth_t *depth, const canvas_t *canvas)
{
    int32_t nearest;
    pixel_rect_t bounds = outline_bounds(ring, &nearest);
    if (rect_is_empty(bounds))
        return;
    int32_t middle = (bounds.top + bounds.bottom - 1) * FIX_HALF;
    int32_t sums[2] = {0, 0}, counts[2] = {0, 0};
    for (int i = 0; i < ring->count; i++) {
        int half = ring->corners[i]->picture_y > middle;
        sums[half] += ring->corners[i]->z >> 4;
        counts[half]++;
    }
    int32_t ends[2];
    for (int i = 0; i < 2; i++) {
        int half = counts[i] ? i : 1 - i;
        ends[i] = depth_of(reciprocal_mul(sums[half], reciprocal_rough((uint32_t)counts[half]), 4));
    }
    int32_t step = reciprocal_mul(ends[1] - ends[0],
                                  reciprocal_rough((uint32_t)(bounds.bottom - bounds.top)), 0);
    outline_trace(frame->outline, ring);
    const outline_row_t *row = frame->outline + bounds.top;
    if (facet->stipple == STIPPLE_SOLID)
        draw_rows(row, bounds, ends[0] + step / 2, step, depth, canvas, facet->colour,
                  STIPPLE_SOLID);
    else
        draw_rows(row, bounds, ends[0] + step / 2, step, depth, canvas, facet->colour,
                  facet->stipple);
}

void facets_draw(facets_t *facets, const frame_t *frame, const depth_t *depth,
                 const canvas_t *canvas)
{
    for (const facet_t *facet = facets->items; facet < facets->items + facets->count; facet++) {
        ring_t ring;
        ring.count = 4;
        uint32_t outside = 0;
        for (int i = 0; i < 4; i++)
            outside |= (ring.corners[i] = facet->corners[i])->outside;
        corner_t spare[CLIP_NEW_CORNERS];
        if (!outside || (ring_clip(&ring, outside, spare, &frame->view) && runs_clockwise(&ring)))
            draw_ring(&ring, facet, frame, depth, canvas);
    }
    facets->count = facets->corner_count = 0;
}
