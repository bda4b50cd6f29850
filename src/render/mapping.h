/* Which texel each pixel of a polygon shows. */
#ifndef RENDER_MAPPING_H
#define RENDER_MAPPING_H

#include "render/view.h"

/* A value that is linear in the picture: at + x * across + y * down. The sums wrap, which does no
 * harm, since the true value fits wherever the polygon is. */
typedef struct {
    uint32_t at, across, down;
} ramp_t;

/* Texel coordinates are not linear in the picture, but they are once multiplied by `nearness`,
 * which is in proportion to one over the distance ahead. */
typedef struct {
    ramp_t nearness; /* 4.28, and odd at every pixel */
    ramp_t u, v;     /* in 512s of texels, times nearness */
} mapping_t;

/* The farthest corner that mapping_from_corners takes is this many times as far as the polygon's
 * nearest. */
#define MAPPING_MAX_DEPTH_RATIO 4

/* A projected corner, and its texel in 9.23. */
typedef struct {
    const corner_t *corner;
    int32_t u, v;
} pin_t;

#define PIN_BITS 23

static inline uint32_t ramp_at(const ramp_t *ramp, uint32_t x, uint32_t y)
{
    return ramp->at + x * ramp->across + y * ramp->down;
}

/* The eye's height over a plane, divided by the distance ahead. */
ramp_t nearness_ramp(const view_t *view, const normal_t *normal);

/* `height` is the eye's over the plane, in 18.14. `eye_texel` is where the eye falls on it, from
 * the first of the patch's texels, in 16.16 texels of that mip level. */
void mapping_from_plane(mapping_t *mapping, const view_t *view, const normal_t *normal,
                        const vec3_t axes[2], int mip, int32_t height, const fix16_t eye_texel[2]);

/* The same from three corners, which reads nothing of the level. False if they lie in a line. */
bool mapping_from_corners(mapping_t *mapping, const pin_t pins[3]);

#endif
