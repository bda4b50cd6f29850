/* Turns a level's faces into patches: clips them, picks a mip level, and cuts large ones up until
 * each part lies within one tile. */
#ifndef RENDER_FACE_H
#define RENDER_FACE_H

#include "render/patch.h"
#include "render/tile_cache.h"

typedef struct {
    frame_t *frame;
    const level_t *level;
    const texture_t *const *textures;
    tile_cache_t *tiles;
    const air_t *air;
    int16_t *log_texel_sizes; /* for each surface */
    int32_t fog_end;          /* view z */
} scenery_t;

bool scenery_measure(scenery_t *scenery, arena_t *memory);

/* Draws the faces that are turned to the eye, in order. */
void faces_draw(const scenery_t *scenery, const face_t *faces, uint32_t count);

#endif
