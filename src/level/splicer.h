/* What the files behind splice.h share. */
#ifndef LEVEL_SPLICER_H
#define LEVEL_SPLICER_H

#include "level/splice_parts.h"

/* Where a part's items begin in the lists of the whole. */
typedef struct {
    uint32_t brush, vertex, surface, mover;
} firsts_t;

/* The lists of level_t while they grow. */
typedef struct {
    const splice_t *splice;
    firsts_t firsts[PARTING_MAX_BOXES];
    world_t world;
    buffer_t entities, textures, collision_nodes, leaf_brushes, brushes, sides, normals, draw_nodes,
        faces, corners, vertices, surfaces, light, strings, movers, outlines, outline_points;
} splicer_t;

#define SPLICER_ADD(list, item) buffer_put(&(list), &(item), sizeof(item))
#define SPLICER_COUNT(list, type) ((uint32_t)BUFFER_COUNT(list, type))

#endif
