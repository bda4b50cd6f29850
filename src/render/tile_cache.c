#include "render/tile_cache.h"

#define POOL_BASE_BYTES (3 * MEBIBYTE / 2)
#define POOL_BYTES_A_PIXEL 16
#define BYTES_A_BUCKET 256
#define BLOCK_ALIGNMENT 32 /* a cache line */

#define BASE_ALLOWANCE 18000 /* texels to paint in a frame, and one more for so many pixels */
#define PIXELS_A_PAINTED_TEXEL 4
#define EASY_PATCHES 200 /* a view with more leaves less time to paint */
#define TILE_OVERHEAD 96 /* the cost of starting a tile, in texels */
#define PATCH_COST 150   /* of laying out a patch, in texels */
#define STALE_LEEWAYS 4  /* past this, a tile's fog is too wrong to show */
#define COARSER_BY 2

static tile_t *block_at(void *address)
{
    return address;
}

bool tile_cache_create(tile_cache_t *cache, arena_t *memory, const level_t *level, int pixels)
{
    size_t bytes = POOL_BASE_BYTES + (size_t)pixels * POOL_BYTES_A_PIXEL;
    bytes -= bytes % BLOCK_ALIGNMENT;
    uint32_t buckets = 1;
    while (buckets * 2 <= bytes / BYTES_A_BUCKET)
        buckets *= 2;
    *cache = (tile_cache_t){
        .pool = arena_alloc(memory, bytes, 1),
        .buckets = ARENA_NEW(memory, tile_t *, buckets),
        .bucket_mask = buckets - 1,
        .surfaces = level->surfaces.items,
        .usual_allowance = BASE_ALLOWANCE + pixels / PIXELS_A_PAINTED_TEXEL,
    };
    if (!cache->pool || !cache->buckets)
        return false;
    cache->pool_end = cache->pool + bytes;
    cache->rover = block_at(cache->pool);
    cache->rover->bytes = (uint32_t)bytes;
    return true;
}

void tile_cache_begin(tile_cache_t *cache, const haze_t *haze, bool unhurried, int last_patches)
{
    /* Skipping a frame frees the last picture's tiles too. */
    cache->frame += unhurried || cache->is_full ? 2 : 1;
    cache->is_full = false;
    cache->haze = haze;
    int32_t crowding = int_max(last_patches - EASY_PATCHES, 0) * PATCH_COST;
    int32_t allowance = int_max(cache->usual_allowance - crowding, cache->usual_allowance / 4);
    cache->allowance = unhurried ? INT32_MAX : allowance;
    cache->reserve = allowance - allowance / 4;
    cache->texels_painted = 0;
}

/* The link that points at the tile, or the empty one at the end of its bucket. */
static tile_t **find_link(const tile_cache_t *cache, tile_place_t place)
{
    uint32_t where = (place.column * 128U + place.row) * TEXTURE_MIPS + place.mip;
    uint32_t key = (uint32_t)(place.surface - cache->surfaces) + where * 0x4001U;
    tile_t **link = &cache->buckets[key * 0x9e3779b1U >> 14 & cache->bucket_mask];
    for (const tile_t *tile = *link; tile; tile = *link) {
        if (tile->place.surface == place.surface && tile->place.mip == place.mip &&
            tile->place.column == place.column && tile->place.row == place.row)
            break;
        link = &(*link)->same_bucket;
    }
    return link;
}

static tile_t *block_after(const tile_cache_t *cache, tile_t *block)
{
    uint8_t *next = (uint8_t *)block + block->bytes;
    return block_at(next == cache->pool_end ? cache->pool : next);
}

static bool is_in_use(const tile_cache_t *cache, const tile_t *block)
{
    return block->place.surface && cache->frame - block->last_used < 2;
}

static void evict(const tile_cache_t *cache, tile_t *block)
{
    if (block->place.surface)
        *find_link(cache, block->place) = block->same_bucket;
    block->place.surface = NULL;
}

/* Frees `block` and joins those that follow to it, until it is large enough or cannot grow. */
static bool grow(const tile_cache_t *cache, tile_t *block, uint32_t bytes)
{
    evict(cache, block);
    while (block->bytes < bytes) {
        tile_t *next = block_after(cache, block);
        if (next <= block || is_in_use(cache, next))
            return false;
        evict(cache, next);
        block->bytes += next->bytes;
    }
    return true;
}

/* Sizes are those of a 64-bit CPU on every CPU, so that all evict the same tiles. */
static tile_t *allocate(tile_cache_t *cache, int texels)
{
    enum {
        HEADER_BYTES = 3 * BLOCK_ALIGNMENT,
    };
    _Static_assert(sizeof(tile_t) <= HEADER_BYTES, "a tile's header must fit");
    uint32_t bytes = HEADER_BYTES + (uint32_t)texels * (uint32_t)sizeof(pixel_t);
    ptrdiff_t unsearched = cache->is_full ? 0 : cache->pool_end - cache->pool;
    for (tile_t *block = cache->rover; unsearched > 0; block = block_after(cache, block)) {
        if (!is_in_use(cache, block) && grow(cache, block, bytes)) {
            if (block->bytes - bytes >= HEADER_BYTES) {
                *block_at((uint8_t *)block + bytes) = (tile_t){.bytes = block->bytes - bytes};
                block->bytes = bytes;
            }
            cache->rover = block_after(cache, block);
            return block;
        }
        cache->rover = block;
        unsearched -= (ptrdiff_t)block->bytes;
    }
    cache->is_full = true;
    return NULL;
}

static int32_t painting_cost(tile_place_t place)
{
    int32_t texels = tile_extent(place, 0) * tile_extent(place, 1);
    return texels + (tile_has_narrow_cells(place) ? texels * 3 / 4 : 0) + TILE_OVERHEAD;
}

/* The first tile of a picture is always painted, so that a costly one does not wait for ever. */
static bool has_time_for(const tile_cache_t *cache, tile_place_t place)
{
    return cache->texels_painted == 0 || painting_cost(place) <= cache->allowance;
}

static void schedule_painting(tile_cache_t *cache, tile_t *tile)
{
    tile_prepare(tile, cache->haze);
    cache->allowance -= painting_cost(tile->place);
    cache->texels_painted += tile->width * tile->height;
}

static tile_t *add_tile(tile_cache_t *cache, tile_place_t place)
{
    int width = tile_extent(place, 0), height = tile_extent(place, 1);
    tile_t *tile = allocate(cache, width * height);
    if (!tile)
        return NULL;
    *find_link(cache, place) = tile;
    tile->same_bucket = NULL;
    tile->last_used = cache->frame;
    tile->place = place;
    tile->width = (uint8_t)width;
    tile->height = (uint8_t)height;
    schedule_painting(cache, tile);
    return tile;
}

/* The farthest that the eye has moved along any axis since the tile was painted. */
static int32_t eye_travel(const tile_t *tile, const haze_t *haze)
{
    vec3_t offset = haze_offset(haze, tile->eye);
    return (int32_t)int_max(int_max((int32_t)fix_abs(offset.x), (int32_t)fix_abs(offset.y)),
                            (int32_t)fix_abs(offset.z));
}

/* False if the tile's fog is too wrong to show, and there is no time to paint it. */
static bool freshen(tile_cache_t *cache, tile_t *tile, bool must)
{
    if (tile->last_used == cache->frame)
        return true;
    int32_t travel = eye_travel(tile, cache->haze);
    if (travel > tile->leeway || tile->haze_hash != cache->haze->hash) {
        bool is_urgent = travel > tile->leeway * STALE_LEEWAYS;
        bool has_time = has_time_for(cache, tile->place);
        if (is_urgent ? has_time || must : has_time && cache->allowance > cache->reserve)
            schedule_painting(cache, tile);
        else if (is_urgent)
            return false;
    }
    tile->last_used = cache->frame;
    return true;
}

tile_t *tile_cache_get(tile_cache_t *cache, tile_place_t place)
{
    for (int coarsest = int_min(place.mip + COARSER_BY, TEXTURE_MIPS - 1);; place.mip++) {
        bool must = place.mip == coarsest;
        tile_t *tile = *find_link(cache, place);
        if (tile && freshen(cache, tile, must))
            return tile;
        if (!tile && (must || has_time_for(cache, place)))
            return add_tile(cache, place);
        place.column /= 2;
        place.row /= 2;
    }
}
