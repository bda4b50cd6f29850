#include "render/outline.h"

#define LEFT_BIAS (FIX_ONE - OUTLINE_GROWTH)
#define RIGHT_BIAS (FIX_ONE + OUTLINE_GROWTH)

/* A rough reciprocal puts an edge that is no wider than this off by less than its growth. */
#define SHORT_ACROSS (32 * FIX_ONE)

static int row_below(const corner_t *corner)
{
    return (corner->picture_y + OUTLINE_GROWTH) >> FIX_BITS;
}

/* Such a corner, once grown, is on a row that may fall between its two moved edges. */
static bool touches_a_row(const corner_t *corner)
{
    return ((corner->picture_y + OUTLINE_GROWTH) & (FIX_ONE - 1)) < 2 * OUTLINE_GROWTH;
}

static outline_row_t corner_row(const corner_t *corner)
{
    return (outline_row_t){corner->picture_x + LEFT_BIAS, corner->picture_x + RIGHT_BIAS};
}

#if !TUNED_FOR_ARM

/* `side` points into the first row. The edge is moved by (bias, lift), and goes down the picture.
 */
static ALWAYS_INLINE void trace_edge(fix16_t *side, const corner_t *top, const corner_t *bottom,
                                     fix16_t bias, fix16_t lift)
{
    const ptrdiff_t stride = sizeof(outline_row_t) / sizeof(fix16_t);
    int row = (top->picture_y - lift + FIX_ONE) >> FIX_BITS;
    int count = ((bottom->picture_y - lift + FIX_ONE) >> FIX_BITS) - row;
    if (count == 0)
        return;
    fix16_t across = bottom->picture_x - top->picture_x, x = top->picture_x + bias;
    fix16_t lead = row * FIX_ONE - top->picture_y + lift;
    side += row * stride;
    uint32_t down = (uint32_t)(bottom->picture_y - top->picture_y);
    int zeros = __builtin_clz(down);
    int32_t inverse = fix_abs(across) <= SHORT_ACROSS ? reciprocal_rough(down).mantissa
                                                      : reciprocal(down).mantissa;
    if (count == 1) {
        /* The slope of an edge this flat may not fit in a word. */
        uint32_t share = mul_high_unsigned((uint32_t)lead << zeros, (uint32_t)inverse);
        *side = x + mul_high(across * 8, (int32_t)share);
        return;
    }
    fix16_t slope = mul_high(across * 4, inverse) >> (15 - zeros);
    x += (fix16_t)((int64_t)slope * lead >> FIX_BITS);
    if (count & 1) {
        *side = x;
        x += slope;
        side += stride;
    }
    for (const fix16_t *end = side + (count & ~1) * stride; side != end; side += 2 * stride) {
        side[0] = x;
        side[stride] = x += slope;
        x += slope;
    }
}

BUSY bool outline_trace_edges(outline_row_t *rows, const ring_t *ring)
{
    bool touches = false;
    for (int i = 0; i < ring->count; i++)
        if (touches_a_row(ring->corners[i])) {
            touches = true;
            rows[row_below(ring->corners[i])] = corner_row(ring->corners[i]);
        }
    const corner_t *from = ring->corners[ring->count - 1];
    for (int i = 0; i < ring->count; from = ring->corners[i++]) {
        const corner_t *to = ring->corners[i];
        fix16_t lift = to->picture_x > from->picture_x ? OUTLINE_GROWTH : -OUTLINE_GROWTH;
        if (to->picture_y > from->picture_y)
            trace_edge(&rows->right, from, to, RIGHT_BIAS, lift);
        else
            trace_edge(&rows->left, to, from, LEFT_BIAS, lift);
    }
    return touches;
}

#endif

BUSY void outline_add_corners(outline_row_t *rows, const ring_t *ring)
{
    for (int i = 0; i < ring->count; i++) {
        const corner_t *corner = ring->corners[i];
        if (!touches_a_row(corner))
            continue;
        outline_row_t *row = &rows[row_below(corner)];
        row->left = int_min(row->left, corner_row(corner).left);
        row->right = int_max(row->right, corner_row(corner).right);
    }
}
