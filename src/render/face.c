#include "render/face.h"

#include <string.h>

/* A face is edge-on to an eye that is nearer its plane than this. */
#define MIN_HEIGHT (1 << (VIEW_BITS - 4))

/* These are logarithms. A mip level is used until its texels shrink to 2^-MIP_BIAS of a pixel. A
 * slanted face goes by its area in the picture, up to a limit. */
#define MIP_BIAS (1 << LOG_BITS >> 1)
#define MAX_SLANT (3 << LOG_BITS >> 1)

#define FLAT_SIDE 4 /* texels: a surface no larger than this is one colour */

/* A face may stray this far over a tile's border without being cut. */
#define TEXEL_SLACK (FIX_ONE / 16)

typedef struct {
    const face_pass_t *face_pass;
    const surface_t *surface;
    int32_t height;
    int32_t log_height;
    int32_t log_scale; /* what to add to the log of a view z to get the mip level */
} job_t;

bool face_pass_prepare(face_pass_t *face_pass, arena_t *memory)
{
    const level_t *level = face_pass->level;
    face_pass->log_texel_sizes = ARENA_NEW(memory, int16_t, level->surfaces.count + 1);
    for (uint32_t i = 0; face_pass->log_texel_sizes && i < level->surfaces.count; i++) {
        int32_t sum = 0;
        for (int axis = 0; axis < 2; axis++) {
            vec3_t step = level->surfaces.items[i].step[axis];
            sum += log2_rough((uint32_t)(vec3_dot_wide(step, step) >> FIX_BITS) | 1);
        }
        face_pass->log_texel_sizes[i] = (int16_t)(sum / 4 - (FIX_BITS / 2 << LOG_BITS));
    }
    face_pass->recent = ARENA_NEW(memory, recent_t, 1);
    if (!face_pass->log_texel_sizes || !face_pass->recent)
        return false;
    face_pass->recent->serials = ARENA_NEW(memory, uint32_t, level->vertices.count + 1);
    return face_pass->recent->serials;
}

void face_pass_begin(face_pass_t *face_pass)
{
    recent_t *recent = face_pass->recent;
    face_pass->fog_end = fix_mul(face_pass->haze->end << VIEW_BITS, face_pass->frame->view.z_scale);
    if (recent->next_serial > INT32_MAX) {
        memset(recent->serials, 0, face_pass->level->vertices.count * sizeof *recent->serials);
        recent->next_serial = 0;
    }
    recent->next_serial += RECENT_CORNERS;
}

static int mip_at(const job_t *job, int32_t z)
{
    int32_t log_z = log2_rough((uint32_t)z | 1);
    int32_t slant = int_clamp((log_z - job->log_height) / 2, 0, MAX_SLANT);
    return int_clamp((log_z + slant + job->log_scale) >> LOG_BITS, 0, TEXTURE_MIPS - 1);
}

/* In texels of mip level 0, with one bit of fraction dropped so that the offset cannot overflow. */
static ALWAYS_INLINE wide_t texel_of(const surface_t *surface, const vec3_t *point, int axis)
{
    const vec3_t *origin = &surface->origin;
    vec3_t offset = vec3((point->x >> 1) - (origin->x >> 1), (point->y >> 1) - (origin->y >> 1),
                         (point->z >> 1) - (origin->z >> 1));
    return vec3_dot_wide(surface->axis[axis], offset) >> (FIX_BITS - 1);
}

static void texture_patch(const job_t *job, patch_t *patch, tile_t *tile)
{
    const view_t *view = &job->face_pass->frame->view;
    const surface_t *surface = job->surface;
    tile_place_t place = tile->place;
    const fix16_t eye_texel[2] = {
        (fix16_t)((texel_of(surface, &view->eye, 0) >> place.mip) -
                  (wide_t)place.column * TILE_SIDE * FIX_ONE),
        (fix16_t)((texel_of(surface, &view->eye, 1) >> place.mip) -
                  (wide_t)place.row * TILE_SIDE * FIX_ONE),
    };
    patch->tile = tile;
    patch->texels = tile->texels;
    patch->width = tile->width;
    patch->height = tile->height;
    patch_map(patch, view, &surface->plane.normal, surface->axis, place.mip, job->height,
              eye_texel);
}

static void draw_part(const job_t *job, const ring_t *ring, const pixel_rect_t *bounds,
                      int32_t nearest, tile_place_t place)
{
    const face_pass_t *face_pass = job->face_pass;
    const surface_t *surface = job->surface;
    patch_t *patch = patch_begin(face_pass->frame, ring, *bounds);
    if (!patch)
        return;
    patch->plane = surface->look & SURFACE_SHOWS_SKY ? NULL : &surface->plane;
    patch->nearest = nearest;
    if (!patch->plane || nearest >= face_pass->fog_end) {
        patch->colour = pixel_from_colour(face_pass->haze->colour);
        return;
    }
    bool is_small = int_max(surface->size[0], surface->size[1]) <= FLAT_SIDE << place.mip;
    tile_t *tile = is_small ? NULL : tile_cache_get(face_pass->tiles, place);
    if (tile)
        texture_patch(job, patch, tile);
    else
        patch->colour = tile_flat_colour(surface, face_pass->level,
                                         face_pass->textures[surface->texture], face_pass->haze);
}

/* False if the ring is hidden. Otherwise bounds->top is the first row on which it may show. */
static ALWAYS_INLINE bool may_show(const frame_t *frame, const ring_t *ring, pixel_rect_t *bounds,
                                   int32_t *nearest)
{
    *bounds = outline_bounds(ring, nearest);
    if (bounds->left >= bounds->right)
        return false;
    bounds->top = coverage_first_open_row(&frame->coverage, *bounds);
    return bounds->top < bounds->bottom;
}

/* The first and the last whole texel that a ring touches. */
static void texel_range(const job_t *job, const ring_t *ring, int axis, int32_t *low, int32_t *high)
{
    fix16_t least = ring->corners[0]->texel[axis], most = least;
    for (int i = 1; i < ring->count; i++) {
        least = int_min(least, ring->corners[i]->texel[axis]);
        most = int_max(most, ring->corners[i]->texel[axis]);
    }
    int32_t last = job->surface->size[axis] - 1;
    *low = int_clamp((least + TEXEL_SLACK) >> FIX_BITS, 0, last);
    *high = int_clamp((most - TEXEL_SLACK) >> FIX_BITS, *low, last);
}

/* Each cut is at the largest power of two that the ring straddles, so the recursion is shallow. */
static void draw_in_tiles(const job_t *job, const ring_t *ring, const pixel_rect_t *bounds,
                          int32_t nearest)
{
    int32_t low[2], high[2];
    for (int axis = 0; axis < 2; axis++)
        texel_range(job, ring, axis, &low[axis], &high[axis]);
    int axis = (low[1] ^ high[1]) > (low[0] ^ high[0]);
    int bits = bit_length((uint32_t)(low[axis] ^ high[axis]));
    int mip = mip_at(job, nearest), shift = TILE_SHIFT + mip;
    if (bits <= shift || nearest >= job->face_pass->fog_end) {
        tile_place_t place = {job->surface, (uint8_t)mip, (uint8_t)(low[0] >> shift),
                              (uint8_t)(low[1] >> shift)};
        draw_part(job, ring, bounds, nearest, place);
        return;
    }
    const frame_t *frame = job->face_pass->frame;
    ring_t parts[2];
    corner_t spare[2];
    int32_t border = high[axis] >> (bits - 1) << (bits - 1);
    ring_split(ring, axis, border * FIX_ONE, parts, spare, &frame->view);
    pixel_rect_t part_bounds;
    for (int i = 0; i < 2; i++)
        if (parts[i].count >= 3 && may_show(frame, &parts[i], &part_bounds, &nearest))
            draw_in_tiles(job, &parts[i], &part_bounds, nearest);
}

static bool fits_one_tile(const job_t *job, int mip)
{
    const surface_t *surface = job->surface;
    return int_max(surface->size[0], surface->size[1]) <= TILE_SIDE << mip ||
           surface->look & SURFACE_SHOWS_SKY;
}

static void find_texels(const face_pass_t *face_pass, const face_t *face, const ring_t *ring)
{
    const level_t *level = face_pass->level;
    const surface_t *surface = &level->surfaces.items[face->surface];
    const uint32_t *indices = &level->corners.items[face->first_corner];
    for (int i = 0; i < ring->count; i++) {
        const vec3_t *vertex = &level->vertices.items[indices[i]];
        fix16_t u = (fix16_t)texel_of(surface, vertex, 0),
                v = (fix16_t)texel_of(surface, vertex, 1);
        ring->corners[i]->texel[0] = int_clamp(u, 0, SURFACE_MAX_TEXELS * FIX_ONE);
        ring->corners[i]->texel[1] = int_clamp(v, 0, SURFACE_MAX_TEXELS * FIX_ONE);
    }
}

/* `ring` is the face once clipped, and has texel coordinates if it was. */
static NEVER_INLINE void draw_showing(const face_pass_t *face_pass, const face_t *face,
                                      int32_t height, const ring_t *ring,
                                      const pixel_rect_t *bounds, int32_t nearest, bool was_clipped)
{
    const view_t *view = &face_pass->frame->view;
    const job_t job = {face_pass, &face_pass->level->surfaces.items[face->surface], height,
                       log2_rough((uint32_t)height) + view->log_z_scale,
                       (1 << LOG_BITS) - MIP_BIAS - (VIEW_BITS << LOG_BITS) - view->log_z_scale -
                           view->log_focal_length - face_pass->log_texel_sizes[face->surface]};
    int mip = mip_at(&job, nearest);
    if (fits_one_tile(&job, mip)) {
        draw_part(&job, ring, bounds, nearest, (tile_place_t){job.surface, (uint8_t)mip, 0, 0});
        return;
    }
    if (!was_clipped)
        find_texels(face_pass, face, ring);
    draw_in_tiles(&job, ring, bounds, nearest);
}

static NEVER_INLINE void bring_into_view(const view_t *view, const vec3_t *vertex, corner_t *corner)
{
    view_transform(view, vertex, corner);
    if (!corner->outside)
        view_project(view, corner);
}

/* Gives the sides of the view that any corner is beyond, and in the bits above, all of them. */
static NEVER_INLINE uint32_t gather_corners(const face_pass_t *face_pass, const face_t *face,
                                            ring_t *ring)
{
    recent_t *recent = face_pass->recent;
    const uint32_t *index = &face_pass->level->corners.items[face->first_corner];
    uint32_t *serials = recent->serials;
    /* An older corner could be overwritten by one of this face's own. */
    const uint32_t oldest = recent->next_serial - (RECENT_CORNERS - LEVEL_MAX_FACE_CORNERS);
    uint32_t any = 0, all = OUT_ALL;
    ring->count = (int)face->corner_count;
    corner_t **next = ring->corners, *const *end = next + ring->count;
    do {
        uint32_t vertex = *index++, serial = serials[vertex];
        corner_t *corner = &recent->corners[serial % RECENT_CORNERS];
        if (serial < oldest) {
            serials[vertex] = serial = recent->next_serial++;
            corner = &recent->corners[serial % RECENT_CORNERS];
            bring_into_view(&face_pass->frame->view, &face_pass->level->vertices.items[vertex],
                            corner);
        }
        any |= corner->outside;
        all &= corner->outside;
        *next++ = corner;
    } while (next < end);
    return all << VIEW_SIDES | any;
}

static ALWAYS_INLINE void draw_face(const face_pass_t *face_pass, const face_t *face,
                                    int32_t height)
{
    ring_t ring;
    corner_t spare[CLIP_NEW_CORNERS];
    uint32_t outside = gather_corners(face_pass, face, &ring);
    if (outside) {
        if (outside > OUT_ALL)
            return;
        find_texels(face_pass, face, &ring);
        if (!ring_clip(&ring, outside, spare, &face_pass->frame->view))
            return;
    }
    pixel_rect_t bounds;
    int32_t nearest;
    if (may_show(face_pass->frame, &ring, &bounds, &nearest))
        draw_showing(face_pass, face, height, &ring, &bounds, nearest, outside);
}

void faces_draw(const face_pass_t *face_pass, const face_t *faces, uint32_t count)
{
    const surface_t *surfaces = face_pass->level->surfaces.items;
    const view_t *view = &face_pass->frame->view;
    for (const face_t *face = faces; face < faces + count; face++) {
        int32_t height = view_height_over(view, &surfaces[face->surface].plane);
        if (height >= MIN_HEIGHT)
            draw_face(face_pass, face, height);
    }
    frame_publish(face_pass->frame);
}
