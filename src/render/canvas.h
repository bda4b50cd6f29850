/* A picture in RGB565 that someone else owns. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include "base/common.h"

#define CANVAS_MIN_SIDE 16
#define CANVAS_MAX_SIDE 2048

typedef uint16_t pixel_t;

typedef struct {
    pixel_t *pixels;
    int width, height;
    ptrdiff_t pitch; /* pixels from one row to the next */
} canvas_t;

/* Each channel runs from 0 to 255. */
static inline pixel_t pixel_from_rgb(uint32_t red, uint32_t green, uint32_t blue)
{
    return (pixel_t)((red >> 3) << 11 | (green >> 2) << 5 | blue >> 3);
}

/* As 0xRRGGBB, with white still white. */
static inline uint32_t pixel_to_rgb(pixel_t pixel)
{
    uint32_t rgb = (pixel & 0xf800U) << 8 | (pixel & 0x07e0U) << 5 | (pixel & 0x001fU) << 3;
    return rgb | (rgb >> 5 & 0x070007U) | (rgb >> 6 & 0x000300U);
}

static inline pixel_t *canvas_row(const canvas_t *canvas, int y)
{
    return canvas->pixels + y * canvas->pitch;
}

#endif
