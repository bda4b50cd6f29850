#include "render/widen.h"

#include "render/prefetch.h"

#if defined(__ARM_NEON)
#include <arm_neon.h>
#endif

#define BLOCK 16 /* pixels */

static ALWAYS_INLINE uint32_t widened(pixel_t pixel, bool is_bgr, uint32_t top)
{
    uint32_t rgb = pixel_to_rgb(pixel);
    return (is_bgr ? __builtin_bswap32(rgb) >> 8 : rgb) | top;
}

/* With a constant `count`, a compiler makes this into vectors where it can. */
static ALWAYS_INLINE void widen_pixels(uint32_t *restrict to, uint32_t *restrict below,
                                       const pixel_t *restrict from, int count, bool is_bgr,
                                       uint32_t top, int step, bool is_doubled)
{
    for (int x = 0; x < count; x++) {
        uint32_t wide = widened(from[x * step], is_bgr, top);
        if (is_doubled)
            to[2 * x] = to[2 * x + 1] = below[2 * x] = below[2 * x + 1] = wide;
        else
            to[x] = wide;
    }
}

#if defined(__ARM_NEON)

static ALWAYS_INLINE uint8x16_t mirrored(uint8x16_t bytes)
{
    bytes = vrev64q_u8(bytes);
    return vextq_u8(bytes, bytes, 8);
}

/* Each colour's top bits are repeated below it, so that white stays white. */
static ALWAYS_INLINE uint8x16x4_t spread_bytes(uint8x16_t low, uint8x16_t high, bool is_bgr,
                                               uint8x16_t top)
{
    uint8x16_t red = vsriq_n_u8(high, high, 5);
    uint8x16_t green = vsriq_n_u8(vshlq_n_u8(high, 5), low, 3), blue = vshlq_n_u8(low, 3);
    green = vsriq_n_u8(green, green, 6);
    blue = vsriq_n_u8(blue, blue, 5);
    return (uint8x16x4_t){{is_bgr ? red : blue, green, is_bgr ? blue : red, top}};
}

static ALWAYS_INLINE void widen_block(uint32_t *to, uint32_t *below, const pixel_t *from,
                                      bool is_bgr, uint32_t top, int step, bool is_doubled)
{
    const uint8x16_t tops = vdupq_n_u8((uint8_t)(top >> 24));
    uint8x16x2_t bytes = vld2q_u8((const uint8_t *)(step > 0 ? from : from - (BLOCK - 1)));
    uint8x16_t low = step > 0 ? bytes.val[0] : mirrored(bytes.val[0]);
    uint8x16_t high = step > 0 ? bytes.val[1] : mirrored(bytes.val[1]);
    if (!is_doubled) {
        vst4q_u8((uint8_t *)to, spread_bytes(low, high, is_bgr, tops));
        return;
    }
    const uint8x16x2_t lows = vzipq_u8(low, low), highs = vzipq_u8(high, high);
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        const uint8x16x4_t wide = spread_bytes(lows.val[half], highs.val[half], is_bgr, tops);
        vst4q_u8((uint8_t *)(to + half * BLOCK), wide);
        vst4q_u8((uint8_t *)(below + half * BLOCK), wide);
    }
}

#else

static ALWAYS_INLINE void widen_block(uint32_t *to, uint32_t *below, const pixel_t *from,
                                      bool is_bgr, uint32_t top, int step, bool is_doubled)
{
    widen_pixels(to, below, from, BLOCK, is_bgr, top, step, is_doubled);
}

#endif

static ALWAYS_INLINE void widen_one_way(uint32_t *to, const pixel_t *from, int count,
                                        const widening_t *how, bool is_bgr, int step,
                                        bool is_doubled)
{
    const uint32_t top = (uint32_t)how->top_byte << 24;
    const ptrdiff_t down = how->pitch / (ptrdiff_t)sizeof *to;
    int x = 0;
    for (from += step > 0 ? 0 : count - 1; x + BLOCK <= count;
         x += BLOCK, to += BLOCK << is_doubled)
        widen_block(to, is_doubled ? to + down : NULL, from + x * step, is_bgr, top, step,
                    is_doubled);
    if (x < count)
        widen_pixels(to, is_doubled ? to + down : NULL, from + x * step, count - x, is_bgr, top,
                     step, is_doubled);
}

static ALWAYS_INLINE void widen_in_order(uint32_t *to, const pixel_t *from, int count,
                                         const widening_t *how, bool is_bgr)
{
    if (how->is_mirrored && how->is_doubled)
        widen_one_way(to, from, count, how, is_bgr, -1, true);
    else if (how->is_mirrored)
        widen_one_way(to, from, count, how, is_bgr, -1, false);
    else if (how->is_doubled)
        widen_one_way(to, from, count, how, is_bgr, 1, true);
    else
        widen_one_way(to, from, count, how, is_bgr, 1, false);
}

void widen_row(void *to, const pixel_t *from, int count, const widening_t *how)
{
    prefetch(from, (size_t)count * sizeof *from);
    if (how->is_bgr)
        widen_in_order(to, from, count, how, true);
    else
        widen_in_order(to, from, count, how, false);
}
