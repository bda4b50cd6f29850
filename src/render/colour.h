/* Arithmetic on all three channels of a colour at once. */
#ifndef RENDER_COLOUR_H
#define RENDER_COLOUR_H

#include "render/canvas.h"

/* A pixel with its green moved to the top half, which leaves five spare bits above each channel:
 * one multiply then scales all three by up to SPREAD_ONE. */
typedef uint32_t spread_t;

#define SPREAD_BITS 5
#define SPREAD_ONE (1 << SPREAD_BITS)
#define SPREAD_MASK 0x07e0f81fU

/* The channels may be negative, as long as they are not in a sum that is turned into a pixel. */
static inline spread_t spread_from_channels(int32_t red, int32_t green, int32_t blue)
{
    return ((uint32_t)green << 21) + ((uint32_t)red << 11) + (uint32_t)blue;
}

static inline spread_t spread_from_pixel(pixel_t pixel)
{
    return (pixel | (uint32_t)pixel << 16) & SPREAD_MASK;
}

/* The pixel for a colour that has been multiplied by SPREAD_ONE. */
static inline pixel_t pixel_from_scaled(spread_t scaled)
{
    uint32_t whole = scaled >> SPREAD_BITS & SPREAD_MASK;
    return (pixel_t)(whole | whole >> 16);
}

/* `share` runs from 0 to SPREAD_ONE. */
static inline pixel_t pixel_blend(pixel_t from, pixel_t to, uint32_t share)
{
    return pixel_from_scaled(spread_from_pixel(from) * (SPREAD_ONE - share) +
                             spread_from_pixel(to) * share);
}

/* Channel 0, 1 or 2 of 0xRRGGBB. */
static inline int32_t colour_channel(uint32_t colour, int channel)
{
    return (int32_t)(colour >> (16 - 8 * channel) & 0xff);
}

/* From 0xRRGGBB to 0xRRGGBB. `share` runs from 0 to 256. */
static inline uint32_t colour_blend(uint32_t from, uint32_t to, uint32_t share)
{
    uint32_t outer = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
    uint32_t green = (from & 0xff00) * (256 - share) + (to & 0xff00) * share;
    return (outer >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

static inline pixel_t pixel_from_colour(uint32_t colour)
{
    return pixel_from_rgb(colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff);
}

#endif
