#include "render/tile_cache.h"

#define POOL_BASE_TEXELS (3 << 17)
#define POOL_TEXELS_A_PIXEL 7
#define TEXELS_A_TILE 128 /* in the mean, at the least; past that, tiles keep spare room */
#define LINE_BYTES 32

#define TILE_OVERHEAD 160 /* the cost of starting a tile, in texels */
#define STALE_LEEWAYS 4   /* past this, a tile's fog is too wrong to show */
#define LEAST_SLOW_TEXELS 4500
#define COARSER_BY 2
#define FIRST_IN_POOL 1

_Static_assert(sizeof(tile_t) == LINE_BYTES, "a tile's record fills a cache line");

static void *allocate_lines(arena_t *memory, size_t bytes)
{
    char *start = arena_alloc(memory, bytes + LINE_BYTES, 1);
    return start ? start + -(uintptr_t)start % LINE_BYTES : NULL;
}

bool tile_cache_create(tile_cache_t *cache, arena_t *memory, const level_t *level, int pixels)
{
    int texels = POOL_BASE_TEXELS + pixels * POOL_TEXELS_A_PIXEL;
    int count = int_min(texels / TEXELS_A_TILE, UINT16_MAX);
    uint32_t buckets = 1U << bit_length((uint32_t)count / 2);
    *cache = (tile_cache_t){
        .tiles = allocate_lines(memory, (size_t)count * sizeof(tile_t)),
        .pool = allocate_lines(memory, (size_t)texels * sizeof(pixel_t)),
        .rover = FIRST_IN_POOL,
        .never_used = FIRST_IN_POOL + 1,
        .tile_count = (tile_number_t)count,
        .buckets = ARENA_NEW(memory, tile_number_t, buckets),
        .bucket_mask = buckets - 1,
        .surfaces = level->surfaces.items,
    };
    if (!cache->tiles || !cache->pool || !cache->buckets)
        return false;
    cache->tiles[0].first_texel = (uint32_t)texels;
    return true;
}

/* The link that points at the tile, or the empty one at the end of its bucket. */
static tile_number_t *find_link(const tile_cache_t *cache, tile_place_t place)
{
    uint32_t key = place.surface + place.square * 0x4001U;
    tile_number_t *link = &cache->buckets[key * 0x9e3779b1U >> 16 & cache->bucket_mask];
    while (*link && !tile_is_at(&cache->tiles[*link], place))
        link = &cache->tiles[*link].same_bucket;
    return link;
}

static uint32_t room_of(const tile_cache_t *cache, const tile_t *block)
{
    return cache->tiles[block->next_in_pool].first_texel - block->first_texel;
}

static bool is_in_use(const tile_cache_t *cache, const tile_t *block)
{
    return block->square && (uint16_t)(cache->frame - block->last_used) < 2;
}

static void evict(const tile_cache_t *cache, tile_t *block)
{
    if (block->square)
        *find_link(cache, (tile_place_t){block->surface, block->square}) = block->same_bucket;
    block->square = 0;
}

/* Frees `block` and joins those that follow to it, until it is large enough or cannot grow. */
static bool grow(tile_cache_t *cache, tile_t *block, uint32_t texels)
{
    evict(cache, block);
    while (room_of(cache, block) < texels) {
        tile_number_t number = block->next_in_pool;
        tile_t *next = &cache->tiles[number];
        if (!number || is_in_use(cache, next))
            return false;
        evict(cache, next);
        block->next_in_pool = next->next_in_pool;
        next->next_in_pool = cache->spare;
        cache->spare = number;
    }
    return true;
}

/* Makes a free block of the room that `block` does not need, if there is a record for it. */
static void trim(tile_cache_t *cache, tile_t *block, uint32_t texels)
{
    if (room_of(cache, block) == texels ||
        (!cache->spare && cache->never_used == cache->tile_count))
        return;
    tile_number_t number = cache->spare ? cache->spare : cache->never_used++;
    tile_t *rest = &cache->tiles[number];
    cache->spare = rest->next_in_pool;
    rest->first_texel = block->first_texel + texels;
    rest->next_in_pool = block->next_in_pool;
    block->next_in_pool = number;
}

static tile_t *allocate(tile_cache_t *cache, uint32_t texels)
{
    for (int64_t unsearched = cache->is_full ? 0 : cache->tiles[0].first_texel; unsearched > 0;) {
        tile_t *block = &cache->tiles[cache->rover];
        bool fits = !is_in_use(cache, block) && grow(cache, block, texels);
        if (fits)
            trim(cache, block, texels);
        cache->rover = block->next_in_pool ? block->next_in_pool : FIRST_IN_POOL;
        if (fits)
            return block;
        unsearched -= room_of(cache, block);
    }
    cache->is_full = true;
    return NULL;
}

static int32_t painting_cost(const tile_cache_t *cache, tile_place_t place)
{
    const surface_t *surface = &cache->surfaces[place.surface];
    int32_t texels = tile_extent(surface, place.square, 0) * tile_extent(surface, place.square, 1);
    return texels + (tile_has_narrow_cells(surface, place.square) ? texels * 3 / 4 : 0) +
           TILE_OVERHEAD;
}

static void paint_slow_tile(tile_cache_t *cache, const tile_source_t *source)
{
    tile_t *tile = &cache->tiles[cache->slow_tile];
    const int32_t cost = painting_cost(cache, (tile_place_t){tile->surface, tile->square});
    const int32_t time =
        int_clamp(cache->allowance / 2, LEAST_SLOW_TEXELS, 2 * TILE_SIDE * TILE_SIDE);
    const int top = cache->slow_row;
    const int rows =
        int_clamp(tile->height * time / cost & -CELL_HEIGHT, CELL_HEIGHT, tile->height - top);
    tile_paint(tile, cache->pool, source, top, cache->slow_row = top + rows);
    tile->last_used = cache->frame;
    cache->texels_painted = rows * tile->width;
    cache->allowance -= int_min(cost * rows / tile->height, cache->allowance / 2);
    if (cache->slow_row == tile->height) {
        atomic_store_explicit(&tile->state, TILE_PAINTED, memory_order_relaxed);
        cache->slow_tile = 0;
    }
}

void tile_cache_begin(tile_cache_t *cache, const tile_source_t *source, int32_t allowance)
{
    const haze_t *haze = source->haze;
    /* Skipping a frame frees the last picture's tiles too. */
    bool is_unhurried = allowance == TILE_CACHE_UNHURRIED;
    cache->frame = (uint16_t)(cache->frame + (is_unhurried || cache->is_full ? 2 : 1));
    cache->is_full = false;
    cache->haze_hash = (uint16_t)(haze->hash ^ haze->hash >> 16);
    tile_cache_look_from(cache, haze->eye);
    cache->allowance = allowance;
    cache->large_cost = allowance / 2;
    cache->texels_painted = 0;
    if (cache->slow_tile)
        paint_slow_tile(cache, source);
    cache->reserve = is_unhurried ? 0 : cache->allowance - cache->allowance / 4;
}

typedef enum {
    PACE_NEVER,
    PACE_SLOW,
    PACE_AT_ONCE,
} pace_t;

static pace_t pace_for(const tile_cache_t *cache, tile_place_t place)
{
    if (cache->allowance <= TILE_OVERHEAD && cache->slow_tile)
        return PACE_NEVER;
    const int32_t cost = painting_cost(cache, place);
    return cost <= cache->allowance                        ? PACE_AT_ONCE
           : cost > cache->large_cost && !cache->slow_tile ? PACE_SLOW
                                                           : PACE_NEVER;
}

/* A tile that is painted slowly keeps its old texels meanwhile, if it has any. */
static void schedule_painting(tile_cache_t *cache, tile_t *tile, pace_t pace)
{
    const tile_number_t number = (tile_number_t)(tile - cache->tiles);
    tile->haze_hash = cache->haze_hash;
    for (int i = 0; i < 3; i++)
        tile->eye[i] = (int16_t)cache->eye[i];
    if (pace == PACE_SLOW) {
        cache->slow_tile = number;
        cache->slow_row = 0;
        cache->slow_is_blank = false;
        return;
    }
    cache->slow_tile = cache->slow_tile == number ? 0 : cache->slow_tile;
    atomic_store_explicit(&tile->state, TILE_BLANK, memory_order_relaxed);
    cache->allowance -= painting_cost(cache, (tile_place_t){tile->surface, tile->square});
    cache->texels_painted += tile->width * tile->height;
}

static tile_t *add_tile(tile_cache_t *cache, tile_place_t place, pace_t pace)
{
    const surface_t *surface = &cache->surfaces[place.surface];
    int width = tile_extent(surface, place.square, 0);
    int height = tile_extent(surface, place.square, 1);
    tile_t *tile = allocate(cache, (uint32_t)(tile_pitch(width) * height));
    if (!tile)
        return NULL;
    *find_link(cache, place) = (tile_number_t)(tile - cache->tiles);
    tile->same_bucket = 0;
    tile->last_used = cache->frame;
    tile->surface = place.surface;
    tile->square = (uint16_t)place.square;
    tile->width = (uint8_t)width;
    tile->height = (uint8_t)height;
    atomic_store_explicit(&tile->state, TILE_BLANK, memory_order_relaxed);
    schedule_painting(cache, tile, pace);
    cache->slow_is_blank |= pace == PACE_SLOW;
    return tile;
}

bool tile_cache_use_stale(tile_cache_t *cache, tile_t *tile, bool is_needed)
{
    const bool is_urgent = tile_eye_travel(cache, tile) > tile->leeway * STALE_LEEWAYS;
    pace_t pace = is_urgent || cache->allowance > cache->reserve
                      ? pace_for(cache, (tile_place_t){tile->surface, tile->square})
                      : PACE_NEVER;
    if (is_urgent && pace == PACE_NEVER) {
        if (!is_needed)
            return false;
        pace = PACE_AT_ONCE;
    }
    if (pace != PACE_NEVER)
        schedule_painting(cache, tile, pace);
    tile->last_used = cache->frame;
    return true;
}

tile_t *tile_cache_get_exactly(tile_cache_t *cache, tile_place_t place, bool is_needed)
{
    const tile_number_t number = *find_link(cache, place);
    if (!number) {
        const pace_t pace = is_needed ? PACE_AT_ONCE : pace_for(cache, place);
        tile_t *tile = pace == PACE_NEVER ? NULL : add_tile(cache, place, pace);
        return pace == PACE_AT_ONCE ? tile : NULL;
    }
    tile_t *tile = &cache->tiles[number];
    if (number != cache->slow_tile || !cache->slow_is_blank)
        return tile_cache_use(cache, tile, is_needed) ? tile : NULL;
    if (is_needed)
        schedule_painting(cache, tile, PACE_AT_ONCE);
    return is_needed ? tile : NULL;
}

tile_t *tile_cache_get(tile_cache_t *cache, tile_place_t place, bool is_needed)
{
    int mip = square_mip(place.square);
    for (int coarsest = int_min(mip + COARSER_BY, TEXTURE_MIPS - 1); mip <= coarsest; mip++) {
        tile_t *tile = tile_cache_get_exactly(cache, place, is_needed && mip == coarsest);
        if (tile)
            return tile;
        place.square = tile_square(mip + 1, square_start(place.square, 0) / TILE_SIDE / 2,
                                   square_start(place.square, 1) / TILE_SIDE / 2);
    }
    return NULL;
}
