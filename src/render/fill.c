#include "render/fill.h"

#include "render/fill_job.h"
#include "render/fill_sse2.h"
#include "render/prefetch.h"

/* A place is u and v in 8.8, packed in one word so that one subtraction steps both. Steps are
 * rounded upward: a place never goes below 0, and passes its goal by less than a run's length. */

/* A run strays from true perspective by a quarter of its length squared, over the pixels to where
 * its plane vanishes. From this far, a long one strays by 0.8 pixels. */
#define LONG_RUN_DISTANCE 320

/* When a prefetch pays. A line costs a fifth as much that way, and the first of a row no less. */
#define TEXELS_A_PIXEL 5
#define WHOLE_TILE_TEXELS 1024
#define LEAST_PREFETCHED_PIXELS 128
#define LEAST_PREFETCHED_WIDTH 32
#define WHOLE_ROW_SLACK 64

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

static ALWAYS_INLINE uint32_t strides_of(const fill_job_t *job)
{
    return (1 << 16 | job->pitch) * sizeof(pixel_t);
}

/* One multiply turns the whole parts of u and v into an offset in bytes. */
static ALWAYS_INLINE pixel_t texel_at(const pixel_t *texels, uint32_t strides, uint32_t place)
{
    return texel_by_offset(texels, (place >> 8 & 0x00ff00ff) * strides >> 16);
}

static ALWAYS_INLINE void copy_run(pixel_t *restrict pixels, const pixel_t *restrict texels,
                                   uint32_t strides, uint32_t place, uint32_t back, int count)
{
#if UINTPTR_MAX > UINT32_MAX
    /* Two places to a word. What the lower product spills stays below the upper's offset. */
    uint64_t places = (uint64_t)(place - back) << 32 | place;
    uint64_t backs = (uint64_t)(int64_t)(int32_t)back * 0x200000002U;
#pragma GCC unroll 16
    for (int i = 0; i < count; i += 2, places -= backs) {
        uint64_t offsets = (places >> 8 & 0x00ff00ff00ff00ffU) * strides;
        pixels[i] = texel_by_offset(texels, offsets >> 16 & 0xffff);
        pixels[i + 1] = texel_by_offset(texels, offsets >> 48);
        KEEP_IN_ORDER(places);
    }
#else
#pragma GCC unroll 32
    for (int i = 0; i < count; i++, place -= back) {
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

static ALWAYS_INLINE uint32_t back_step_of_run(uint32_t place, uint32_t goal, int shift)
{
    const uint32_t bias = 0x80008000, lanes = (0xffffU >> shift) * 0x10001;
    return ((place - goal + bias) >> shift & lanes) - (bias >> shift);
}

static ALWAYS_INLINE uint32_t back_step_of_tail(uint32_t place, uint32_t goal, int32_t share)
{
    uint32_t gap = place - goal;
    return (uint32_t)((int16_t)gap * share >> 16) +
           ((uint32_t)((int16_t)(gap >> 16) * share >> 16) << 16);
}

/* A span that is being filled. */
typedef struct {
    pixel_t *pixels;
    uint32_t left; /* after the next */
    uint32_t nearness, u, v, place;
} cursor_t;

static ALWAYS_INLINE void fill_runs(cursor_t *at, const fill_job_t *job, int shift, bool portable)
{
    const uint32_t length = 1U << shift;
    for (; at->left >= length; at->left -= length, at->pixels += length) {
        at->nearness += job->across[0] << shift;
        at->u += job->across[1] << shift;
        at->v += job->across[2] << shift;
        uint32_t back = back_step_of_run(at->place, divide(job, at->nearness, at->u, at->v), shift);
        if (portable)
            copy_run(at->pixels, job->texels, strides_of(job), at->place, back, (int)length);
#if TUNED_FOR_SSE2
        else
            copy_run_sse2(at->pixels, job->texels, job->pitch, at->place, back, (int)length);
#endif
        at->place -= back << shift;
    }
}

static ALWAYS_INLINE void fill_spans_either(const fill_job_t *shared, bool portable)
{
    const fill_job_t job = *shared;
    for (const span_t *span = job.spans; span < job.spans_end; span++) {
        const uint32_t x = span->x, y = span->y;
        cursor_t at = {job.rows[y] + x, span->count - 1U,
                       job.at[0] + x * job.across[0] + y * job.down[0],
                       job.at[1] + x * job.across[1] + y * job.down[1],
                       .v = job.at[2] + x * job.across[2] + y * job.down[2]};
        at.place = divide(&job, at.nearness, at.u, at.v);
        if (job.has_long_runs)
            fill_runs(&at, &job, LONG_RUN_SHIFT, portable);
        fill_runs(&at, &job, RUN_SHIFT, portable);
        *at.pixels = texel_at(job.texels, strides_of(&job), at.place);
        if (at.left == 0)
            continue;
        uint32_t goal = divide(&job, at.nearness + job.across[0] * at.left,
                               at.u + job.across[1] * at.left, at.v + job.across[2] * at.left);
        copy_tail(at.pixels + 1, at.left, job.texels, strides_of(&job), at.place,
                  back_step_of_tail(at.place, goal, shares[at.left]));
    }
}

static void fill_spans(const fill_job_t *job)
{
    fill_spans_either(job, true);
}

#if TUNED_FOR_SSE2
void fill_spans_tuned(const fill_job_t *job)
{
    fill_spans_either(job, false);
}
#endif

static uint32_t last_texel(int size, int run)
{
    return (uint32_t)((size << 8) - 1 - run) << (TEXEL_BITS - 8);
}

static bool suits_long_runs(const patch_t *patch)
{
    if (patch->right - patch->left <= LONG_RUN || patch->is_magnified)
        return false;
    const ramp_t *nearness = &patch->mapping.nearness;
    const span_t *first = patch->spans, *last = patch->spans_end - 1;
    int32_t least = int_min((int32_t)ramp_at(nearness, first->x, first->y),
                            (int32_t)ramp_at(nearness, last->x, last->y));
    return (int64_t)fix_abs((int32_t)nearness->across) * LONG_RUN_DISTANCE < least;
}

static ALWAYS_INLINE uint32_t place_at(const fill_job_t *job, uint32_t x, uint32_t y)
{
    return divide(job, job->at[0] + x * job->across[0] + y * job->down[0],
                  job->at[1] + x * job->across[1] + y * job->down[1],
                  job->at[2] + x * job->across[2] + y * job->down[2]);
}

/* Fetches the rectangle of texels that a few of the spans reach, if enough of it will be used. */
static NEVER_INLINE void prefetch_texels(const fill_job_t *job, const patch_t *patch)
{
    const int spans = (int)(patch->spans_end - patch->spans);
    const int pixels = spans * patch->spans[spans / 2].count;
    if (patch->pitch * patch->height <= int_min(2 * pixels, WHOLE_TILE_TEXELS)) {
        prefetch(job->texels, (size_t)(patch->pitch * patch->height) * sizeof(pixel_t));
        return;
    }
    if (pixels < LEAST_PREFETCHED_PIXELS)
        return;
    pixel_rect_t used = {PATCH_MAX_SIDE, PATCH_MAX_SIDE, 0, 0};
    for (int i = 0; i < 8; i++) {
        const span_t *span = &patch->spans[(spans - 1) * (i / 2 * 85 + 1) >> 8];
        uint32_t place = place_at(job, span->x + (i % 2 ? span->count - 1U : 0), span->y);
        int u = (int)(place >> 8 & 0xff), v = (int)(place >> 24);
        used = rect_union(used, (pixel_rect_t){u, v, u + 1, v + 1});
    }
    const int width = used.right - used.left, height = used.bottom - used.top;
    const pixel_t *first = job->texels + used.top * patch->pitch + used.left;
    if (width * height > TEXELS_A_PIXEL * pixels)
        return;
    if (patch->pitch - width <= WHOLE_ROW_SLACK) {
        prefetch(first, (size_t)((height - 1) * patch->pitch + width) * sizeof(pixel_t));
        return;
    }
    for (int row = 0; row < height && width >= LEAST_PREFETCHED_WIDTH; row++)
        prefetch(first + row * patch->pitch, (size_t)width * sizeof(pixel_t));
}

static BUSY NEVER_INLINE void fill_textured(const patch_t *patch, pixel_t *const *rows,
                                            bool portable)
{
    const mapping_t *map = &patch->mapping;
    const bool has_long_runs = suits_long_runs(patch);
    const int run = has_long_runs ? LONG_RUN : RUN;
    const fill_job_t job = {
        .across = {map->nearness.across, map->u.across, map->v.across},
        .pitch = patch->pitch,
        .last = {last_texel(patch->width, run), last_texel(patch->height, run)},
        .spans = patch->spans,
        .spans_end = patch->spans_end,
        .rows = rows,
        .has_long_runs = has_long_runs,
        .texels = patch->texels,
        .shares = shares,
        .at = {map->nearness.at, map->u.at, map->v.at},
        .down = {map->nearness.down, map->u.down, map->v.down},
        .seeds = reciprocal_seeds,
    };
    if (PREFETCH_PAYS)
        prefetch_texels(&job, patch);
#if TUNED_FOR_ARM || TUNED_FOR_AARCH64 || TUNED_FOR_MIPS || TUNED_FOR_SSE2
    _Static_assert(offsetof(fill_job_t, at) == 24 + 6 * sizeof(void *), "the assembly knows this");
    (portable ? fill_spans : fill_spans_tuned)(&job);
#else
    (void)portable;
    fill_spans(&job);
#endif
}

static void fill_flat(const patch_t *patch, pixel_t *const *rows)
{
    pixel_t colour = patch->colour;
    for (const span_t *span = patch->spans, *end = patch->spans_end; span != end; span++) {
        /* Volatile, or a compiler would make more of this than a span of a few pixels is worth. */
        volatile pixel_t *pixels = rows[span->y] + span->x;
        int count = span->count;
        for (; count > 4; count -= 4) {
            *pixels++ = colour;
            *pixels++ = colour;
            *pixels++ = colour;
            *pixels++ = colour;
        }
        do {
            *pixels++ = colour;
        } while (--count);
    }
}

BUSY void fill_patch(const patch_t *patch, pixel_t *const *rows, bool portable)
{
    if (patch->texels)
        fill_textured(patch, rows, portable);
    else
        fill_flat(patch, rows);
}

const char *fill_loop_name(void)
{
    if (TUNED_FOR_ARM || TUNED_FOR_MIPS)
        return TUNED_FOR_ARM ? "ARM assembly" : "MIPS assembly";
    if (TUNED_FOR_AARCH64 || TUNED_FOR_SSE2)
        return TUNED_FOR_SSE2 ? "SSE2" : "AArch64 assembly";
    return "portable C";
}
