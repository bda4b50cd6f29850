/* Textures, each with its mean colour. Coloured light is worked out only for the mean, and a
 * texel's difference from that then costs one multiply. */
#ifndef RENDER_TEXTURE_H
#define RENDER_TEXTURE_H

#include "level/level.h"
#include "render/colour.h"

#define TEXTURE_MAX_ALL_TEXELS (1 << 24) /* of one level */
#define TEXTURE_MIPS 8

/* A mip level repeats itself for this far to the right and below, so a cell never has to wrap. */
#define TEXTURE_EXTRA_COLUMNS 8
#define TEXTURE_EXTRA_ROWS 4

typedef struct {
    const pixel_t *texels;
    const uint8_t *shows; /* NULL, or for each texel, with no extras, whether it is no hole */
    int width, height;
    int contrast; /* how far a texel is from the mean, on average, in quarters of green's steps */
    int zoom;     /* in a picture that was scaled down, each stored texel is 1 << zoom across */
} mip_t;

static inline pixel_t mip_texel(const mip_t *mip, int x, int y)
{
    const int pitch = (mip->width >> mip->zoom) + TEXTURE_EXTRA_COLUMNS;
    return mip->texels[(y >> mip->zoom) * pitch + (x >> mip->zoom)];
}

typedef struct {
    int32_t mean[3]; /* in the steps of a pixel: 0 to 31, 63 and 31 */
    mip_t mips[TEXTURE_MIPS];
} texture_t;

static inline spread_t texture_mean(const texture_t *texture)
{
    return spread_from_channels(texture->mean[0], texture->mean[1], texture->mean[2]);
}

/* One for each of the level's textures, or NULL after an error. */
const texture_t **textures_load(arena_t *memory, const level_t *level, const char *const *folders,
                                report_t *report);

#endif
