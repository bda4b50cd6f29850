/* Painted tiles, in a pool of fixed size. Room is taken from round a ring, so the oldest tiles go
 * first, but never one that this picture or the last has used. */
#ifndef RENDER_TILE_CACHE_H
#define RENDER_TILE_CACHE_H

#include "render/tile.h"

typedef struct {
    tile_t *tiles; /* by number. The first stands for none, and ends the pool */
    pixel_t *pool;
    uint16_t frame;
    uint16_t haze_hash;
    int32_t eye[3];

    tile_number_t rover, spare, never_used, tile_count;
    tile_number_t *buckets;
    uint32_t bucket_mask;
    const surface_t *surfaces;
    bool is_full; /* of tiles in use, until the next frame */

    int32_t allowance; /* texels that may still be painted for this picture */
    int32_t reserve;   /* of the allowance, for tiles that are missing */
    int32_t texels_painted;

    /* A tile that is too large for one picture's allowance is painted over several. */
    tile_number_t slow_tile;
    int slow_row;
    bool slow_is_blank; /* and so cannot be shown meanwhile */
    int32_t large_cost;
} tile_cache_t;

#define TILE_CACHE_UNHURRIED INT32_MAX

bool tile_cache_create(tile_cache_t *cache, arena_t *memory, const level_t *level, int pixels);

/* `allowance` is how many texels this picture has time to paint. */
void tile_cache_begin(tile_cache_t *cache, const tile_source_t *source, int32_t allowance);

/* Where the eye is, in the space of the surfaces whose tiles are asked for next. */
static inline void tile_cache_look_from(tile_cache_t *cache, vec3_t eye)
{
    for (int i = 0; i < 3; i++)
        cache->eye[i] = eye.axis[i] >> FIX_BITS;
}

/* The tile at `place`, which may still be blank. When this picture has had its share of painting,
 * it is a coarser one that holds the place, and is painted late only if it `is_needed`. NULL if
 * there is no time or no room. */
tile_t *tile_cache_get(tile_cache_t *cache, tile_place_t place, bool is_needed);

/* The same, but never a coarser one. */
tile_t *tile_cache_get_exactly(tile_cache_t *cache, tile_place_t place, bool is_needed);

static inline bool tile_is_at(const tile_t *tile, tile_place_t place)
{
    return tile->square == place.square && tile->surface == place.surface;
}

/* The farthest that the eye has moved along any axis since the tile was painted. */
static inline int32_t tile_eye_travel(const tile_cache_t *cache, const tile_t *tile)
{
    return (int32_t)int_max(int_max((int32_t)fix_abs(cache->eye[0] - tile->eye[0]),
                                    (int32_t)fix_abs(cache->eye[1] - tile->eye[1])),
                            (int32_t)fix_abs(cache->eye[2] - tile->eye[2]));
}

/* tile_cache_use, for a tile whose fog is out of date. */
bool tile_cache_use_stale(tile_cache_t *cache, tile_t *tile, bool is_needed);

/* Keeps a tile for this picture. False if its fog is too wrong to show, with no time to paint. */
static inline bool tile_cache_use(tile_cache_t *cache, tile_t *tile, bool is_needed)
{
    if (tile->last_used == cache->frame)
        return true;
    if (tile_eye_travel(cache, tile) > tile->leeway || tile->haze_hash != cache->haze_hash)
        return tile_cache_use_stale(cache, tile, is_needed);
    tile->last_used = cache->frame;
    return true;
}

#endif
