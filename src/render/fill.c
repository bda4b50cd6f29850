#include "render/fill.h"

#include "render/fill_job.h"

/* A place is u and v in 8.8, packed in one word so that one subtraction steps both. Steps are
 * rounded upward: a place never goes below 0, and passes its goal by at most this. */
#define OVERSHOOT RUN

/* Stops a compiler from gathering texels into vectors, which costs more than it saves. */
#define KEEP_IN_ORDER(value) __asm__ volatile("" : "+r"(value) : : "memory")

static const int32_t shares[RUN] = {0,    65536, 32768, 21845, 16384, 13107, 10922, 9362,
                                    8192, 7281,  6553,  5957,  5461,  5041,  4681,  4369};

/* One coordinate of a place. Pixels at a polygon's rim can fall just off its texels. */
static ALWAYS_INLINE uint32_t scale_and_clamp(uint32_t value, int32_t seed, uint32_t last)
{
    /* The seed is above 2^15, so in the top half of a word it reads as 2^16 too small. */
    int32_t texel =
        (int32_t)((uint32_t)mul_high((int32_t)value, (int32_t)((uint32_t)seed << 16)) + value);
    return ((uint32_t)texel > last ? last & ~(uint32_t)(texel >> 31) : (uint32_t)texel) >>
           (TEXEL_BITS - 8);
}

/* `nearness` is odd, and so never 0. */
static ALWAYS_INLINE uint32_t divide(const fill_job_t *job, uint32_t nearness, uint32_t u,
                                     uint32_t v)
{
    int zeros = __builtin_clz(nearness);
    int32_t seed = reciprocal_rough(nearness).mantissa >> 14;
    return scale_and_clamp(v << zeros, seed, job->last[1]) << 16 |
           scale_and_clamp(u << zeros, seed, job->last[0]);
}

static ALWAYS_INLINE pixel_t texel_by_offset(const pixel_t *texels, size_t bytes)
{
    return *(const pixel_t *)((const uint8_t *)texels + bytes);
}

/* One multiply turns the whole parts of u and v into an offset in bytes. */
static ALWAYS_INLINE pixel_t texel_at(const pixel_t *texels, uint32_t strides, uint32_t place)
{
    return texel_by_offset(texels, (place >> 8 & 0x00ff00ff) * strides >> 16);
}

static ALWAYS_INLINE void copy_run(pixel_t *restrict pixels, const pixel_t *restrict texels,
                                   uint32_t strides, uint32_t place, uint32_t back)
{
#if UINTPTR_MAX > UINT32_MAX
    /* Two places to a word. What the lower product spills stays below the upper's offset. */
    uint64_t places = (uint64_t)(place - back) << 32 | place;
    uint64_t backs = (uint64_t)(int64_t)(int32_t)back * 0x200000002U;
#pragma GCC unroll 8
    for (int i = 0; i < RUN; i += 2, places -= backs) {
        uint64_t offsets = (places >> 8 & 0x00ff00ff00ff00ffU) * strides;
        pixels[i] = texel_by_offset(texels, offsets >> 16 & 0xffff);
        pixels[i + 1] = texel_by_offset(texels, offsets >> 48);
        KEEP_IN_ORDER(places);
    }
#else
#pragma GCC unroll 16
    for (int i = 0; i < RUN; i++, place -= back) {
        pixels[i] = texel_at(texels, strides, place);
        KEEP_IN_ORDER(place);
    }
#endif
}

/* `count` is less than RUN. */
static ALWAYS_INLINE void copy_tail(pixel_t *restrict pixels, uint32_t count,
                                    const pixel_t *restrict texels, uint32_t strides,
                                    uint32_t place, uint32_t back)
{
#pragma GCC unroll 4
    for (uint32_t part = RUN / 2; part > 0; part /= 2) {
        if (!(count & part))
            continue;
#pragma GCC unroll 8
        for (uint32_t i = 0; i < part; i++) {
            pixels[i] = texel_at(texels, strides, place -= back);
            KEEP_IN_ORDER(place);
        }
        pixels += part;
    }
}

static ALWAYS_INLINE uint32_t back_step_of_run(uint32_t place, uint32_t goal)
{
    const uint32_t bias = 0x80008000, lanes = 0x0fff0fff;
    return ((place - goal + bias) >> RUN_SHIFT & lanes) - (bias >> RUN_SHIFT);
}

static ALWAYS_INLINE uint32_t back_step_of_tail(uint32_t place, uint32_t goal, int32_t share)
{
    uint32_t gap = place - goal;
    return (uint32_t)((int16_t)gap * share >> 16) +
           ((uint32_t)((int16_t)(gap >> 16) * share >> 16) << 16);
}

static void fill_spans(const fill_job_t *shared)
{
    const fill_job_t job = *shared;
    const uint32_t strides = (1 << 16 | job.pitch) * sizeof(pixel_t);
    for (const span_t *span = job.spans; span < job.spans_end; span++) {
        uint32_t x = span->x, y = span->y, left = span->count - 1U;
        pixel_t *pixels = job.pixels + (ptrdiff_t)y * (job.row_bytes >> 1) + x;
        uint32_t nearness = job.at[0] + x * job.across[0] + y * job.down[0];
        uint32_t u = job.at[1] + x * job.across[1] + y * job.down[1];
        uint32_t v = job.at[2] + x * job.across[2] + y * job.down[2];
        uint32_t place = divide(&job, nearness, u, v), back = 0;
        for (; left >= RUN; left -= RUN, pixels += RUN) {
            nearness += job.across[0] * RUN;
            u += job.across[1] * RUN;
            v += job.across[2] * RUN;
            back = back_step_of_run(place, divide(&job, nearness, u, v));
            copy_run(pixels, job.texels, strides, place, back);
            place -= back * RUN;
        }
        *pixels = texel_at(job.texels, strides, place);
        if (left == 0)
            continue;
        uint32_t goal = divide(&job, nearness + job.across[0] * left, u + job.across[1] * left,
                               v + job.across[2] * left);
        back = back_step_of_tail(place, goal, shares[left]);
        copy_tail(pixels + 1, left, job.texels, strides, place, back);
    }
}

static uint32_t last_texel(int size)
{
    return (uint32_t)((size << 8) - 1 - OVERSHOOT) << (TEXEL_BITS - 8);
}

static void fill_textured(const patch_t *patch, const canvas_t *canvas, bool portable)
{
    const mapping_t *map = &patch->mapping;
    const fill_job_t job = {
        .across = {map->nearness.across, map->u.across, map->v.across},
        .pitch = patch->width,
        .last = {last_texel(patch->width), last_texel(patch->height)},
        .spans = patch->spans,
        .spans_end = patch->spans_end,
        .pixels = canvas->pixels,
        .row_bytes = canvas->pitch * (ptrdiff_t)sizeof(pixel_t),
        .texels = patch->texels,
        .shares = shares,
        .at = {map->nearness.at, map->u.at, map->v.at},
        .down = {map->nearness.down, map->u.down, map->v.down},
        .seeds = reciprocal_seeds,
    };
#if FILL_HAS_ARM || FILL_HAS_AARCH64 || FILL_HAS_MIPS
    _Static_assert(offsetof(fill_job_t, at) == 24 + 6 * sizeof(void *), "the assembly knows this");
    (portable ? fill_spans : fill_spans_tuned)(&job);
#else
    (void)portable;
    fill_spans(&job);
#endif
}

static void fill_flat(const patch_t *patch, const canvas_t *canvas)
{
    pixel_t colour = patch->colour;
    for (const span_t *span = patch->spans; span < patch->spans_end; span++) {
        pixel_t *pixels = canvas_row(canvas, span->y) + span->x;
        int count = span->count;
        for (; count >= 4; count -= 4, pixels += 4)
            pixels[0] = pixels[1] = pixels[2] = pixels[3] = colour;
        for (; count > 0; count--)
            *pixels++ = colour;
    }
}

void fill_patch(const patch_t *patch, const canvas_t *canvas, bool portable)
{
    if (patch->texels)
        fill_textured(patch, canvas, portable);
    else
        fill_flat(patch, canvas);
}

const char *fill_loop_name(void)
{
    if (FILL_HAS_ARM || FILL_HAS_MIPS)
        return FILL_HAS_ARM ? "ARM assembly" : "MIPS assembly";
    return FILL_HAS_AARCH64 ? "AArch64 assembly" : "portable C";
}
