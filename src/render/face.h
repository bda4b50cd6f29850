/* Turns a level's faces into patches: clips them, picks a mip level, and cuts large ones up until
 * each part lies within one tile. */
#ifndef RENDER_FACE_H
#define RENDER_FACE_H

#include "render/patch.h"
#include "render/tile_cache.h"

#define RECENT_CORNERS 256

/* The vertices last brought into view, in a ring: neighbouring faces share most of theirs. */
typedef struct {
    corner_t corners[RECENT_CORNERS];
    uint32_t *serials; /* for each of the level's vertices, its turn in the ring */
    uint32_t next_serial;
} recent_t;

typedef struct {
    frame_t *frame;
    const level_t *level;
    const texture_t *const *textures;
    tile_cache_t *tiles;
    const haze_t *haze;
    recent_t *recent;
    int16_t *log_texel_sizes; /* for each surface */
    int32_t fog_end;          /* view z */
} face_pass_t;

/* Sets up all but the first five fields. */
bool face_pass_prepare(face_pass_t *face_pass, arena_t *memory);

/* For a new view. */
void face_pass_begin(face_pass_t *face_pass);

/* Draws the faces that are turned to the eye, in order. */
void faces_draw(const face_pass_t *face_pass, const face_t *faces, uint32_t count);

#endif
