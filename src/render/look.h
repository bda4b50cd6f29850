/* What a face needs once it is known to show. It lies apart from the rest, since most never do. */
#ifndef RENDER_LOOK_H
#define RENDER_LOOK_H

#include "render/pack.h"
#include "render/tile.h"

/* A face may stray this far over a tile's border without being cut. */
#define TEXEL_SLACK (FIX_ONE / 16)

#define ANCHORS 3
#define ANCHOR_BITS 9 /* of fraction */

typedef struct {
    uint32_t surface;
    int16_t log_texel_size; /* in map units, as log2_rough gives it */
    tile_number_t tile;     /* the one that it last used, which may have been given away since */

    /* The finest mip level at which it lies in one tile, and that tile. */
    uint8_t mip, column, row;

    /* Three corners that are far apart, and their texels in that tile. */
    uint8_t anchors[ANCHORS];
    uint16_t texels[ANCHORS][2];

    bool is_veil; /* its texture has holes */
    bool flows;
} look_t;

/* One for each of the level's faces. NULL if memory runs out. */
look_t *looks_create(arena_t *memory, const tile_source_t *source);

/* Gives each face the one colour that stands for it from afar, and says how small it must be for
 * that: the less its texture and light vary, the sooner. */
void looks_colour_faces(const look_t *looks, const pack_t *pack, const tile_source_t *source);

/* The tile that holds a face at a mip level no finer than look->mip. */
static inline tile_place_t look_place(const look_t *look, int mip)
{
    int coarser = mip - look->mip;
    return (tile_place_t){look->surface,
                          tile_square(mip, look->column >> coarser, look->row >> coarser)};
}

/* In texels of mip level 0, with one bit of fraction dropped so that the offset cannot overflow. */
static inline wide_t surface_texel(const surface_t *surface, const vec3_t *point, int axis)
{
    const vec3_t *origin = &surface->origin;
    vec3_t offset = vec3((point->x >> 1) - (origin->x >> 1), (point->y >> 1) - (origin->y >> 1),
                         (point->z >> 1) - (origin->z >> 1));
    return vec3_dot_wide(surface->axis[axis], offset) >> (FIX_BITS - 1);
}

static inline fix16_t surface_texel_within(const surface_t *surface, const vec3_t *point, int axis)
{
    return int_clamp((fix16_t)surface_texel(surface, point, axis), 0,
                     surface->size[axis] * FIX_ONE);
}

#endif
