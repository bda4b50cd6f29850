#include "render/patch.h"

patch_t *patch_begin(frame_t *frame, const ring_t *ring, pixel_rect_t bounds)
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
    patch->tile = NULL;
    patch->texels = NULL;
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
#pragma GCC unroll 3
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
    ramp_t ramp = ray_ramp(view, vec3(-normal->x, -normal->y, -normal->z), FINE_BITS);
    return (ramp_t){ramp.at | 1, (ramp.across + 1) & ~1U, (ramp.down + 1) & ~1U};
}

static ALWAYS_INLINE fix16_t texel_term(fix16_t axis, int shift, int32_t height, fine_t normal,
                                        fix16_t eye_texel)
{
    return (fix16_t)((uint32_t)mul_high((int32_t)((uint32_t)axis << shift), height) -
                     (uint32_t)mul_high(eye_texel, normal) * 4);
}

/* A ray r meets the plane at eye + r height / nearness, where nearness = -normal . r. So there,
 * u nearness = r . (height axis - eye_u normal). */
static ALWAYS_INLINE ramp_t texel_ramp(const view_t *view, const normal_t *normal,
                                       const vec3_t *axis, int shift, int32_t height,
                                       fix16_t eye_texel)
{
    vec3_t v = vec3(texel_term(axis->x, shift, height, normal->x, eye_texel),
                    texel_term(axis->y, shift, height, normal->y, eye_texel),
                    texel_term(axis->z, shift, height, normal->z, eye_texel));
    return ray_ramp(view, v, FIX_BITS + 9);
}

void patch_map(patch_t *patch, const view_t *view, const normal_t *normal, const vec3_t axes[2],
               int mip, int32_t height, const fix16_t eye_texel[2])
{
    /* The product of height and axis has to move up by this much; the height takes what it can. */
    int shift = 32 - VIEW_BITS - mip;
    int height_shift = int_min(__builtin_clz((uint32_t)height) - 1, shift);
    height <<= height_shift;
    shift -= height_shift;
    patch->mapping.nearness = nearness_ramp(view, normal);
    patch->mapping.u = texel_ramp(view, normal, &axes[0], shift, height, eye_texel[0]);
    patch->mapping.v = texel_ramp(view, normal, &axes[1], shift, height, eye_texel[1]);
}
