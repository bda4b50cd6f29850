/* Decides what a face that shows is filled with: fog, one colour, or tiles of some mip level. A
 * large face is cut up until each part lies within one tile. */
#ifndef RENDER_DRESS_H
#define RENDER_DRESS_H

#include "render/look.h"
#include "render/moving_patches.h"
#include "render/tile_cache.h"

typedef struct {
    frame_t *frame;
    crew_t *crew;
    tile_cache_t *tiles;
    const haze_t *haze;
    const surface_t *surfaces;
    look_t *looks;
    veils_t *veils;
    const moving_patches_t *moving; /* NULL unless a mover is being walked */
    fix16_t flow;                   /* the texels by which water is shifted */

    int32_t fog_start, fog_end; /* view z */
    int32_t per_fog;            /* 2^32 / the view z between them, times FOG_DETAIL */
    pixel_t fog_colour;
    bool ends_at_fog; /* what lies beyond is left out, and not drawn in its colour */
    int32_t log_mip_scale, log_area_scale, log_more_flat;
    int32_t log_speck_area, specks_per_fog;
    fix16_t thinnest;      /* in pixels; a face that is narrower is one colour */
    int32_t far_blur;      /* added to the mip level of what is in fog */
    int32_t log_long_runs; /* the least mip level, unclamped, that is precise enough in them */
} face_pass_t;

/* A face that is turned to the eye, with its corners in the picture. */
typedef struct {
    const pack_face_t *face;
    look_t *look;
    int32_t log_height; /* of the eye over it, as a view z */
    bool is_clipped;    /* and so has texel coordinates, if look->mip is not 0 */
    int32_t nearest;    /* view z */
    pixel_rect_t bounds;
    ring_t ring;

    const vec3_t *vertices; /* of its bundle */
    const uint8_t *corners; /* that pick from them */
} sighting_t;

/* For a new view. `coarseness` is from 0 to 384, and gives up the textures of larger faces,
 * and faces that are smaller than a pixel or two. */
void dress_begin(face_pass_t *pass, int coarseness);

/* A face is a speck if its log area and the log of the eye's height over it add up to less. */
static inline int32_t dress_least_log(const face_pass_t *pass, int32_t nearest)
{
    return pass->log_speck_area + 3 * log2_rough((uint32_t)nearest | 1) +
           mul_high(int_max(nearest - pass->fog_start, 0), pass->specks_per_fog);
}

/* Gives the ring's corners, which must not have been clipped, their texel coordinates. */
void dress_find_texels(const face_pass_t *pass, const sighting_t *seen);

void dress_face(const face_pass_t *pass, const sighting_t *seen);

#endif
