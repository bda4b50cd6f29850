/* A tile is a square of one surface at one mip level, with texture, light and fog multiplied out.
 * Filling a span is then only copying. */
#ifndef RENDER_TILE_H
#define RENDER_TILE_H

#include "render/haze.h"
#include "render/texture.h"

#include <stdatomic.h>

#define TILE_SHIFT 7
#define TILE_SIDE (1 << TILE_SHIFT)

/* Light and fog are worked out at the corners of cells, and blended between. */
#define CELL_WIDTH 8
#define CELL_HEIGHT 4

typedef struct {
    const surface_t *surface;
    uint8_t mip, column, row;
} tile_place_t;

enum {
    TILE_BLANK,
    TILE_BEING_PAINTED,
    TILE_PAINTED,
};

typedef struct tile {
    struct tile *same_bucket;
    uint32_t bytes; /* with this header */
    uint32_t last_used;
    atomic_int state;

    tile_place_t place;
    uint8_t width, height; /* whole cells; less than TILE_SIDE at a surface's far sides */

    /* How it was painted, and how far the eye can go before the fog shows that. */
    uint32_t haze_hash;
    vec3_t eye;
    int32_t leeway;
    int16_t corner_fog[4];
    bool fog_bends; /* too much to be blended from the corners */

    pixel_t texels[];
} tile_t;

static inline int tile_extent(tile_place_t place, int axis)
{
    int cell = axis ? CELL_HEIGHT : CELL_WIDTH;
    int texels = ((place.surface->size[axis] - 1) >> place.mip) + 1;
    texels -= (axis ? place.row : place.column) * TILE_SIDE;
    return int_min((texels + cell - 1) & -cell, TILE_SIDE);
}

/* Where the light changes within a cell, cells are half as wide. */
static inline bool tile_has_narrow_cells(tile_place_t place)
{
    return 1 << place.surface->light_shift < CELL_WIDTH << place.mip;
}

/* Settles how the tile will be painted. The painting itself can then be done in any thread. */
void tile_prepare(tile_t *tile, const haze_t *haze);
void tile_paint(tile_t *tile, const level_t *level, const texture_t *texture, const haze_t *haze);

/* The one colour that stands for a surface that is too small to show a texture. */
pixel_t tile_flat_colour(const surface_t *surface, const level_t *level, const texture_t *texture,
                         const haze_t *haze);

#endif
