/* Painted tiles, in a pool of fixed size. Room is taken from round a ring, so the oldest tiles go
 * first, but never one that this picture or the last has used. */
#ifndef RENDER_TILE_CACHE_H
#define RENDER_TILE_CACHE_H

#include "render/tile.h"

typedef struct {
    uint8_t *pool, *pool_end;
    tile_t *rover;
    tile_t **buckets;
    uint32_t bucket_mask;
    const surface_t *surfaces;
    uint32_t frame;
    bool is_full; /* of tiles in use, until the next frame */

    const haze_t *haze;
    int32_t usual_allowance;
    int32_t allowance; /* texels that may still be painted for this picture */
    int32_t reserve;   /* of the allowance, for tiles that are missing */
    int32_t texels_painted;
} tile_cache_t;

bool tile_cache_create(tile_cache_t *cache, arena_t *memory, const level_t *level, int pixels);

/* The more patches the last picture had, the less time this one has to paint. With `unhurried`
 * there is no limit. */
void tile_cache_begin(tile_cache_t *cache, const haze_t *haze, bool unhurried, int last_patches);

/* The tile at `place`. When this picture has had its share of painting, a coarser one that holds
 * it. NULL if there is no room. It may still be blank. */
tile_t *tile_cache_get(tile_cache_t *cache, tile_place_t place);

#endif
