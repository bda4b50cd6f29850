/* A tile is a square of one surface at one mip level, with texture, light and fog multiplied out.
 * Filling a span is then only copying. */
#ifndef RENDER_TILE_H
#define RENDER_TILE_H

#include "render/haze.h"
#include "render/texture.h"

#include <stdatomic.h>

#define TEXEL_CLEAR 0 /* in the tile of a texture that has holes */

#define TILE_SHIFT 7
#define TILE_SIDE (1 << TILE_SHIFT)
#define TILES_ACROSS (SURFACE_MAX_TEXELS / TILE_SIDE)

/* Light and fog are worked out at the corners of cells, and blended between. */
#define CELL_WIDTH 8
#define CELL_HEIGHT 4

/* What tiles are painted from. */
typedef struct {
    const level_t *level;
    const texture_t *const *textures;
    const haze_t *haze;
} tile_source_t;

typedef struct {
    uint32_t surface;
    uint32_t square; /* from tile_square */
} tile_place_t;

typedef uint16_t tile_number_t; /* 0 is none */

enum {
    TILE_BLANK,
    TILE_BEING_PAINTED,
    TILE_PAINTED,
};

/* It fills one line of the smallest cache, and is the same size on every CPU. */
typedef struct tile {
    uint32_t surface;
    uint32_t first_texel; /* in the pool */
    atomic_int state;
    uint16_t square;       /* 0 while its room is free */
    uint8_t width, height; /* whole cells; less than TILE_SIDE at a surface's far sides */
    tile_number_t next_in_pool, same_bucket;
    uint16_t last_used;

    /* How it was painted, and how far the eye can go before the fog shows that. Whole units. */
    uint16_t haze_hash;
    int16_t eye[3];
    uint16_t leeway;
} tile_t;

/* Never 0. */
static inline uint32_t tile_square(int mip, int column, int row)
{
    return (uint32_t)(((mip + 1) * TILES_ACROSS + row) * TILES_ACROSS + column);
}

static inline int square_mip(uint32_t square)
{
    return (int)(square / (TILES_ACROSS * TILES_ACROSS)) - 1;
}

/* Where a square starts along `axis`, in texels of its mip level. */
static inline int square_start(uint32_t square, int axis)
{
    return (int)((axis ? square / TILES_ACROSS : square) % TILES_ACROSS) * TILE_SIDE;
}

static inline int tile_extent(const surface_t *surface, uint32_t square, int axis)
{
    int cell = axis ? CELL_HEIGHT : CELL_WIDTH;
    int texels = ((surface->size[axis] - 1) >> square_mip(square)) + 1 - square_start(square, axis);
    return int_min((texels + cell - 1) & -cell, TILE_SIDE);
}

/* Rows that lay a power of two apart would all fall in a few of a cache's sets. */
static inline int tile_pitch(int width)
{
    return width == TILE_SIDE ? TILE_SIDE + CELL_WIDTH : width;
}

/* Where the light changes within a cell, cells are half as wide. */
static inline bool tile_has_narrow_cells(const surface_t *surface, uint32_t square)
{
    return 1 << surface->light_shift < CELL_WIDTH << square_mip(square);
}

/* Paints some whole rows of cells, and sets the tile's leeway. Any thread may do it. */
void tile_paint(tile_t *tile, pixel_t *pool, const tile_source_t *source, int top, int bottom);

/* A lit texel with no fog. `texel` is in those of mip level 0. */
pixel_t tile_texel_colour(const tile_source_t *source, uint32_t surface, const int32_t texel[2],
                          int mip);

#endif
