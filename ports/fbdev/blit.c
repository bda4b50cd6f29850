#include "fbdev/blit.h"

#include "render/prefetch.h"

#include <limits.h>
#include <string.h>

#if defined(__ARM_NEON)
#include <arm_neon.h>
#endif

enum {
    BYTE_MASK = 0xff,
};

static uint32_t place_channel(uint32_t byte, channel_t channel)
{
    if (channel.length > CHAR_BIT)
        return byte << (channel.length - CHAR_BIT) << channel.offset;
    return byte >> (CHAR_BIT - channel.length) << channel.offset;
}

static uint32_t convert(const layout_t *layout, pixel_t pixel)
{
    uint32_t rgb = pixel_to_rgb(pixel);
    return place_channel(rgb >> 16 & BYTE_MASK, layout->red) |
           place_channel(rgb >> 8 & BYTE_MASK, layout->green) |
           place_channel(rgb & BYTE_MASK, layout->blue) | place_channel(BYTE_MASK, layout->alpha);
}

static bool is_byte_at(channel_t channel, uint32_t offset)
{
    return channel.length == CHAR_BIT && channel.offset == offset;
}

static void find_widening(blitter_t *blitter)
{
    const layout_t *layout = &blitter->layout;
    const bool is_bgr = layout->red.offset == 0;
    const uint32_t black = convert(layout, 0);
    blitter->widening =
        (widening_t){(uint8_t)(black >> 24), is_bgr, .pitch = (ptrdiff_t)layout->pitch};
    blitter->is_bytes = layout->bytes == sizeof(uint32_t) &&
                        layout->pitch % sizeof(uint32_t) == 0 &&
                        is_byte_at(layout->red, is_bgr ? 0 : 16) && is_byte_at(layout->green, 8) &&
                        is_byte_at(layout->blue, is_bgr ? 16 : 0) && black << CHAR_BIT == 0;
}

void blitter_init(blitter_t *blitter, const layout_t *layout, int quarter_turns)
{
    blitter->layout = *layout;
    blitter->quarter_turns = quarter_turns;
    blitter->is_rgb565 = layout->bytes == sizeof(uint16_t);
    /* Each bit of a converted pixel comes from one bit of ours, so two small tables will do. */
    for (uint32_t byte = 0; byte <= BYTE_MASK; byte++) {
        blitter->from_high[byte] = convert(layout, (pixel_t)(byte << CHAR_BIT));
        blitter->from_low[byte] = convert(layout, (pixel_t)byte);
        blitter->is_rgb565 &= blitter->from_high[byte] == byte << CHAR_BIT;
        blitter->is_rgb565 &= blitter->from_low[byte] == byte;
    }
    find_widening(blitter);
}

bool blitter_only_copies(const blitter_t *blitter, extent_t picture)
{
    const layout_t *layout = &blitter->layout;
    return blitter->is_rgb565 && blitter->quarter_turns == 0 &&
           layout->pitch % sizeof(pixel_t) == 0 && picture.width == layout->size.width &&
           picture.height == layout->size.height;
}

/* A way through a picture: from one pixel of the screen to the next on its right, and below. */
typedef struct {
    const pixel_t *first;
    ptrdiff_t across, down;
} course_t;

static course_t course_through(const canvas_t *picture, int quarter_turns, int x, int y)
{
    const ptrdiff_t pitch = picture->pitch, right = picture->width - 1;
    const ptrdiff_t bottom = (picture->height - 1) * pitch;
    const ptrdiff_t starts[] = {0, bottom, bottom + right, right};
    const ptrdiff_t steps[] = {1, -pitch, -1, pitch};
    const ptrdiff_t across = steps[quarter_turns], down = steps[(quarter_turns + 3) % 4];
    return (course_t){picture->pixels + starts[quarter_turns] + x * across + y * down, across,
                      down};
}

#if defined(__ARM_NEON)

/* Eight rows of eight pixels become eight columns. Gives how many of `count` it has done. */
static int turn_squares(blitter_t *blitter, course_t course, int count)
{
    const pixel_t *from = course.down > 0 ? course.first : course.first - (BLIT_BAND - 1);
    const int flip = course.down > 0 ? 0 : BLIT_BAND - 1;
    int x = 0;
    for (; x + BLIT_BAND <= count; x += BLIT_BAND) {
        uint16x8x2_t pairs[4];
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            pairs[i] = vtrnq_u16(vld1q_u16(from + (x + 2 * i) * course.across),
                                 vld1q_u16(from + (x + 2 * i + 1) * course.across));
#pragma GCC unroll 2
        for (int odd = 0; odd < 2; odd++) {
            uint32x4x2_t fours[2];
#pragma GCC unroll 2
            for (int i = 0; i < 2; i++)
                fours[i] = vtrnq_u32(vreinterpretq_u32_u16(pairs[2 * i].val[odd]),
                                     vreinterpretq_u32_u16(pairs[2 * i + 1].val[odd]));
#pragma GCC unroll 2
            for (int i = 0; i < 2; i++) {
                uint16x8_t left = vreinterpretq_u16_u32(fours[0].val[i]);
                uint16x8_t right = vreinterpretq_u16_u32(fours[1].val[i]);
                vst1q_u16(&blitter->turned[(2 * i + odd) ^ flip][x],
                          vcombine_u16(vget_low_u16(left), vget_low_u16(right)));
                vst1q_u16(&blitter->turned[(2 * i + odd + 4) ^ flip][x],
                          vcombine_u16(vget_high_u16(left), vget_high_u16(right)));
            }
        }
    }
    return x;
}

#endif

/* Several rows at once, so that each line of the picture's memory is fetched less often. */
static void turn_band(blitter_t *blitter, course_t course, int count, int rows)
{
    int done = 0;
#if defined(__ARM_NEON)
    if (rows == BLIT_BAND && blitter->quarter_turns % 2)
        done = turn_squares(blitter, course, count);
#endif
    for (int y = 0; y < rows; y++) {
        const pixel_t *from = course.first + y * course.down;
        pixel_t *restrict turned = blitter->turned[y];
#pragma GCC unroll 8
        for (int x = done; x < count; x++)
            turned[x] = from[x * course.across];
    }
}

static uint32_t look_up(const blitter_t *blitter, pixel_t pixel)
{
    return blitter->from_high[pixel >> CHAR_BIT] | blitter->from_low[pixel & BYTE_MASK];
}

/* Inlined with a constant `factor`, it loses its inner loop. */
static ALWAYS_INLINE void convert_row(blitter_t *blitter, const pixel_t *from, int count,
                                      int factor)
{
    if (blitter->is_rgb565 && factor == 2) {
#pragma GCC unroll 8
        for (int x = 0; x < count; x++)
            blitter->row.wide[x] = from[x] * 0x10001U;
        return;
    }
    if (blitter->layout.bytes == sizeof(uint16_t)) {
        for (int x = 0; x < count; x++) {
            uint16_t pixel = blitter->is_rgb565 ? from[x] : (uint16_t)look_up(blitter, from[x]);
            for (int copy = 0; copy < factor; copy++)
                blitter->row.narrow[x * factor + copy] = pixel;
        }
        return;
    }
#pragma GCC unroll 4
    for (int x = 0; x < count; x++) {
        uint32_t pixel = look_up(blitter, from[x]);
        for (int copy = 0; copy < factor; copy++)
            blitter->row.wide[x * factor + copy] = pixel;
    }
}

static const void *finish_row(blitter_t *blitter, const pixel_t *from, int count, int factor)
{
    if (factor == 1 && blitter->is_rgb565)
        return from;
    prefetch(from, (size_t)count * sizeof *from);
    if (factor == 1)
        convert_row(blitter, from, count, 1);
    else if (factor == 2)
        convert_row(blitter, from, count, 2);
    else
        convert_row(blitter, from, count, factor);
    return &blitter->row;
}

void blitter_clear(blitter_t *blitter, uint8_t *page)
{
    const layout_t *layout = &blitter->layout;
    const void *row = finish_row(blitter, &(pixel_t){0}, 1, layout->size.width);
    for (int y = 0; y < layout->size.height; y++)
        memcpy(page + (size_t)y * layout->pitch, row,
               (size_t)layout->size.width * (size_t)layout->bytes);
}

void blitter_draw(blitter_t *blitter, const canvas_t *picture, uint8_t *page)
{
    const layout_t *layout = &blitter->layout;
    extent_t whole =
        scaling_turn((extent_t){picture->width, picture->height}, blitter->quarter_turns);
    extent_t shown = {int_min(whole.width, layout->size.width),
                      int_min(whole.height, layout->size.height)};
    screen_area_t place = scaling_place(shown, layout->size);
    int factor = place.width / shown.width;
    uint8_t *to = page + (size_t)place.y * layout->pitch + place.x * layout->bytes;
    course_t course =
        course_through(picture, blitter->quarter_turns, (whole.width - shown.width) / 2,
                       (whole.height - shown.height) / 2);
    const bool widens = blitter->is_bytes && factor <= 2 && (uintptr_t)to % sizeof(uint32_t) == 0;
    blitter->widening.is_doubled = factor == 2;
    blitter->widening.is_mirrored = widens && course.across == -1;
    const bool turns = course.across != 1 && !blitter->widening.is_mirrored;
    for (int y = 0; y < shown.height; y++, to += (size_t)factor * layout->pitch) {
        const pixel_t *from = course.first + y * course.down;
        if (turns && y % BLIT_BAND == 0)
            turn_band(blitter, (course_t){from, course.across, course.down}, shown.width,
                      int_min(shown.height - y, BLIT_BAND));
        if (turns)
            from = blitter->turned[y % BLIT_BAND];
        if (widens) {
            widen_row(to, blitter->widening.is_mirrored ? from - (shown.width - 1) : from,
                      shown.width, &blitter->widening);
            continue;
        }
        const void *row = finish_row(blitter, from, shown.width, factor);
        for (int copy = 0; copy < factor; copy++)
            memcpy(to + (size_t)copy * layout->pitch, row,
                   (size_t)place.width * (size_t)layout->bytes);
    }
}
