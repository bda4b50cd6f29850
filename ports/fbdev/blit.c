#include "fbdev/blit.h"

#include <limits.h>
#include <string.h>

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
}

/* Row `y` of the turned picture. */
static const pixel_t *turn_row(blitter_t *blitter, const canvas_t *picture, int y, int first,
                               int count)
{
    int right = picture->width - 1;
    int bottom = picture->height - 1;
    const ptrdiff_t starts[] = {y * picture->pitch, bottom * picture->pitch + y,
                                (bottom - y) * picture->pitch + right, right - y};
    const ptrdiff_t steps[] = {1, -picture->pitch, -1, picture->pitch};
    ptrdiff_t step = steps[blitter->quarter_turns];
    const pixel_t *from = picture->pixels + starts[blitter->quarter_turns] + first * step;
    if (step == 1)
        return from;
    pixel_t *restrict turned = blitter->turned;
#pragma GCC unroll 8
    for (int x = 0; x < count; x++)
        turned[x] = from[x * step];
    return turned;
}

static uint32_t look_up(const blitter_t *blitter, pixel_t pixel)
{
    return blitter->from_high[pixel >> CHAR_BIT] | blitter->from_low[pixel & BYTE_MASK];
}

/* Inlined with a constant `factor`, it loses its inner loop. */
static ALWAYS_INLINE void convert_row(blitter_t *blitter, const pixel_t *from, int count,
                                      int factor)
{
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
    placement_t place = scaling_place(shown, layout->size);
    int factor = place.width / shown.width;
    uint8_t *to = page + (size_t)place.y * layout->pitch + place.x * layout->bytes;
    for (int y = 0; y < shown.height; y++) {
        const pixel_t *from = turn_row(blitter, picture, y + (whole.height - shown.height) / 2,
                                       (whole.width - shown.width) / 2, shown.width);
        const void *row = finish_row(blitter, from, shown.width, factor);
        for (int copy = 0; copy < factor; copy++, to += layout->pitch)
            memcpy(to, row, (size_t)place.width * (size_t)layout->bytes);
    }
}
