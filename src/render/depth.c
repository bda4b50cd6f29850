#include "render/depth.h"

#include <string.h>

#define REGION_COST 200 /* of keeping one apart, in pixels */

region_t region_round(const view_t *view, const box_t *core, const box_t *seen, fix16_t radius)
{
    const box_t whole = view_grow_box(view, *seen, radius);
    return (region_t){view_box_rect(view, &whole), whole.min.z, whole.max.z, *core};
}

static int area(pixel_rect_t rect)
{
    return (rect.right - rect.left) * (rect.bottom - rect.top);
}

void depth_forget(depth_t *depth)
{
    depth->region_count = 0;
}

void depth_want(depth_t *depth, const region_t *region)
{
    if (rect_is_empty(region->rect))
        return;
    for (int i = 0; i < depth->region_count; i++) {
        region_t *old = &depth->regions[i];
        pixel_rect_t both = rect_union(old->rect, region->rect);
        bool is_alike = old->nearest < region->farthest && region->nearest < old->farthest &&
                        area(both) <= area(old->rect) + area(region->rect) + REGION_COST;
        if (is_alike || i == DEPTH_MAX_REGIONS - 1) {
            old->rect = both;
            old->nearest = int_min(old->nearest, region->nearest);
            old->farthest = int_max(old->farthest, region->farthest);
            box_add(&old->core, region->core.min);
            box_add(&old->core, region->core.max);
            return;
        }
    }
    depth->regions[depth->region_count++] = *region;
}

void depth_open(depth_t *depth)
{
    bands_clear(&depth->bands, depth->width, depth->height);
    depth->pixels = 0;
    for (int i = 0; i < depth->region_count; i++) {
        const pixel_rect_t rect = depth->regions[i].rect;
        bands_add(&depth->bands, rect, i);
        depth->pixels += area(rect);
        for (int y = rect.top; y < rect.bottom; y++)
            memset(depth_row(depth, y) + rect.left, 0,
                   (size_t)(rect.right - rect.left) * sizeof(int32_t));
    }
}

static bool is_wholly_in_front(const box_t *box, const pack_face_t *face)
{
    vec3_t lowest;
    for (int i = 0; i < 3; i++)
        lowest.axis[i] = face->normal[i] < 0 ? box->max.axis[i] : box->min.axis[i];
    return face_height(face, &lowest) >= 0;
}

static void write_patch(const depth_t *depth, const view_t *view, const patch_t *patch,
                        pixel_rect_t rect)
{
    const int bits = DEPTH_BITS - RAY_BITS;
    const normal_t normal = face_normal(patch->face);
    const ramp_t nearness = nearness_ramp(view, &normal);
    int32_t height = int_max(fix_mul(face_height(patch->face, &view->eye), view->z_scale), 1);
    reciprocal_t per_height = reciprocal((uint32_t)height);
    uint32_t step =
        (uint32_t)(reciprocal_mul((int32_t)nearness.across, per_height, bits) & ~DEPTH_FLAGS);
    for (const span_t *span = span_first_from(patch->spans, patch->spans_end, rect.top);
         span < patch->spans_end && span->y < rect.bottom; span++) {
        int left = int_max(span->x, rect.left);
        int count = int_min(span->x + span->count, rect.right) - left;
        if (count <= 0)
            continue;
        int32_t first =
            reciprocal_mul((int32_t)ramp_at(&nearness, (uint32_t)left, span->y), per_height, bits);
        uint32_t value = (uint32_t)(first & ~DEPTH_FLAGS) | DEPTH_IS_LEVEL;
        int32_t *next = depth_row(depth, span->y) + left;
        for (; count >= 4; count -= 4, next += 4, value += 4 * step) {
            next[0] = (int32_t)value;
            next[1] = (int32_t)(value + step);
            next[2] = (int32_t)(value + 2 * step);
            next[3] = (int32_t)(value + 3 * step);
        }
        for (; count > 0; count--, value += step)
            *next++ = (int32_t)value;
    }
}

static ALWAYS_INLINE bool may_hide(const patch_t *patch, const region_t *region)
{
    return patch->nearest < region->farthest && patch_may_touch(patch, region->rect) &&
           !is_wholly_in_front(&region->core, patch->face);
}

uint32_t depth_regions_hidden_by(const depth_t *depth, const patch_t *patch)
{
    uint32_t regions = depth_regions_near(depth, patch);
    for (int i = 0; i < depth->region_count; i++)
        if (regions >> i & 1 && !may_hide(patch, &depth->regions[i]))
            regions ^= 1U << i;
    return regions;
}

void depth_add_patch(const depth_t *depth, const view_t *view, const patch_t *patch,
                     uint32_t regions)
{
    while (regions) {
        int i = bit_length(regions) - 1;
        regions ^= 1U << i;
        const region_t *region = &depth->regions[i];
        if (may_hide(patch, region))
            write_patch(depth, view, patch, region->rect);
    }
}

bool depth_hides(const depth_t *depth, const region_t *region)
{
    const int32_t nearest = depth_of(region->nearest);
    for (int y = region->rect.top; y < region->rect.bottom; y++)
        for (int x = region->rect.left; x < region->rect.right; x++)
            if (depth_row(depth, y)[x] < nearest)
                return false;
    return true;
}
