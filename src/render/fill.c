#include "render/fill.h"

#define RUN_SHIFT 4
#define RUN (1 << RUN_SHIFT) /* pixels between two true divisions for perspective */

/* Rounded steps can stray this far by the end of a run, so its ends keep that far inside. */
#define MARGIN (RUN / 2)

/* 2^16 / n */
static const int32_t share_of[RUN] = {0,    65536, 32768, 21845, 16384, 13107, 10923, 9362,
                                      8192, 7282,  6554,  5958,  5461,  5041,  4681,  4369};

typedef struct {
    int32_t u, v; /* 8.8, less MARGIN */
} texel_t;

static ALWAYS_INLINE int32_t clamp_to(int32_t value, int32_t last)
{
    return (uint32_t)value > (uint32_t)last ? last & ~(value >> 31) : value;
}

static ALWAYS_INLINE texel_t divide(uint32_t nearness, uint32_t u, uint32_t v, texel_t last)
{
    nearness |= 1;
    int zeros = __builtin_clz(nearness);
    int32_t inverse = reciprocal_rough(nearness).mantissa >> 13;
    const int32_t middle = (PATCH_MIDDLE << 8) - MARGIN;
    return (texel_t){clamp_to(mul_high((int32_t)(u << zeros), inverse) + middle, last.u),
                     clamp_to(mul_high((int32_t)(v << zeros), inverse) + middle, last.v)};
}

/* u and v share a word, and one multiply turns their whole parts into an index. */
static ALWAYS_INLINE void copy_run(pixel_t *pixels, int count, const pixel_t *texels,
                                   uint32_t strides, uint32_t place, uint32_t step)
{
#pragma GCC unroll 16
    for (int i = 0; i < count; i++, place += step)
        pixels[i] = texels[(place >> 8 & 0x00ff00ff) * strides >> 16];
}

static ALWAYS_INLINE uint32_t pack(int32_t u, int32_t v)
{
    return ((uint32_t)v << 16) + (uint32_t)u;
}

static void fill_textured(const patch_t *patch, const canvas_t *canvas)
{
    const mapping_t *map = &patch->mapping;
    const texel_t last = {(patch->width << 8) - 1 - 2 * MARGIN,
                          (patch->height << 8) - 1 - 2 * MARGIN};
    const uint32_t strides = 1 << 16 | patch->width;
    for (const span_t *span = patch->spans; span < patch->spans_end; span++) {
        pixel_t *pixels = canvas_row(canvas, span->y) + span->x;
        uint32_t nearness = ramp_at(&map->nearness, span->x, span->y);
        uint32_t u = ramp_at(&map->u, span->x, span->y), v = ramp_at(&map->v, span->x, span->y);
        texel_t from = divide(nearness, u, v, last);
        uint32_t left = span->count - 1U;
        for (; left >= RUN; left -= RUN, pixels += RUN) {
            nearness += map->nearness.across * RUN;
            u += map->u.across * RUN;
            v += map->v.across * RUN;
            texel_t to = divide(nearness, u, v, last);
            copy_run(pixels, RUN, patch->texels, strides, pack(from.u + MARGIN, from.v + MARGIN),
                     pack((to.u - from.u + RUN / 2) >> RUN_SHIFT,
                          (to.v - from.v + RUN / 2) >> RUN_SHIFT));
            from = to;
        }
        uint32_t step = 0;
        if (left > 0) {
            texel_t to = divide(nearness + map->nearness.across * left, u + map->u.across * left,
                                v + map->v.across * left, last);
            step = pack(((to.u - from.u) * share_of[left] + FIX_HALF) >> FIX_BITS,
                        ((to.v - from.v) * share_of[left] + FIX_HALF) >> FIX_BITS);
        }
        copy_run(pixels, (int)left + 1, patch->texels, strides,
                 pack(from.u + MARGIN, from.v + MARGIN), step);
    }
}

static void fill_flat(const patch_t *patch, const canvas_t *canvas)
{
    pixel_t colour = patch->colour;
    for (const span_t *span = patch->spans; span < patch->spans_end; span++) {
        pixel_t *pixels = canvas_row(canvas, span->y) + span->x;
        for (const pixel_t *end = pixels + span->count; pixels < end;)
            *pixels++ = colour;
    }
}

void fill_patch(const patch_t *patch, const canvas_t *canvas, bool portable)
{
    (void)portable;
    if (patch->texels)
        fill_textured(patch, canvas);
    else
        fill_flat(patch, canvas);
}
