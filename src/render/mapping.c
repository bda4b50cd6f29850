#include "render/mapping.h"

#define SHARE_BITS 24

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

void mapping_from_plane(mapping_t *mapping, const view_t *view, const normal_t *normal,
                        const vec3_t axes[2], int mip, int32_t height, const fix16_t eye_texel[2])
{
    /* The product of height and axis has to move up by this much; the height takes what it can. */
    int shift = 32 - VIEW_BITS - mip;
    int height_shift = int_min(__builtin_clz((uint32_t)height) - 1, shift);
    height <<= height_shift;
    shift -= height_shift;
    mapping->nearness = nearness_ramp(view, normal);
    mapping->u = texel_ramp(view, normal, &axes[0], shift, height, eye_texel[0]);
    mapping->v = texel_ramp(view, normal, &axes[1], shift, height, eye_texel[1]);
}

/* How much of the change toward the second and the third corner one pixel makes. */
typedef struct {
    int32_t across[2], down[2];
} shares_t;

/* The first corner is at (x, y). */
static ALWAYS_INLINE ramp_t ramp_through(int32_t first, int32_t second, int32_t third,
                                         const shares_t *shares, fix16_t x, fix16_t y,
                                         uint32_t evenness)
{
    const int32_t to_second = second - first, to_third = third - first;
    int64_t across = (int64_t)to_second * shares->across[0] + (int64_t)to_third * shares->across[1];
    int64_t down = (int64_t)to_second * shares->down[0] + (int64_t)to_third * shares->down[1];
    ramp_t ramp = {0, (uint32_t)(across >> SHARE_BITS) & evenness,
                   (uint32_t)(down >> SHARE_BITS) & evenness};
    int64_t way_back = (int64_t)(int32_t)ramp.across * x + (int64_t)(int32_t)ramp.down * y;
    ramp.at = (uint32_t)first - (uint32_t)(way_back >> FIX_BITS);
    return ramp;
}

BUSY bool mapping_from_corners(mapping_t *mapping, const pin_t pins[3])
{
    const corner_t *a = pins[0].corner, *b = pins[1].corner, *c = pins[2].corner;
    const fix16_t x = a->picture_x, y = a->picture_y;
    int32_t b_x = b->picture_x - x, b_y = b->picture_y - y;
    int32_t c_x = c->picture_x - x, c_y = c->picture_y - y;
    int spare = __builtin_clz(fix_abs(b_x) | fix_abs(b_y) | fix_abs(c_x) | fix_abs(c_y) | 1) - 2;
    b_x *= 1 << spare, b_y *= 1 << spare, c_x *= 1 << spare, c_y *= 1 << spare;
    int32_t area = (int32_t)(((int64_t)b_x * c_y - (int64_t)b_y * c_x) >> 32);
    uint32_t size = fix_abs(area) | 1;
    int shift = 45 - SHARE_BITS - __builtin_clz(size) - spare;
    if (shift < 0)
        return false;
    int32_t inverse = area < 0 ? -reciprocal(size).mantissa : reciprocal(size).mantissa;
    const shares_t shares = {{mul_high(c_y, inverse) >> shift, mul_high(-b_y, inverse) >> shift},
                             {mul_high(-c_x, inverse) >> shift, mul_high(b_x, inverse) >> shift}};

    /* One over each distance is in proportion to the product of the other two. */
    spare = __builtin_clz((uint32_t)(a->z | b->z | c->z)) - 2;
    const int32_t a_z = a->z << spare, b_z = b->z << spare, c_z = c->z << spare;
    const int32_t near[3] = {mul_high(b_z, c_z), mul_high(a_z, c_z), mul_high(a_z, b_z)};
    mapping->nearness = ramp_through(near[0], near[1], near[2], &shares, x, y, ~1U);
    mapping->nearness.at |= 1;
    mapping->u = ramp_through(mul_high(near[0], pins[0].u), mul_high(near[1], pins[1].u),
                              mul_high(near[2], pins[2].u), &shares, x, y, ~0U);
    mapping->v = ramp_through(mul_high(near[0], pins[0].v), mul_high(near[1], pins[1].v),
                              mul_high(near[2], pins[2].v), &shares, x, y, ~0U);
    return true;
}
