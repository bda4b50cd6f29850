#include "render/clip.h"

/* Always from the kept end to the other, so two polygons that share an edge get the same corner. */
static void cut_edge(corner_t *cut, const corner_t *from, const corner_t *to, int32_t from_side,
                     int32_t to_side)
{
    uint32_t length = ((uint32_t)from_side - (uint32_t)to_side) | 1;
    uint32_t part = (uint32_t)from_side << __builtin_clz(length);
    int32_t share = (int32_t)mul_high_unsigned(part, (uint32_t)reciprocal(length).mantissa) * 2;
    for (size_t i = 0; i < COUNT_OF(cut->values); i++) {
        uint32_t change = (uint32_t)to->values[i] - (uint32_t)from->values[i];
        cut->values[i] = (int32_t)((uint32_t)from->values[i] +
                                   (uint32_t)((int64_t)(int32_t)change * share >> FINE_BITS));
    }
}

/* Rounding can leave a corner just outside. */
static void project_cut(const view_t *view, corner_t *corner)
{
    corner->z = int_max(corner->z, 1);
    corner->x = int_clamp(corner->x, -corner->z, corner->z);
    corner->y = int_clamp(corner->y, -corner->z, corner->z);
    view_project(view, corner);
}

static void ring_add(ring_t *ring, corner_t *corner)
{
    if (ring->count < RING_MAX_CORNERS)
        ring->corners[ring->count++] = corner;
}

static int32_t inside_by(const corner_t *corner, int side)
{
    int32_t offset = corner->values[side / 2];
    return side % 2 ? corner->z - offset : corner->z + offset;
}

static void clip_side(const ring_t *ring, ring_t *kept, int side, corner_t spare[2])
{
    uint32_t bit = 1U << side;
    const corner_t *last = ring->corners[ring->count - 1];
    kept->count = 0;
    for (int i = 0; i < ring->count; last = ring->corners[i++]) {
        corner_t *corner = ring->corners[i];
        bool is_out = corner->outside & bit;
        if ((corner->outside ^ last->outside) & bit) {
            const corner_t *in = is_out ? last : corner, *out = is_out ? corner : last;
            corner_t *cut = &spare[is_out];
            cut_edge(cut, in, out, inside_by(in, side), inside_by(out, side));
            cut->outside = corner_outside(cut->x, cut->y, cut->z) & ~(2 * bit - 1);
            ring_add(kept, cut);
        }
        if (!is_out)
            ring_add(kept, corner);
    }
}

bool ring_clip(ring_t *ring, uint32_t outside, corner_t spare[CLIP_NEW_CORNERS], const view_t *view)
{
    ring_t other;
    ring_t *from = ring, *to = &other;
    corner_t *next = spare;
    for (int side = 0; outside; side++, outside >>= 1) {
        if (outside % 2 == 0)
            continue;
        clip_side(from, to, side, next);
        if (to->count < 3)
            return false;
        next += 2;
        ring_t *emptied = from;
        from = to;
        to = emptied;
    }
    ring->count = from->count;
    for (int i = 0; i < from->count; i++) {
        corner_t *corner = ring->corners[i] = from->corners[i];
        if ((uintptr_t)corner - (uintptr_t)spare < CLIP_NEW_CORNERS * sizeof *spare)
            project_cut(view, corner);
    }
    return true;
}

void ring_split(const ring_t *ring, int axis, fix16_t at, ring_t parts[2], corner_t spare[2],
                const view_t *view)
{
    const corner_t *last = ring->corners[ring->count - 1];
    parts[0].count = parts[1].count = 0;
    for (int i = 0; i < ring->count; last = ring->corners[i++]) {
        corner_t *corner = ring->corners[i];
        bool is_above = corner->texel[axis] >= at;
        if (is_above != (last->texel[axis] >= at)) {
            const corner_t *high = is_above ? corner : last, *low = is_above ? last : corner;
            corner_t *cut = &spare[is_above];
            cut_edge(cut, high, low, high->texel[axis] - at, low->texel[axis] - at);
            cut->texel[axis] = at;
            project_cut(view, cut);
            ring_add(&parts[0], cut);
            ring_add(&parts[1], cut);
        }
        ring_add(&parts[is_above], corner);
    }
}
