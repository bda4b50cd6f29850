#include "render/patch.h"

patch_t *patch_begin(frame_t *frame, const ring_t *ring, rect_t bounds)
{
    patch_t *patch = frame->next_patch;
    if (patch == frame->patches_end)
        return NULL;
    patch->spans = frame->coverage.next_span;
    outline_trace(frame->outline, ring);
    coverage_take(&frame->coverage, frame->outline, bounds.top, bounds.bottom);
    patch->spans_end = frame->coverage.next_span;
    if (patch->spans_end == patch->spans)
        return NULL;
    patch->left = (int16_t)bounds.left;
    patch->right = (int16_t)bounds.right;
    frame->next_patch++;
    return patch;
}

const span_t *patch_first_span(const patch_t *patch, int top)
{
    const span_t *first = patch->spans;
    for (size_t count = (size_t)(patch->spans_end - first); count > 0;) {
        size_t half = count / 2;
        bool is_above = first[half].y < top;
        first += is_above ? half + 1 : 0;
        count = is_above ? count - half - 1 : half;
    }
    return first;
}

/* The dot product of each pixel's ray with `v`, shifted down. */
static ALWAYS_INLINE ramp_t ray_ramp(const view_t *view, vec3_t v, int shift)
{
    uint32_t terms[3];
    for (int i = 0; i < 3; i++) {
        const vec3_t *ray = &view->rays[i];
        uint64_t sum = (uint64_t)((int64_t)ray->x * v.x) + (uint64_t)((int64_t)ray->y * v.y) +
                       (uint64_t)((int64_t)ray->z * v.z);
        terms[i] = (uint32_t)(sum >> shift);
    }
    return (ramp_t){terms[0], terms[1], terms[2]};
}

ramp_t nearness_ramp(const view_t *view, const normal_t *normal)
{
    return ray_ramp(view, vec3(-normal->x, -normal->y, -normal->z), FINE_BITS);
}

/* A ray r meets the plane at eye + r height / nearness, where nearness = -normal . r. So there,
 * u nearness = r . (height axis - eye_u normal). */
void patch_map(patch_t *patch, const view_t *view, const normal_t *normal, const vec3_t axes[2],
               int mip, int32_t height, const fix16_t eye_texel[2])
{
    const fine_t parts[3] = {normal->x, normal->y, normal->z};
    ramp_t *ramps[2] = {&patch->mapping.u, &patch->mapping.v};
    int32_t scale = 1 << (32 - VIEW_BITS - mip);
    patch->mapping.nearness = nearness_ramp(view, normal);
    for (int i = 0; i < 2; i++) {
        uint32_t from_middle = (uint32_t)eye_texel[i] - PATCH_MIDDLE * FIX_ONE;
        vec3_t v;
        for (int j = 0; j < 3; j++) {
            uint64_t along = (uint64_t)((int64_t)height * axes[i].axis[j]) * (uint32_t)scale;
            int64_t off = (int64_t)(int32_t)from_middle * parts[j];
            v.axis[j] = (int32_t)(uint32_t)((along - ((uint64_t)off << 2)) >> 32);
        }
        *ramps[i] = ray_ramp(view, v, FIX_BITS + 8);
    }
}
