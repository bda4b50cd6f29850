#include "render/depth.h"

#include <string.h>

#define REGION_COST 600 /* of looking through the patches, in pixels */

static int area(pixel_rect_t rect)
{
    return (rect.right - rect.left) * (rect.bottom - rect.top);
}

static region_t joined(region_t a, region_t b)
{
    return (region_t){rect_union(a.rect, b.rect), int_max(a.farthest, b.farthest)};
}

void depth_want(depth_t *depth, pixel_rect_t rect, int32_t farthest)
{
    region_t region = {rect_overlap(rect, (pixel_rect_t){0, 0, depth->width, depth->height}),
                       farthest};
    if (rect_is_empty(region.rect))
        return;
    for (int i = 0; i < depth->region_count; i++) {
        region_t both = joined(depth->regions[i], region);
        if (area(both.rect) <= area(depth->regions[i].rect) + area(region.rect) + REGION_COST ||
            i == DEPTH_MAX_REGIONS - 1) {
            depth->regions[i] = both;
            return;
        }
    }
    depth->regions[depth->region_count++] = region;
}

static void write_patch(const depth_t *depth, const view_t *view, const patch_t *patch,
                        pixel_rect_t rect)
{
    int32_t height = int_max(fix_mul(view_height_over(view, patch->plane), view->z_scale), 1);
    reciprocal_t per_height = reciprocal((uint32_t)height);
    ramp_t nearness =
        patch->texels ? patch->mapping.nearness : nearness_ramp(view, &patch->plane->normal);
    uint32_t step = (uint32_t)reciprocal_mul((int32_t)nearness.across, per_height, VIEW_BITS);
    for (const span_t *span = patch_first_span(patch, rect.top);
         span < patch->spans_end && span->y < rect.bottom; span++) {
        int left = int_max(span->x, rect.left);
        int count = int_min(span->x + span->count, rect.right) - left;
        if (count <= 0)
            continue;
        uint32_t value = (uint32_t)reciprocal_mul(
            (int32_t)ramp_at(&nearness, (uint32_t)left, span->y), per_height, VIEW_BITS);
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

void depth_fill(depth_t *depth, const frame_t *frame)
{
    const region_t *end = depth->regions + depth->region_count;
    /* All are cleared first, since regions can overlap. */
    for (const region_t *region = depth->regions; region < end; region++)
        for (int y = region->rect.top; y < region->rect.bottom; y++)
            memset(depth_row(depth, y) + region->rect.left, 0,
                   (size_t)(region->rect.right - region->rect.left) * sizeof(int32_t));
    for (const region_t *region = depth->regions; region < end; region++)
        for (const patch_t *patch = frame->patches; patch < frame->next_patch; patch++)
            if (patch_may_touch(patch, region->rect) && patch->nearest < region->farthest)
                write_patch(depth, &frame->view, patch, region->rect);
    depth->region_count = 0;
}
