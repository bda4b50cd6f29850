#include "render/dress.h"

#include "render/colour.h"

/* These are logarithms. A mip level is used until the texels shrink to
 * 2^-MIP_BIAS of a pixel. A slanted face goes by its area in the picture, up to a limit. */
#define LOG_ONE (1 << LOG_BITS)
#define MIP_BIAS (LOG_ONE / 4)
#define MAX_SLANT (3 * LOG_ONE / 2)

/* So are these, of pixels. In the thickest fog, a face can be FOG_DETAIL times as large and still
 * be one colour. One of NEEDY_AREA gets a texture even when there is no time. */
#define FOG_DETAIL (3 * LOG_ONE / 2)
#define NEEDY_AREA (8 * LOG_ONE)

/* In a crowded picture, a face of less than SPECK_AREA is left out. A coarseness of 256 doubles the
 * flat area and that of a speck this many times. */
#define SPECK_AREA (-3 * LOG_ONE / 2)
#define COARSE_FLATS 2
#define COARSE_SPECKS 3

/* A rope or a far post costs a span on each row, and shows little of a texture. */
#define THIN_FACE F16(8) /* in pixels, from a coarseness of 256 */

/* From 128 to 256, what is in fog loses more: specks by this many FOG_DETAILs,
 * and textures by half a mip level. */
#define FOG_SPECKS 3

/* From this coarseness on, every texture is a little blurred, and so less of it is fetched. */
#define BLUR_FROM 192

/* With fewer texels than about this across the picture, a long run's rounding would show. */
#define LONG_RUN_TEXELS 64

void dress_begin(face_pass_t *pass, int coarseness)
{
    const view_t *view = &pass->frame->view;
    const haze_t *haze = pass->haze;
    pass->fog_start = fix_mul(haze->start << VIEW_BITS, view->z_scale);
    pass->fog_end = fix_mul(haze->end << VIEW_BITS, view->z_scale);
    pass->per_fog = reciprocal_mul(
        FOG_DETAIL * 4,
        reciprocal_rough((uint32_t)int_max(pass->fog_end - pass->fog_start, FIX_ONE)), 30);
    pass->fog_colour = pixel_from_colour(haze->colour);
    const int32_t log_unit = VIEW_BITS * LOG_ONE + view->log_z_scale;
    pass->log_mip_scale =
        LOG_ONE - MIP_BIAS + int_max(coarseness - BLUR_FROM, 0) - log_unit - view->log_focal_length;
    pass->log_area_scale = 2 * (view->log_focal_length + log_unit);
    pass->log_more_flat = coarseness * coarseness * COARSE_FLATS / LOG_ONE;
    pass->log_speck_area = coarseness == 0 ? INT32_MIN / 2
                                           : SPECK_AREA + coarseness * COARSE_SPECKS -
                                                 pass->log_area_scale - view->log_z_scale;
    const int excess = int_max(2 * coarseness - LOG_ONE, 0);
    pass->specks_per_fog = (int32_t)((int64_t)pass->per_fog * excess * FOG_SPECKS / LOG_ONE);
    pass->thinnest = int_min(coarseness, LOG_ONE) * (THIN_FACE / LOG_ONE);
    pass->far_blur = excess / 2;
    pass->log_long_runs = log2_rough(LONG_RUN_TEXELS) - log2_rough((uint32_t)view->width);
}

static fix16_t flow_of(const face_pass_t *pass, const sighting_t *seen)
{
    return seen->look->flows ? pass->flow : 0;
}

void dress_find_texels(const face_pass_t *pass, const sighting_t *seen)
{
    const surface_t *surface = &pass->surfaces[seen->look->surface];
    for (int i = 0; i < seen->ring.count; i++)
        for (int axis = 0; axis < 2; axis++)
            seen->ring.corners[i]->texel[axis] =
                surface_texel_within(surface, &seen->vertices[seen->corners[i]], axis) +
                (axis ? flow_of(pass, seen) : 0);
}

/* A mip level with LOG_BITS of fraction, not clamped. It goes by a depth a little past the nearest,
 * since each texel that is skipped farther on is memory read for nothing. */
static ALWAYS_INLINE int32_t fine_mip(const face_pass_t *pass, const sighting_t *seen,
                                      const ring_t *ring, int32_t nearest)
{
    const int32_t farthest = ring_farthest(ring);
    int32_t log_z =
        log2_rough((uint32_t)(nearest + int_min((farthest - nearest) / 2, nearest / 16 * 5)) | 1);
    int32_t slant = int_clamp((log_z - seen->log_height) >> 1, 0, MAX_SLANT);
    return log_z + slant + pass->log_mip_scale - seen->look->log_texel_size +
           (nearest > pass->fog_start ? pass->far_blur : 0);
}

static ALWAYS_INLINE int whole_mip(int32_t fine)
{
    return int_clamp(fine >> LOG_BITS, 0, TEXTURE_MIPS - 1);
}

static BUSY pixel_t flat_colour(const face_pass_t *pass, const sighting_t *seen)
{
    const haze_t *haze = pass->haze;
    const vec3_t *one = &seen->vertices[seen->corners[0]];
    const vec3_t *other = &seen->vertices[seen->corners[seen->face->corner_count / 2]];
    const vec3_t middle = vec3((one->x >> 1) + (other->x >> 1), (one->y >> 1) + (other->y >> 1),
                               (one->z >> 1) + (other->z >> 1));
    int32_t fog = haze_fog(haze, haze_distance(haze_offset(haze, middle)));
    uint32_t share = (uint32_t)int_clamp((fog + 4) >> (FOG_BITS - SPREAD_BITS), 0, SPREAD_ONE);
    return pixel_from_scaled(spread_from_pixel(seen->face->colour) * (SPREAD_ONE - share) +
                             spread_from_pixel(pass->fog_colour) * share +
                             spread_from_channels(1, 1, 1) * (SPREAD_ONE / 2));
}

static ALWAYS_INLINE void give_tile(const face_pass_t *pass, patch_t *patch, tile_t *tile,
                                    int32_t fine_mip)
{
    patch->is_magnified = fine_mip < pass->log_long_runs;
    patch->tile = tile;
    patch->texels = pass->tiles->pool + tile->first_texel;
    patch->width = tile->width;
    patch->height = tile->height;
    patch->pitch = (uint8_t)tile_pitch(tile->width);
}

static void map_by_surface(const face_pass_t *pass, patch_t *patch, const tile_t *tile,
                           fix16_t flow)
{
    const view_t *view = &pass->frame->view;
    const surface_t *surface = &pass->surfaces[tile->surface];
    int mip = square_mip(tile->square);
    fix16_t eye_texel[2];
    for (int axis = 0; axis < 2; axis++)
        eye_texel[axis] = (fix16_t)((surface_texel(surface, &view->eye, axis) >> mip) -
                                    (wide_t)square_start(tile->square, axis) * FIX_ONE);
    eye_texel[1] = (fix16_t)((wide_t)eye_texel[1] + (flow >> mip));
    mapping_from_plane(&patch->mapping, view, &surface->plane.normal, surface->axis, mip,
                       int_max(view_height_over(view, &surface->plane), 1), eye_texel);
}

static ALWAYS_INLINE bool map_by_anchors(const sighting_t *seen, patch_t *patch, const tile_t *tile)
{
    const look_t *look = seen->look;
    const int coarser = square_mip(tile->square) - look->mip;
    const int shift = PIN_BITS - ANCHOR_BITS - coarser, within = (1 << coarser) - 1;
    const int32_t left = (look->column & within) << (TILE_SHIFT + ANCHOR_BITS);
    const int32_t top = (look->row & within) << (TILE_SHIFT + ANCHOR_BITS);
    pin_t pins[ANCHORS];
#pragma GCC unroll 3
    for (int i = 0; i < ANCHORS; i++) {
        pins[i] =
            (pin_t){seen->ring.corners[look->anchors[i]], (left + look->texels[i][0]) << shift,
                    (top + look->texels[i][1]) << shift};
        if (pins[i].corner->z / MAPPING_MAX_DEPTH_RATIO >= seen->nearest)
            return false;
    }
    return mapping_from_corners(&patch->mapping, pins);
}

/* With no time to paint, the tile that the face had before is better than a coarser one. */
static NEVER_INLINE tile_t *change_tile(tile_cache_t *cache, look_t *look, tile_place_t place,
                                        bool is_needed)
{
    tile_t *old = &cache->tiles[look->tile], *tile = NULL;
    const int mip = square_mip(old->square);
    if (mip >= look->mip && mip < square_mip(place.square) &&
        tile_is_at(old, look_place(look, mip))) {
        tile = tile_cache_get_exactly(cache, place, false);
        if (!tile && tile_is_at(old, look_place(look, mip)) && tile_cache_use(cache, old, false))
            return old;
    }
    tile = tile ? tile : tile_cache_get(cache, place, is_needed);
    if (tile)
        look->tile = (tile_number_t)(tile - cache->tiles);
    return tile;
}

static ALWAYS_INLINE patch_t *begin_patch(const face_pass_t *pass, const sighting_t *seen,
                                          const ring_t *ring, const pixel_rect_t *bounds,
                                          int32_t nearest)
{
    const bool is_veil = seen->look->is_veil;
    patch_t *patch =
        (is_veil ? patch_begin_veil : patch_begin)(pass->frame, ring, bounds, nearest, seen->face);
    if (patch)
        patch->colour = pass->fog_colour;
    return patch;
}

static ALWAYS_INLINE void end_patch(const face_pass_t *pass, const sighting_t *seen, patch_t *patch)
{
    if (pass->moving)
        moving_patches_take(pass->moving, pass->frame, patch, &seen->ring, seen->look->is_veil);
    else if (seen->look->is_veil)
        veils_take(pass->veils, pass->frame, patch);
    else
        crew_take(pass->crew, patch);
}

static void dress_part(const face_pass_t *pass, const sighting_t *seen, const ring_t *ring,
                       const pixel_rect_t *bounds, int32_t nearest, uint32_t square, int32_t fine)
{
    patch_t *patch = begin_patch(pass, seen, ring, bounds, nearest);
    if (!patch)
        return;
    if (nearest < pass->fog_end) {
        tile_t *tile =
            tile_cache_get(pass->tiles, (tile_place_t){seen->look->surface, square}, true);
        if (tile) {
            give_tile(pass, patch, tile, fine);
            map_by_surface(pass, patch, tile, flow_of(pass, seen));
        } else {
            patch->colour = flat_colour(pass, seen);
        }
    }
    end_patch(pass, seen, patch);
}

/* The first and the last whole texel that a ring touches. */
static void texel_range(const surface_t *surface, const ring_t *ring, int axis, int32_t *low,
                        int32_t *high)
{
    fix16_t least = ring->corners[0]->texel[axis], most = least;
    for (int i = 1; i < ring->count; i++) {
        least = int_min(least, ring->corners[i]->texel[axis]);
        most = int_max(most, ring->corners[i]->texel[axis]);
    }
    int32_t last = surface->size[axis] - 1;
    *low = int_clamp((least + TEXEL_SLACK) >> FIX_BITS, 0, last);
    *high = int_clamp((most - TEXEL_SLACK) >> FIX_BITS, *low, last);
}

/* Each cut is at the largest power of two that the ring straddles, so the recursion is shallow. */
static NEVER_INLINE void dress_in_tiles(const face_pass_t *pass, const sighting_t *seen,
                                        const ring_t *ring, const pixel_rect_t *bounds,
                                        int32_t nearest)
{
    int32_t low[2], high[2];
    for (int axis = 0; axis < 2; axis++)
        texel_range(&pass->surfaces[seen->look->surface], ring, axis, &low[axis], &high[axis]);
    int axis = (low[1] ^ high[1]) > (low[0] ^ high[0]);
    int bits = bit_length((uint32_t)(low[axis] ^ high[axis]));
    int32_t fine = fine_mip(pass, seen, ring, nearest);
    int mip = whole_mip(fine), shift = TILE_SHIFT + mip;
    if (bits <= shift || nearest >= pass->fog_end) {
        dress_part(pass, seen, ring, bounds, nearest,
                   tile_square(mip, low[0] >> shift, low[1] >> shift), fine);
        return;
    }
    ring_t parts[2];
    corner_t spare[2];
    int32_t border = high[axis] >> (bits - 1) << (bits - 1);
    ring_split(ring, axis, border * FIX_ONE, parts, spare, &pass->frame->view);
    pixel_rect_t part_bounds;
    for (int i = 0; i < 2; i++)
        if (parts[i].count >= 3 && ring_may_show(pass->frame, &parts[i], &part_bounds, &nearest))
            dress_in_tiles(pass, seen, &parts[i], &part_bounds, nearest);
}

static ALWAYS_INLINE void dress_whole(const face_pass_t *pass, const sighting_t *seen,
                                      patch_t *patch, int32_t fine, bool is_needed)
{
    tile_cache_t *cache = pass->tiles;
    const tile_place_t place = look_place(seen->look, whole_mip(fine));
    tile_t *tile = &cache->tiles[seen->look->tile];
    if (!tile_is_at(tile, place) || !tile_cache_use(cache, tile, false))
        tile = change_tile(cache, seen->look, place, is_needed);
    if (!tile) {
        patch->colour = flat_colour(pass, seen);
        return;
    }
    give_tile(pass, patch, tile, fine);
    if (seen->is_clipped || !map_by_anchors(seen, patch, tile))
        map_by_surface(pass, patch, tile, 0);
}

/* For the outline that was last traced. A convex one is at least half its width in the middle. */
static ALWAYS_INLINE bool is_thin(const face_pass_t *pass, const sighting_t *seen)
{
    const outline_row_t *row = &pass->frame->outline[(seen->bounds.top + seen->bounds.bottom) / 2];
    return row->right - row->left < pass->thinnest && !seen->look->is_veil;
}

BUSY void dress_face(const face_pass_t *pass, const sighting_t *seen)
{
    const int32_t nearest = seen->nearest;
    const bool is_plain = seen->face->log_flat_area == FACE_SHOWS_SKY || nearest >= pass->fog_end;
    /* No less than its true area, since all of it is taken to be as near as its nearest corner. */
    const int32_t log_area = face_log_area(seen->face) + pass->log_area_scale + seen->log_height -
                             3 * log2_rough((uint32_t)nearest | 1);
    const bool is_flat =
        is_plain || log_area < face_log_flat_area(seen->face) + pass->log_more_flat +
                                   mul_high(int_max(nearest - pass->fog_start, 0), pass->per_fog);
    const int32_t fine = is_flat ? 0 : fine_mip(pass, seen, &seen->ring, nearest);
    if (!is_flat && whole_mip(fine) < seen->look->mip) {
        if (!seen->is_clipped)
            dress_find_texels(pass, seen);
        dress_in_tiles(pass, seen, &seen->ring, &seen->bounds, nearest);
        return;
    }
    patch_t *patch = begin_patch(pass, seen, &seen->ring, &seen->bounds, nearest);
    if (!patch)
        return;
    if (!is_flat && !is_thin(pass, seen))
        dress_whole(pass, seen, patch, fine, log_area >= NEEDY_AREA);
    else if (!is_plain)
        patch->colour = flat_colour(pass, seen);
    end_patch(pass, seen, patch);
}
